schema: 1
id: task-timed-out
title: The task outlasted its timeout
confidence: medium
retryable: true
match:
  pattern:
    - 'action failed to execute in the expected time frame \((?P<seconds>\d+)\)'
    - 'Task failed: Timed out after (?P<seconds>\d+) second\(s\)'
values:
  longer: {jq: '[($seconds | tonumber? // 0) * 2, 600] | max'}
cause: >-
  Ansible stopped waiting after %{seconds} s, the limit from the task's `timeout` keyword or from `task_timeout`
  in the configuration. Most often the work is only slower than that, and it may still be running on the host.
fix:
  - do: 'Raise the limit on the task:'
    yaml: |
      timeout: %{longer}
  - do: If you meant the module's own `timeout` parameter, indent it under the module.
causes:
  - when: {pattern: 'The (?:[\w.]+\.)?(?P<action>wait_for\w*|uri|get_url|expect) action failed to execute'}
    confidence: medium
    title: A module's timeout was written as a task keyword
    cause: >-
      The task keyword `timeout` ended `%{action}` after %{seconds} s. That module has a `timeout` of its own, so most likely the
      line is not indented far enough.
    fix:
      - do: Indent `timeout` under `%{action}`. If the task's limit was meant, make it longer than the module's.
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/_internal/_errors/_alarm_timeout.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "The command action failed to execute in the expected time frame (1) and was terminated"}
  - recorded: ansible-core 2.20.3
    log: |
      [ERROR]: Task failed: Timed out after 1 second(s).
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "Task failed: Timed out after 1 second(s).", "timedout": {"frame": "Configure `DISPLAY_TRACEBACK` to see a traceback on timeout errors.", "period": 1}}
near_misses:
  - like: async-timed-out
proof:
  broken:
    playbook: |
      - hosts: localhost
        gather_facts: false
        tasks:
          - ansible.builtin.wait_for:
              timeout: 2
            timeout: 1
  fixed:
    playbook: |
      - hosts: localhost
        gather_facts: false
        tasks:
          - ansible.builtin.wait_for:
              timeout: 2
            timeout: 600
proof_runs:
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that
      the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [ansible.builtin.wait_for] ************************************************
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "The ansible.builtin.wait_for action failed to execute in the expected time frame (1) and was terminated"}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
  - recorded: ansible-core 2.20.3
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [ansible.builtin.wait_for] ************************************************
      [ERROR]: Task failed: Timed out after 1 second(s).
      Origin: /home/ci/project/site.yml:4:7

      2   gather_facts: false
      3   tasks:
      4     - ansible.builtin.wait_for:
              ^ column 7

      fatal: [localhost]: FAILED! => {"changed": false, "msg": "Task failed: Timed out after 1 second(s).", "timedout": {"frame": "Configure `DISPLAY_TRACEBACK` to see a traceback on timeout errors.", "period": 1}}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
