schema: 1
id: run-interrupted
title: The run was interrupted
level: wrapper
confidence: low
match:
  pattern: 'User interrupted execution'
cause: >-
  Ansible got Ctrl+C or a SIGINT, from you or from a CI job that was cancelled or timed out. If it seemed to hang, the
  last task shown was most likely waiting at a prompt or for a lock.
fix:
  - do: >-
      Run again. If it stalls at the same task, run that command on the host to see what it waits for, and give it its
      non-interactive option.
  - do: Give a task that is only slow `async` and `poll`, or raise the job's time limit.
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/cli/__init__.py
examples:
  - source: ansible-core 2.20.3, cli/__init__.py
    log: |
      [ERROR]: User interrupted execution
near_misses:
  - like: pause-aborted
