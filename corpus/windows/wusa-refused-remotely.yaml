schema: 1
id: wusa-refused-remotely
title: wusa.exe does not run in Ansible's network logon
confidence: medium
modules: [win_command, win_shell]
match:
  pattern: 'non-zero return code'
  command: '\bwusa\b'
  jq: '.rc == 5'
cause: wusa.exe exited with 5, access denied, because Windows does not let a network logon, such as WinRM's, use the Windows Update API.
fix:
  - do: 'Run the task with `become: true`, `become_method: runas` and `become_user: SYSTEM`, or use `win_hotfix`.'
references:
  - https://github.com/ansible/ansible-documentation/blob/ef72400cc2f70f974ffbb30b63098b31dbd36b07/docs/docsite/rst/os_guide/windows_usage.rst
examples:
  - source: ansible.windows 3.3.0, plugins/modules/win_command.ps1
    log: |
      fatal: [win1]: FAILED! => {"changed": true, "cmd": "wusa.exe C:\\Temp\\update.msu /quiet /norestart", "msg": "non-zero return code", "rc": 5, "stderr": "", "stdout": ""}
near_misses:
  - like: command-failed-silently
