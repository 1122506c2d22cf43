schema: 1
id: become-needs-terminal
title: The become method needs a terminal
confidence: medium
match:
  pattern: 'connection does not provide a TTY which is required for the selected become plugin: (?P<method>[\w.]*\w)'
cause: '`%{method}` works only with a terminal, and this connection has none.'
fix:
  - do: 'Connect over `ssh`, or use `become_method: sudo` for this host.'
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/executor/task_executor.py
examples:
  - source: ansible-core 2.20.3, executor/task_executor.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "The 'docker' connection does not provide a TTY which is required for the selected become plugin: community.general.machinectl."}
near_misses:
  - like: become-method-unknown
