schema: 1
id: shell-syntax-error
title: The shell could not parse the command
level: family
confidence: medium
modules: [shell, script]
match:
  pattern:
    - 'line \d+: .{0,200}: bad substitution'
    - 'syntax error near unexpected token'
    - 'line \d+: syntax error: unexpected end of file'
    - 'unexpected EOF while looking for matching'
    - '\d+: Syntax error: (?:Unterminated quoted string|(?:end of file|newline|word|"[^"(]+") unexpected)'
    - 'here-document at line \d+ delimited by end-of-file'
    - '\[: .{0,60}(?:unary operator expected|unexpected operator|too many arguments|integer expression expected|Illegal number)'
    - ': ambiguous redirect'
    - 'export: .{1,200}: (?:bad variable name|not a valid identifier)'
    - 'line \d+: .{0,100}syntax error: operand expected'
    - '\[: missing .?\]'
    - 'line \d+: (?:E?UID|PPID): readonly variable'
values:
  comparison: {pattern: '\[: .{0,60}(unexpected operator)'}
  reason: {pattern: '(syntax error near unexpected token \S+|unexpected end of file|unexpected EOF while looking for matching \S+|Unterminated quoted string|(?:end of file|newline|word|"[^"]+") unexpected|delimited by end-of-file|unary operator expected|unexpected operator|too many arguments|integer expression expected|Illegal number|ambiguous redirect|bad variable name|not a valid identifier)'}
cause: >-
  The text that reached the shell is not valid%{?reason: (%{reason})}. %{?comparison:Most often a test uses
  Bash's `==`; otherwise a variable in it was empty.}%{!comparison:Most often a variable put quotes, brackets or
  nothing into it. In a script of several lines, YAML may have folded them into one.}
fix:
  - do: Inside `[ ]`, write `=` for `==`, which dash (`/bin/sh` on Debian and Ubuntu) does not know.
    if: comparison
  - do: 'Read `cmd` in the result: it shows the command after templating.'
  - do: >-
      Quote each variable with `{{ value | quote }}`, and join a list with `| map('quote') | join('
      ')`.
  - do: >-
      Write a script of several lines under `cmd: |`, not `>`, with a here-document's end marker
      unindented.
causes:
  - when: {pattern: '\b(?P<fixed>E?UID|PPID): readonly variable'}
    title: The script sets a read-only variable
    cause: Bash sets `%{fixed}` itself, and a script may not change it.
    fix:
      - do: Give the variable another name, or pass it to the program with `env %{fixed}=VALUE`.
  - when: {pattern: '(?P<target>[^\s:]+): ambiguous redirect'}
    title: A redirection has no single file
    cause: >-
      `%{target}` after a `<` or `>` must give exactly one file name. A wildcard there matches several files, or a variable is
      empty or holds a space.
    fix:
      - do: Pass several files as arguments, as in `cat *.txt`. Set a variable that is empty, and put it in double quotes.
  - when: {text: operand expected}
    confidence: medium
    title: A value in a sum is empty
    cause: A value in the shell's arithmetic is empty or not a number, so the variable or `$(...)` that gives it found nothing.
    fix:
      - do: Mend the step that gives the value, or give it a default, as in `${count:-0}`.
  - when: {pattern: '\[: missing .?\]'}
    title: A test is not closed
    cause: A test in `[ ]` has no `]` of its own. The space before it is missing, or a `&&`, `||` or `|` stands inside the brackets.
    fix:
      - do: Put a space before `]`, and join tests as `[ A ] && [ B ]`.
  - when: {pattern: 'line \d+: `.*warning: setlocale: \w+: cannot change locale \((?P<locale>[^)]+)\)'}
    title: A warning about the locale got into Ansible's command
    cause: >-
      ssh passes the controller's locale `%{locale}` on, and %{host} does not have it. The shell's warning about that became part
      of a command of Ansible's.
    fix:
      - do: >-
          Run Ansible with `LC_ALL` set to a locale that the host has, such as `en_US.UTF-8`, or take `SendEnv` out of the
          controller's ssh configuration.
  - when: {pattern: '(?P<placeholder>\$\{[^}\n]*\}).{0,100}: bad substitution'}
    confidence: medium
    title: The shell tried to expand another program's placeholder
    cause: Bash took `%{placeholder}` for a variable of its own, and that is not a valid one. Most likely it is meant for another program.
    fix:
      - do: Put it in single quotes, or quote the here-document's delimiter (`<<'EOF'`). For an Ansible variable, write `{{ name }}`.
  - when: {pattern: 'unexpected token `(?:\|\|?|&&|;)''|"(?:\|\|?|&&|;)" unexpected', jq: '.cmd | strings | test("[^\\\\]\\n\\s*(\\||&&|;)")'}
    title: A line of the command starts with an operator
    cause: >-
      The command has a line break just before a `|`, `&&` or `;`, so the shell ended it there. A variable's value ends in a newline, or
      YAML kept the break.
    fix:
      - do: Pass the variable before the break through `| trim`. If the break is your own, put the operator at the end of the line above.
  - when:
      pattern: '^(?P<file>/(?:etc/\S+|\S+(?:\.env|\.conf|rc|profile))): (?:\w[\w ]*: )?(?:line )?(?P<line>\d+): .*(?:syntax error|unexpected EOF)'
    confidence: medium
    title: A file that the shell reads has a broken line
    cause: >-
      The fault is in `%{file}` on %{host}, at or before line %{line}, which the command reads as shell code%{?reason: (%{reason})}. Most
      often a task that edits or templates it left a quote or bracket unmatched.
    fix:
      - do: 'Mend that line, and the task or variable that writes it. To check the file:'
        run: bash -n %{file}
  - when: {pattern: '\[: (?:!?=|-[a-z]{2}): (?:unary operator expected|unexpected operator)|\[: : integer expression|\[: Illegal number: ?$'}
    confidence: medium
    title: A value in a test is empty
    cause: One side of a comparison in `[ ]` is empty, so a variable or `$(...)` there has no value. Tasks read no login profile.
    fix:
      - do: Give it a value, and put it in double quotes, as in `[ "$name" = x ]`; for a number, write `"${count:-0}"`.
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/modules/shell.py
  - https://manpages.debian.org/bookworm/bash/bash.1.en.html
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": "if true; then echo", "delta": "0:00:00.005455", "end": "2026-12-25 19:05:00.616358", "msg": "non-zero return code", "rc": 2, "start": "2026-12-25 19:05:00.610903", "stderr": "/bin/bash: -c: line 2: syntax error: unexpected end of file", "stderr_lines": ["/bin/bash: -c: line 2: syntax error: unexpected end of file"], "stdout": "", "stdout_lines": []}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": "bash -c 'echo a > $OUT' ", "delta": "0:00:00.010343", "end": "2026-12-25 21:09:54.885097", "msg": "non-zero return code", "rc": 1, "start": "2026-12-25 21:09:54.874754", "stderr": "bash: line 1: $OUT: ambiguous redirect", "stderr_lines": ["bash: line 1: $OUT: ambiguous redirect"], "stdout": "", "stdout_lines": []}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": "bash -c '[ \"\" -gt 1 ]' ", "delta": "0:00:00.015839", "end": "2026-12-25 21:11:19.887941", "msg": "non-zero return code", "rc": 2, "start": "2026-12-25 21:11:19.872102", "stderr": "bash: line 1: [: : integer expression expected", "stderr_lines": ["bash: line 1: [: : integer expression expected"], "stdout": "", "stdout_lines": []}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": "export A=b 1c", "delta": "0:00:00.009224", "end": "2026-12-25 21:11:19.410108", "msg": "non-zero return code", "rc": 2, "start": "2026-12-25 21:11:19.400884", "stderr": "/bin/sh: 1: export: 1c: bad variable name", "stderr_lines": ["/bin/sh: 1: export: 1c: bad variable name"], "stdout": "", "stdout_lines": []}
  - recorded: bash 5.2.15
    log: |
      bash: -c: line 1: unexpected EOF while looking for matching `"'
  - recorded: bash 5.2.15
    log: |
      bash: -c: line 1: syntax error near unexpected token `fi'
      bash: -c: line 1: `if true; then echo a; fi fi'
  - recorded: bash 5.2.15
    log: |
      bash: line 4: warning: here-document at line 1 delimited by end-of-file (wanted `EOF')
      bash: -c: line 5: syntax error: unexpected end of file
  - recorded: dash 0.5.12
    log: |
      /bin/sh: 1: Syntax error: Unterminated quoted string
  - recorded: dash 0.5.12
    log: |
      /bin/sh: 1: Syntax error: end of file unexpected (expecting "fi")
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": "[ a == a ]", "msg": "non-zero return code", "rc": 2, "stderr": "/bin/sh: 1: [: a: unexpected operator", "stdout": ""}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "echo \"${project.version}\" > /dev/null", "msg": "non-zero return code", "rc": 1, "stderr": "/bin/bash: line 1: ${project.version}: bad substitution", "stdout": ""}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "cat /srv/app/f\n | wc -l", "msg": "non-zero return code", "rc": 2, "stderr": "/bin/sh: 2: Syntax error: \"|\" unexpected", "stdout": "H0"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "cat /srv/app/f\n | wc -l", "msg": "non-zero return code", "rc": 2, "stderr": "/bin/bash: -c: line 2: syntax error near unexpected token `|'\n/bin/bash: -c: line 2: ` | wc -l'", "stdout": "H0"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "[ $X = a ]", "msg": "non-zero return code", "rc": 2, "stderr": "/bin/bash: line 1: [: =: unary operator expected", "stdout": ""}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "[ $X = a ]", "msg": "non-zero return code", "rc": 2, "stderr": "/bin/sh: 1: [: =: unexpected operator", "stdout": ""}
  - reported: https://github.com/sap-linuxlab/community.sap_install/pull/688
    log: |
      RUNNING HANDLER [/scripts/community.sap_install/roles/sap_hana_preconfigure : GRUB post-update configuration] ***
      fatal: [h02hana0]: FAILED! => {"changed": true, "cmd": "grub2-mkconfig -o /boot/grub2/grub.cfg", "delta": "0:00:00.184318", "end": "2024-03-19 14:34:24.214369", "msg": "non-zero return code", "rc": 127, "start": "2024-03-19 14:34:24.030051", "stderr": "/etc/default/grub: command substitution: line 39: unexpected EOF while looking for matching `''\n/etc/default/grub: line 39: 1: command not found", "stderr_lines": ["..."], "stdout": "", "stdout_lines": []}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": "echo $(( $COUNT + ))", "msg": "non-zero return code", "rc": 1, "stderr": "/bin/bash: line 1: + : syntax error: operand expected (error token is \"+ \")", "stdout": ""}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": "[ -f notes]", "msg": "non-zero return code", "rc": 2, "stderr": "/bin/bash: line 1: [: missing `]'", "stdout": ""}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": "cat < *.txt", "msg": "non-zero return code", "rc": 1, "stderr": "/bin/bash: line 1: *.txt: ambiguous redirect", "stdout": ""}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": "UID=1000; id", "msg": "non-zero return code", "rc": 1, "stderr": "/bin/bash: line 1: UID: readonly variable", "stdout": ""}
  - reported: https://github.com/ansible/ansible/issues/61457
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "module_stdout": "/bin/sh: -c: line 0: syntax error near unexpected token `('\r\n/bin/sh: -c: line 0: `/etc/profile.d/lang.sh: line 19: warning: setlocale: LC_CTYPE: cannot change locale (C.UTF-8)\r'\r\n", "msg": "MODULE FAILURE\nSee stdout/stderr for the exact error", "rc": 1}
near_misses:
  - like: bash-syntax-in-sh
proof:
  broken:
    playbook: |
      - hosts: localhost
        gather_facts: false
        vars:
          title: Bob's shop
        tasks:
          - ansible.builtin.shell: echo {{ title }}
  fixed:
    playbook: |
      - hosts: localhost
        gather_facts: false
        vars:
          title: Bob's shop
        tasks:
          - ansible.builtin.shell: echo {{ title | quote }}
proof_runs:
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that
      the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [ansible.builtin.shell] ***************************************************
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": "echo Bob's shop", "delta": "0:00:00.022198", "end": "2026-12-29 04:21:51.704892", "msg": "non-zero return code", "rc": 2, "start": "2026-12-29 04:21:51.682694", "stderr": "/bin/sh: 1: Syntax error: Unterminated quoted string", "stderr_lines": ["/bin/sh: 1: Syntax error: Unterminated quoted string"], "stdout": "", "stdout_lines": []}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
  - recorded: ansible-core 2.20.3
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [ansible.builtin.shell] ***************************************************
      [ERROR]: Task failed: Module failed: non-zero return code
      Origin: /home/ci/project/site.yml:6:7

      4     title: Bob's shop
      5   tasks:
      6     - ansible.builtin.shell: echo {{ title }}
              ^ column 7

      fatal: [localhost]: FAILED! => {"changed": true, "cmd": "echo Bob's shop", "delta": "0:00:00.016012", "end": "2026-12-29 04:22:04.895245", "msg": "non-zero return code", "rc": 2, "start": "2026-12-29 04:22:04.879233", "stderr": "/bin/sh: 1: Syntax error: Unterminated quoted string", "stderr_lines": ["/bin/sh: 1: Syntax error: Unterminated quoted string"], "stdout": "", "stdout_lines": []}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
