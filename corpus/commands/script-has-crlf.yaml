schema: 1
id: script-has-crlf
title: A script has Windows line endings
confidence: high
modules: [script, command, shell]
match:
  pattern:
    - '(?:\^M|\\r)[''’]?: (?:bad interpreter|No such file or directory|command not found)'
    - 'unexpected token `\$''[^'']*\\r'''
    - '\.(?:ba)?sh: cannot execute: required file not found'
    - 'set: \S+\s: invalid option'
    - '\.sh: \d+: set: Illegal option -$'
cause: >-
  The script's lines end in CRLF, so the carriage return becomes part of each command and of the
  interpreter's name. Git on Windows often converts files this way at checkout.
fix:
  - do: 'Convert the script on the controller:'
    run: 'perl -pi -e ''s/\r$//'' SCRIPT'
  - do: 'Keep it so with this line in `.gitattributes`:'
    code: '*.sh text eol=lf'
  - do: If the `\r` ends a variable's value instead, as output of `raw` does, add `| trim`.
causes:
  - when: {pattern: '''\$''\\r'': No such file', jq: '.cmd | strings | test("\\$\\(|`") and (contains("\r") | not)'}
    confidence: medium
    title: A value ends in a carriage return
    cause: A value that the command captures ends in a carriage return, as HTTP headers and lines from Windows files do. It became part of the file's name.
    fix:
      - do: Add `| tr -d '\r'` inside the `$(...)` that gives the value.
  # From 5.2, bash does not print the interpreter's name, so the carriage return does not show.
  - when: {pattern: '(?P<script>[^\s:]+\.(?:ba)?sh): cannot execute: required file not found'}
    confidence: medium
    cause: >-
      `%{script}` exists, but the interpreter on its `#!` line does not. For a shell script, most likely the line ends in
      CRLF, and the carriage return is taken as part of the name.
    fix:
      - do: 'Convert the script where it is kept, and add `*.sh text eol=lf` to `.gitattributes`:'
        run: 'perl -pi -e ''s/\r$//'' SCRIPT'
      - do: If `head -1 SCRIPT | cat -A` shows no `^M`, install the interpreter that it names, or correct that line.
references:
  - https://manpages.debian.org/bookworm/bash/bash.1.en.html
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": ["/srv/crlf-env.sh"], "delta": "0:00:00.003694", "end": "2026-12-25 19:04:27.553937", "msg": "non-zero return code", "rc": 127, "start": "2026-12-25 19:04:27.550243", "stderr": "/usr/bin/env: ‘bash\\r’: No such file or directory\n/usr/bin/env: use -[v]S to pass options in shebang lines", "stderr_lines": ["/usr/bin/env: ‘bash\\r’: No such file or directory", "/usr/bin/env: use -[v]S to pass options in shebang lines"], "stdout": "", "stdout_lines": []}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": ["bash", "/srv/crlf-env.sh"], "delta": "0:00:00.008084", "end": "2026-12-25 19:04:27.769495", "msg": "non-zero return code", "rc": 127, "start": "2026-12-25 19:04:27.761411", "stderr": "/srv/crlf-env.sh: line 2: $'\\r': command not found\n/srv/crlf-env.sh: line 3: $'true\\r': command not found", "stderr_lines": ["/srv/crlf-env.sh: line 2: $'\\r': command not found", "/srv/crlf-env.sh: line 3: $'true\\r': command not found"], "stdout": "", "stdout_lines": []}
  - recorded: bash 5.2.15
    log: |
      setup.sh: line 1: syntax error near unexpected token `$'do\r''
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": "/srv/crlf.sh", "delta": "0:00:00.005513", "end": "2026-12-25 19:04:27.317811", "msg": "non-zero return code", "rc": 127, "start": "2026-12-25 19:04:27.312298", "stderr": "/bin/bash: line 1: /srv/crlf.sh: cannot execute: required file not found", "stderr_lines": ["/bin/bash: line 1: /srv/crlf.sh: cannot execute: required file not found"], "stdout": "", "stdout_lines": []}
  - recorded: ansible-core 2.20.3
    log: |
      TASK [Pick the handler for the content type] ****
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "type=$(curl -sI http://127.0.0.1:8080/export.csv | grep -i ^content-type | cut -d/ -f2)\ncat /srv/handlers/$type\n", "msg": "non-zero return code", "rc": 1, "stderr": "cat: '/srv/handlers/csv'$'\\r': No such file or directory", "stdout": ""}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": "bash deploy.sh", "msg": "non-zero return code", "rc": 2, "stderr": "deploy.sh: line 1: set: pipefail\r: invalid option name\ndeploy.sh: line 2: exit: 1\r: numeric argument required", "stdout": ""}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": "sh deploy.sh", "msg": "non-zero return code", "rc": 2, "stderr": "deploy.sh: 1: set: Illegal option -", "stdout": ""}
near_misses:
  - like: build-dependency-missing
proof:
  setup: |
    printf '#!/usr/bin/env bash\r\necho done\r\n' >migrate.sh
  broken:
    playbook: |
      - hosts: localhost
        gather_facts: false
        tasks:
          - ansible.builtin.script: migrate.sh
  fixed:
    apply: |
      perl -pi -e 's/\r$//' migrate.sh
proof_runs:
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that
      the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [ansible.builtin.script] **************************************************
      An exception occurred during task execution. To see the full traceback, use -vvv. The error was: NoneType: None
      fatal: [localhost]: FAILED! => {"changed": true, "msg": "non-zero return code", "rc": 127, "stderr": "/usr/bin/env: ‘bash\\r’: No such file or directory\n/usr/bin/env: use -[v]S to pass options in shebang lines\n", "stderr_lines": ["/usr/bin/env: ‘bash\\r’: No such file or directory", "/usr/bin/env: use -[v]S to pass options in shebang lines"], "stdout": "", "stdout_lines": []}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
  - recorded: ansible-core 2.20.3
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [ansible.builtin.script] **************************************************
      [ERROR]: Task failed: Action failed: non-zero return code
      Origin: /home/ci/project/site.yml:4:7

      2   gather_facts: false
      3   tasks:
      4     - ansible.builtin.script: migrate.sh
              ^ column 7

      fatal: [localhost]: FAILED! => {"changed": true, "msg": "non-zero return code", "rc": 127, "stderr": "/usr/bin/env: ‘bash\\r’: No such file or directory\n/usr/bin/env: use -[v]S to pass options in shebang lines\n", "stderr_lines": ["/usr/bin/env: ‘bash\\r’: No such file or directory", "/usr/bin/env: use -[v]S to pass options in shebang lines"], "stdout": "", "stdout_lines": []}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
