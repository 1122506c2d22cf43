schema: 1
id: ssh-too-many-keys
title: ssh used up its login attempts on other keys
confidence: high
match:
  pattern: 'Too many authentication failures'
also:
  - pattern: '(?:host via|reached over) (?:ssh|scp|sftp)|SSH Error|SSH encountered'
cause: >-
  %{host} hung up after too many failed attempts (`MaxAuthTries`, 6 by default). ssh offers every
  key in your agent, and each counts, so the right key or the password was never tried, or none is
  valid for this user.
fix:
  - do: 'Offer only the right key, and check `ansible_user`:'
    yaml: |
      ansible_ssh_private_key_file: ~/.ssh/KEY
      ansible_ssh_common_args: -o IdentitiesOnly=yes
  - do: 'For a password login, offer no keys:'
    yaml: |
      ansible_ssh_common_args: -o PubkeyAuthentication=no
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/plugins/connection/ssh.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: UNREACHABLE! => {"changed": false, "msg": "Failed to connect to the host via ssh: Received disconnect from 127.0.0.1 port 2222:2: Too many authentication failures\r\nDisconnected from 127.0.0.1 port 2222", "unreachable": true}
near_misses:
  - like: ssh-key-refused
