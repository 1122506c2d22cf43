schema: 1
id: bash-syntax-in-sh
title: Bash syntax was run by /bin/sh
confidence: high
modules: [shell, script]
match:
  pattern:
    - '\d+: (?P<feature>\.: [\w.-]+): not found'
    - '(?P<feature>trap: ERR): bad trap'
    - '\d+: (?P<feature>(?:read|ulimit): Illegal option -\w)'
    - '\d+: (?P<feature>source|\[\[|pushd|popd|shopt|declare|let|function|history): not found'
    - 'set: Illegal option (?P<feature>-o pipefail)'
    - '\d+: Syntax error: (?P<feature>redirection unexpected|Bad for loop variable|Bad fd number)'
    - ': \d+: (?P<feature>Bad substitution)'
cause: >-
  The `shell` module uses `/bin/sh`, which on Debian and Ubuntu is dash. Dash does not know this
  Bash feature (`%{feature}`).
fix:
  - do: 'For commands written in the task, run it with Bash:'
    yaml: |
      args:
        executable: /bin/bash
  - do: >-
      For a script, start it with `#!/bin/bash`, and write `bash` wherever the task calls it with
      `sh SCRIPT` or `| sh`.
causes:
  - when: {text: Bad substitution, command: 'PIPESTATUS', pattern: '^(?:stdout: )?(?P<said>(?:error|couldn.t|cannot|failed|fatal)\b.{1,200})'}
    confidence: medium
    cause: 'The command itself failed: "%{said}". After that, `/bin/sh` also refused `PIPESTATUS`, which only Bash has.'
    fix:
      - do: 'Mend what that message names, and give the task `executable: /bin/bash`.'
  - when: {pattern: '\d+: \.: (?P<sourced>[\w.-]+): not found'}
    confidence: medium
    title: A file was sourced without its folder
    cause: '`/bin/sh` looks for a sourced file with no slash in its name only on `PATH`, so it did not find `%{sourced}`. Bash would also try the current folder.'
    fix:
      - do: Write `. ./%{sourced}` with `chdir` set to its folder, or give its full path.
  - when: {text: Bad substitution, command: '(?P<placeholder>\$\{(?:\w+\.[\w.-]+|\{[^}]*\}| [^}]*)\})'}
    title: The shell tried to expand another program's placeholder
    cause: The shell took `%{placeholder}` for a variable of its own, and no shell allows that name, Bash included.
    fix:
      - do: Put it in single quotes, or quote the here-document's delimiter (`<<'EOF'`). To write a file, use `ansible.builtin.copy` with `content`.
references:
  - https://manpages.debian.org/bookworm/dash/dash.1.en.html
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/modules/shell.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": "source /etc/profile", "delta": "0:00:00.004596", "end": "2026-12-25 19:05:00.045570", "msg": "non-zero return code", "rc": 127, "start": "2026-12-25 19:05:00.040974", "stderr": "/bin/sh: 1: source: not found", "stderr_lines": ["/bin/sh: 1: source: not found"], "stdout": "", "stdout_lines": []}
  - recorded: dash 0.5.12
    log: |
      /bin/sh: 1: Syntax error: redirection unexpected
  - recorded: dash 0.5.12
    log: |
      /bin/sh: 1: Bad substitution
  - recorded: dash 0.5.12
    log: |
      /bin/sh: 1: Syntax error: Bad for loop variable
  - recorded: ansible-core 2.14.18
    log: |
      TASK [Write logging properties] ****
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "cat > /tmp/logging.properties <<EOF\nlog.dir=${catalina.base}/logs\nEOF\n", "msg": "non-zero return code", "rc": 2, "stderr": "/bin/sh: 1: Bad substitution", "stdout": ""}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "read -s x", "msg": "non-zero return code", "rc": 2, "stderr": "/bin/sh: 1: read: Illegal option -s", "stdout": ""}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "set -E; trap x ERR", "msg": "non-zero return code", "rc": 1, "stderr": "trap: ERR: bad trap", "stdout": ""}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": ". .env", "msg": "non-zero return code", "rc": 2, "stderr": "/bin/sh: 1: .: .env: not found", "stdout": ""}
near_misses:
  - like: shell-syntax-error
proof:
  broken:
    playbook: |
      - hosts: localhost
        gather_facts: false
        tasks:
          - ansible.builtin.shell: set -o pipefail; cat /etc/hosts | wc -l
  fixed:
    playbook: |
      - hosts: localhost
        gather_facts: false
        tasks:
          - ansible.builtin.shell: set -o pipefail; cat /etc/hosts | wc -l
            args:
              executable: /bin/bash
proof_runs:
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that
      the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [ansible.builtin.shell] ***************************************************
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": "set -o pipefail; cat /etc/hosts | wc -l", "delta": "0:00:00.004758", "end": "2026-12-25 21:20:30.742768", "msg": "non-zero return code", "rc": 2, "start": "2026-12-25 21:20:30.738010", "stderr": "/bin/sh: 1: set: Illegal option -o pipefail", "stderr_lines": ["/bin/sh: 1: set: Illegal option -o pipefail"], "stdout": "", "stdout_lines": []}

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
      4     - ansible.builtin.shell: set -o pipefail; cat /etc/hosts | wc -l
              ^ column 7

      fatal: [localhost]: FAILED! => {"changed": true, "cmd": "set -o pipefail; cat /etc/hosts | wc -l", "delta": "0:00:00.004834", "end": "2026-12-25 21:20:33.704091", "msg": "non-zero return code", "rc": 2, "start": "2026-12-25 21:20:33.699257", "stderr": "/bin/sh: 1: set: Illegal option -o pipefail", "stderr_lines": ["/bin/sh: 1: set: Illegal option -o pipefail"], "stdout": "", "stdout_lines": []}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
