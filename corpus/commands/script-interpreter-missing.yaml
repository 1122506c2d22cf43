schema: 1
id: script-interpreter-missing
title: A script's interpreter does not exist
level: family
confidence: medium
modules: [script, command, shell]
match:
  pattern:
    - '(?P<script>[^\s:]+): (?P<interpreter>/[^\s:^]+): bad interpreter: No such file'
    - '(?P<script>[^\s:]+): cannot execute: required file not found'
unless:
  # A shell script's interpreter is seldom absent; its line endings are the likelier fault.
  - pattern: '\.(?:ba)?sh: cannot execute: required file not found'
cause: >-
  `%{script}` exists, but the interpreter that it names%{?interpreter:, `%{interpreter}`,} does not. Most often
  that is not installed, or was removed by an upgrade. Otherwise the first line ends in CRLF, or a binary was
  built for another C library.
fix:
  - do: >-
      Install the interpreter or correct the `#!` line. Recreate a virtualenv that was moved or
      whose Python was upgraded.
  - do: 'Look at the file:'
    run: file %{script}; head -1 %{script} | cat -A
  - do: If that line ends in `^M$`, save the script with Unix line endings.
references:
  - https://manpages.debian.org/bookworm/bash/bash.1.en.html
examples:
  - recorded: bash 5.2.15
    log: |
      bash: line 1: ./report: cannot execute: required file not found
  - source: bash 5.2.15, the bash binary
    log: |
      fatal: [host1]: FAILED! => {"changed": true, "cmd": "./run.py", "msg": "non-zero return code", "rc": 126, "stderr": "/bin/bash: ./run.py: /usr/bin/python: bad interpreter: No such file or directory", "stdout": ""}
near_misses:
  - like: script-has-crlf
proof:
  setup: |
    chmod +x migrate
  files:
    migrate: |
      #!/opt/venv/bin/python
      print("done")
  broken:
    playbook: |
      - hosts: localhost
        gather_facts: false
        tasks:
          - ansible.builtin.shell: ./migrate
            args:
              executable: /bin/bash
  fixed:
    files:
      migrate: |
        #!/usr/bin/python3
        print("done")
proof_runs:
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that
      the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [ansible.builtin.shell] ***************************************************
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": "./migrate", "delta": "0:00:00.026322", "end": "2026-12-29 04:22:04.630788", "msg": "non-zero return code", "rc": 127, "start": "2026-12-29 04:22:04.604466", "stderr": "/bin/bash: line 1: ./migrate: cannot execute: required file not found", "stderr_lines": ["/bin/bash: line 1: ./migrate: cannot execute: required file not found"], "stdout": "", "stdout_lines": []}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
  - recorded: ansible-core 2.20.3
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [ansible.builtin.shell] ***************************************************
      [ERROR]: Task failed: Module failed: non-zero return code
      Origin: /home/ci/project/site.yml:4:7

      2   gather_facts: false
      3   tasks:
      4     - ansible.builtin.shell: ./migrate
              ^ column 7

      fatal: [localhost]: FAILED! => {"changed": true, "cmd": "./migrate", "delta": "0:00:00.021608", "end": "2026-12-29 04:22:15.665756", "msg": "non-zero return code", "rc": 127, "start": "2026-12-29 04:22:15.644148", "stderr": "/bin/bash: line 1: ./migrate: cannot execute: required file not found", "stderr_lines": ["/bin/bash: line 1: ./migrate: cannot execute: required file not found"], "stdout": "", "stdout_lines": []}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
