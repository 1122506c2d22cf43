schema: 1
id: windows-scheduled-task-rejected
title: Task Scheduler refused the task definition
level: family
confidence: medium
modules: [win_scheduled_task]
match:
  pattern:
    - 'failed to (?:register new task definition|modify scheduled task): '
values:
  element: {pattern: '\(\d+,\d+\):(\w+):'}
  trigger: {pattern: '(Boundary|Interval|Duration|Delay|Trigger)', in: element}
cause: >-
  Windows would not save the scheduled task%{?element:, because of its `%{element}`}. %{?trigger:A trigger
  has a value that Windows does not accept.}%{!trigger:Most often its account is unknown, or its password is
  wrong or missing for that `logon_type`.}
fix:
  - do: >-
      Use a built-in account, or give `DOMAIN\name` with `password` and `logon_type: password`:
    yaml: |
      username: SYSTEM
      logon_type: service_account
  - do: 'Write times as `2030-01-31T09:00:00` in quotes, and durations as `PT15M`.'
references:
  - https://github.com/ansible-collections/community.windows/blob/3.1.0/plugins/modules/win_scheduled_task.ps1
  - https://github.com/ansible-collections/community.windows/issues/633
examples:
  - reported: https://github.com/ansible-collections/community.windows/issues/633
    log: |
      failed to register new task definition: (32,4):UserId:
near_misses:
  - source: community.windows 3.1.0, plugins/modules/win_scheduled_task.ps1, with Windows' error text in impacket 0.10.0, impacket/system_errors.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "failed to connect to the task scheduler service: Access is denied."}
