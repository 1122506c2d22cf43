schema: 1
id: ssh-key-type-disabled
title: The key's signature algorithm is disabled in this OpenSSH
confidence: high
match:
  pattern: '(?:sign_and_send_pubkey|send_pubkey_test): no mutual signature (?:supported|algorithm)'
also:
  - pattern: 'Permission denied \('
cause: >-
  ssh has a key, but shares no signature algorithm for it with %{host}. Most often the key is RSA and the
  server (an old sshd, or Packer's proxy) signs only with SHA-1, which current OpenSSH clients refuse, as
  they do DSA keys.
fix:
  - do: 'Create a modern key and authorise it on the host. With Packer, set `use_proxy = false`:'
    run: ssh-keygen -t ed25519
  - do: 'Until the server is upgraded, allow RSA with SHA-1 for this host only:'
    yaml: |
      ansible_ssh_common_args: -o PubkeyAcceptedKeyTypes=+ssh-rsa
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/plugins/connection/ssh.py
  - https://github.com/hashicorp/packer-plugin-ansible/issues/53
examples:
  - reported: https://github.com/hashicorp/packer-plugin-ansible/issues/53
    log: |
      fatal: [default]: UNREACHABLE! => {"changed": false, "msg": "Failed to connect to the host via ssh: Warning: Permanently added '[127.0.0.1]:38133' (RSA) to the list of known hosts.\r\nsign_and_send_pubkey: no mutual signature supported\r\nadmin@127.0.0.1: Permission denied (publickey).", "unreachable": true}
near_misses:
  - like: ssh-key-refused
