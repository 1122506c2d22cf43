schema: 1
id: ssh-sha1-signature-disabled
title: The controller's crypto policy forbids the server's SHA-1 signature
confidence: medium
match:
  pattern: 'ssh_dispatch_run_fatal: Connection to \S+ port \d+: error in libcrypto'
also:
  - pattern: '(?:host via|reached over) (?:ssh|scp|sftp)|SSH Error|SSH encountered'
cause: >-
  The SSH server signs with `ssh-rsa` (SHA-1), which the controller's crypto policy forbids, as on RHEL 9 and current Fedora.
  The server is old, or is the proxy of an old Packer plugin on 127.0.0.1.
fix:
  - do: With Packer, set `use_proxy = false` or upgrade its Ansible plugin.
    when: {pattern: 'to 127\.0\.0\.1 port'}
  - do: Upgrade the SSH server, or give it an ECDSA or Ed25519 host key.
  - do: 'Until then, allow SHA-1 where Ansible runs, which weakens every program there:'
    run: sudo update-crypto-policies --set DEFAULT:SHA1
references:
  - https://github.com/openssh/openssh-portable/blob/0ef0f5a839/ssherr.c
examples:
  - source: OpenSSH at 0ef0f5a839, dispatch.c and ssherr.c
    log: |
      fatal: [default]: UNREACHABLE! => {"changed": false, "msg": "Failed to connect to the host via ssh: ssh_dispatch_run_fatal: Connection to 127.0.0.1 port 40022: error in libcrypto", "unreachable": true}
near_misses:
  - like: ssh-key-unreadable
