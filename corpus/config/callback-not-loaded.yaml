schema: 1
id: callback-not-loaded
title: An enabled callback was not found
level: wrapper
confidence: low
match:
  pattern: '\A\[WARNING\]: Skipping callback plugin ''(?P<name>[\w.]+)'', unable to load\s*\z'
cause: >-
  `callbacks_enabled` names `%{name}`, which is misspelt or whose collection is not installed, so the run went on
  without it.
fix:
  - do: 'Install its collection (ansible.posix for `profile_tasks` and `timer`), and use the name that this lists:'
    run: 'ansible-doc -t callback -l'
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/executor/task_queue_manager.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]: Skipping callback plugin 'profile_task', unable to load
near_misses:
  - like: stdout-callback-not-found
