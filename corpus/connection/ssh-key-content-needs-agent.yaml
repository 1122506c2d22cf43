schema: 1
id: ssh-key-content-needs-agent
title: A private key's text needs Ansible's SSH agent
confidence: high
match:
  pattern: 'Cannot utilize private_key with SSH_AGENT disabled'
cause: >-
  `ansible_private_key` holds a key's text, which Ansible can pass to ssh only through an agent, and its `ssh_agent` setting is
  `none` by default.
fix:
  - do: If the variable holds a path, rename it to `ansible_private_key_file`.
  - do: 'Otherwise let Ansible start an agent:'
    run: export ANSIBLE_SSH_AGENT=auto
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/plugins/connection/ssh.py
examples:
  - source: ansible-core 2.20.3, plugins/connection/ssh.py
    log: |
      fatal: [host1]: FAILED! => {"changed": false, "msg": "Cannot utilize private_key with SSH_AGENT disabled"}
near_misses:
  - like: ssh-key-locked
