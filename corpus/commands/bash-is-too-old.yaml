schema: 1
id: bash-is-too-old
title: The script needs Bash 4, and runs in an older one
confidence: medium
match:
  pattern:
    - '(?P<feature>(?:declare|local|typeset): -[Agn]): invalid option'
    - '(?P<feature>\$\{\w+(?:,,|\^\^)\}).{0,100}: bad substitution'
    - 'line \d+: (?P<feature>mapfile|readarray): command not found'
cause: The script uses a feature of Bash 4 or later (`%{feature}`), and the Bash on %{host} is older. macOS still has 3.2 in /bin.
fix:
  - do: Install a current Bash, with Homebrew on macOS, and name it by its full path in the command or in the task's `executable`.
references:
  - https://www.gnu.org/software/bash/manual/bash.html
examples:
  - source: Bash 3.2, builtins/common.c
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "bash setup.sh", "msg": "non-zero return code", "rc": 2, "stderr": "setup.sh: line 2: declare: -A: invalid option", "stdout": ""}
  - source: Bash 3.2, subst.c
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "bash setup.sh", "msg": "non-zero return code", "rc": 1, "stderr": "setup.sh: line 2: ${name,,}: bad substitution", "stdout": ""}
  - source: Bash 3.2, execute_cmd.c
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "bash setup.sh", "msg": "non-zero return code", "rc": 127, "stderr": "setup.sh: line 2: mapfile: command not found", "stdout": ""}
near_misses:
  - like: bash-syntax-in-sh
