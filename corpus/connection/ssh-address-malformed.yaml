schema: 1
id: ssh-address-malformed
title: The host's address, user or port holds characters that ssh refuses
confidence: high
match:
  pattern:
    - '(?P<part>hostname|remote username) contains invalid characters'
    - 'Bad (?P<part>port) '''
also:
  - pattern: '(?:host via|reached over) (?:ssh|scp|sftp)|SSH Error|SSH encountered'
cause: >-
  ssh refused the %{part} that Ansible gave it for %{host}. The inventory value holds a stray comma,
  quote or space, or a placeholder that was never filled in.
fix:
  - do: >-
      Look at the host's name, `ansible_host`, `ansible_user` and `ansible_port`, and correct the
      inventory or the script that writes it:
    run: ansible-inventory -i INVENTORY --host %{host}
  - do: 'In an INI inventory, separate a host''s variables with spaces only:'
    code: web1 ansible_host=192.0.2.10 ansible_user=deploy
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/plugins/connection/ssh.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: UNREACHABLE! => {"changed": false, "msg": "Failed to connect to the host via ssh: hostname contains invalid characters", "unreachable": true}
  - source: ansible-core 2.14.18, plugins/connection/ssh.py, around the output of OpenSSH 9.2p1
    log: |
      fatal: [web1]: UNREACHABLE! => {"changed": false, "msg": "Failed to connect to the host via ssh: Bad port '22x'", "unreachable": true}
near_misses:
  - like: ssh-name-not-resolved
