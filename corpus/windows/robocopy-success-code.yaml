schema: 1
id: robocopy-success-code
title: robocopy succeeded with an exit code other than 0
confidence: medium
modules: [win_command, win_shell]
match:
  pattern: 'non-zero return code'
  command: '^\W*robocopy'
  # Under win_shell, PowerShell turns robocopy's real failures into 1 as well.
  jq: '.rc >= 1 and .rc <= 7 and (.stderr // "") == "" and (.stdout // "" | test("ERROR") | not)'
cause: robocopy exits with 1 to 7 when it succeeded (1 means that it copied files), and the task counts any code but 0 as a failure.
fix:
  - do: 'Use `community.windows.win_robocopy`, or run it with `win_command`, which keeps its exit code, and say which codes are failures:'
    yaml: |
      register: result
      failed_when: result.rc >= 8
references:
  - https://github.com/ansible-collections/community.windows/blob/3.1.0/plugins/modules/win_robocopy.ps1
examples:
  - source: ansible.windows 3.3.0, plugins/modules/win_command.ps1
    log: |
      fatal: [win1]: FAILED! => {"changed": true, "cmd": "robocopy C:\\src C:\\dest /E", "msg": "non-zero return code", "rc": 1, "stderr": "", "stdout": ""}
near_misses:
  - like: command-failed-silently
