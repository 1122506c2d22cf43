schema: 1
id: vault-file-exists
title: 'ansible-vault create was given an existing file'
confidence: high
match:
  pattern: '(?P<file>\S+) exists, please use ''edit'' instead'
cause: '`ansible-vault create` makes only new files, and `%{file}` exists.'
fix:
  - do: 'Encrypt it if it is plain, or use `ansible-vault edit` if it is encrypted already:'
    run: 'ansible-vault encrypt %{file}'
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/parsing/vault/__init__.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      ERROR! s.yml exists, please use 'edit' instead
near_misses:
  - like: galaxy-target-already-exists
