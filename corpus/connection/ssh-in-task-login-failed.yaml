schema: 1
id: ssh-in-task-login-failed
title: An ssh or scp command inside a task could not log in
level: family
confidence: medium
match:
  pattern: '(?P<reason>Permission denied \((?:publickey|password|gssapi)[\w,-]*\)|Host key verification failed)'
  command: '(?:^|[\s/''"])(?:ssh|scp|sftp|ssh-copy-id)\s'
unless:
  # git and rsync have their own entries.
  - pattern: 'Could not read from remote repository|rsync(?: error|: connection)'
cause: >-
  Ansible reached %{host}, but the task's own ssh command failed there: %{reason}. That command uses
  the keys and `known_hosts` of the task's user on that machine (root under `become`), not
  Ansible's, and cannot ask questions.
fix:
  - do: >-
      Authorise that user's key on the other machine with `ansible.posix.authorized_key`, and record
      its host key with `ansible.builtin.known_hosts`.
  - do: 'Or drop the inner ssh: add the machine to the inventory and use `delegate_to`.'
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/modules/command.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": ["ssh", "-o", "BatchMode=yes", "-p", "2222", "deploy@127.0.0.1", "id"], "delta": "0:00:00.612167", "end": "2026-12-25 20:24:32.835518", "msg": "non-zero return code", "rc": 255, "start": "2026-12-25 20:24:32.223351", "stderr": "deploy@127.0.0.1: Permission denied (publickey,password).", "stderr_lines": ["deploy@127.0.0.1: Permission denied (publickey,password)."], "stdout": "", "stdout_lines": []}
near_misses:
  - like: ssh-key-refused
  - like: git-ssh-key-refused
  - like: rsync-ssh-login-failed
