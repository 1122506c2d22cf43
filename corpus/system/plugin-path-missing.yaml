schema: 1
id: plugin-path-missing
title: A plugin cannot find a program or path on the controller
confidence: medium
match:
  text: Unexpected failure during module execution
also:
  - pattern:
      - '\[Errno 2\] No such file or directory: [bu]?''(?P<file>[\w+-]+|[^''\n]*/[^''\n]*)'''
      - '^OSError: \[Errno 2\] No such file or directory$'
unless:
  # Ansible's own temporary folders vanish for other reasons.
  - pattern: 'No such file or directory: [^\n]*ansible-(?:tmp|local)'
cause: The task's action or connection plugin opened `%{file}` on the controller, where it does not exist.
fix:
  - do: Create it where Ansible runs, or correct the option that names it. In AWX or CI, that is the job's container.
causes:
  - when: {value: {file: '^$'}}
    confidence: medium
    cause: >-
      A plugin could not start a program on the controller, and Python 2 does not say which. Most likely it is the connection's
      own, such as `ssh`, which small container images lack.
    fix:
      - do: Install the OpenSSH client, or the connection's other program, where Ansible runs. `-vvv` shows which plugin failed.
  - when: {value: {file: '^[^/]+$'}}
    confidence: medium
    cause: A connection or action plugin could not find `%{file}` on the controller. Most likely it is a program that the plugin starts, and is not installed there.
    fix:
      - do: Install `%{file}` where Ansible runs, or put its folder on that process's `PATH`. In AWX or CI, that is the job's image.
references:
  - https://github.com/ansible/ansible/blob/v2.14.18/lib/ansible/executor/task_executor.py
examples:
  - reported: https://github.com/Rudd-O/ansible-qubes/issues/12
    log: |
      An exception occurred during task execution. To see the full traceback, use -vvv. The error was: FileNotFoundError: [Errno 2] No such file or directory: b'qvm-run'
      work | FAILED | rc=-1 >>
      Unexpected failure during module execution.
  - source: ansible-core 2.14.18, lib/ansible/executor/task_executor.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Unexpected failure during module execution: [Errno 2] No such file or directory: '/srv/backup/web1.cfg'"}
  - reported: https://github.com/FederatedAI/FATE/issues/2339
    log: |
      TASK [Gathering Facts] ***
      An exception occurred during task execution. To see the full traceback, use -vvv. The error was: OSError: [Errno 2] No such file or directory
      fatal: [192.0.2.43]: FAILED! => {"msg": "Unexpected failure during module execution.", "stdout": ""}
near_misses:
  - like: permission-denied
