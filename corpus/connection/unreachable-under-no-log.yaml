schema: 1
id: unreachable-under-no-log
title: The host was unreachable, and no_log hides why
confidence: medium
match:
  pattern: 'the output has been hidden due to the fact that'
  status: unreachable
cause: >-
  Ansible could not connect to %{host}, so the task never ran. `no_log` hides the connection's error
  too.
fix:
  - do: 'Get the error from a task that holds no secret, with the same inventory, user and key:'
    run: ansible %{host} -i INVENTORY -m ping
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/plugins/connection/ssh.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: UNREACHABLE! => {"censored": "the output has been hidden due to the fact that 'no_log: true' was specified for this result", "changed": false}
near_misses:
  - like: no-log-hides-error
