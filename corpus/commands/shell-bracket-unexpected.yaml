schema: 1
id: shell-bracket-unexpected
title: '/bin/sh met a bracket that it cannot parse'
confidence: medium
modules: [shell, script]
match:
  pattern: '\d+: Syntax error: "\(" unexpected'
cause: >-
  `/bin/sh` (dash on Debian and Ubuntu) stopped at a `(`. Usually it is Bash syntax: an array,
  `function name()` or `<(...)`. Otherwise a variable put an unquoted bracket into the command, or
  the file is a binary for another CPU.
fix:
  - do: 'For Bash syntax, run the task with Bash, or start the script with `#!/bin/bash`:'
    yaml: |
      args:
        executable: /bin/bash
  - do: If the bracket in the result's `cmd` is part of a value, write `{{ value | quote }}`.
  - do: If the error names line 1 of a downloaded program, compare `file PROGRAM` with `uname -m`.
causes:
  - when: {command: '(?:^|\s)(?P<word>[^\s''"$=<>()]*\w ?\([^\s)]+\)?)', pattern: '^/bin/sh: \d+: Syntax'}
    unless: {command: '[=<>@!+?*]\(|\(\)|\(\('} # Bash's own brackets
    confidence: medium
    title: A value with a bracket is not quoted
    cause: The command has an unquoted bracket in `%{word}`, which any shell takes for syntax. Bash would fail too.
    fix:
      - do: Quote that value, as in `{{ value | quote }}`, or use `command` with `argv`.
references:
  - https://manpages.debian.org/bookworm/dash/dash.1.en.html
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": "a=(1 2)", "delta": "0:00:00.005923", "end": "2026-12-25 19:05:00.429005", "msg": "non-zero return code", "rc": 2, "start": "2026-12-25 19:05:00.423082", "stderr": "/bin/sh: 1: Syntax error: \"(\" unexpected", "stderr_lines": ["/bin/sh: 1: Syntax error: \"(\" unexpected"], "stdout": "", "stdout_lines": []}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": "echo a (b)", "delta": "0:00:00.012946", "end": "2026-12-25 21:11:16.566816", "msg": "non-zero return code", "rc": 2, "start": "2026-12-25 21:11:16.553870", "stderr": "/bin/sh: 1: Syntax error: \"(\" unexpected", "stderr_lines": ["/bin/sh: 1: Syntax error: \"(\" unexpected"], "stdout": "", "stdout_lines": []}
  - recorded: ansible-core 2.20.3
    log: |
      TASK [Hash the password] ****
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "openssl passwd -6 Xk3(v9Lq", "msg": "non-zero return code", "rc": 2, "stderr": "/bin/sh: 1: Syntax error: \"(\" unexpected", "stdout": ""}
near_misses:
  - like: bash-syntax-in-sh
  - like: shell-syntax-error
