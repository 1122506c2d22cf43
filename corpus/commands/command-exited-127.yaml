schema: 1
id: command-exited-127
title: The shell cannot find a program
level: family
confidence: medium
match:
  pattern: '^rc: 127$'
  speaker: program
values:
  script: {pattern: 'sh: 0: Can.t open (\S+)'}
  word: {pattern: '^\S*sh(?: ?: (?:\S+ )?\d+(?: \S+)?)? ?[:：] ?([\w.+/~-]+) ?[:：]'}
  program: {pattern: '^(.*\D.*)$', in: word, default: '%{script|}'}
missing: {command: program}
cause: >-
  The command exited with 127, a shell's code for a program that it cannot find. Most often
  %{?program:`%{program}`}%{!program:one that the command calls} is not installed on %{host}. If it is, it is
  not on the task's `PATH`.
fix:
  - do: Install it in an earlier task, or correct its name or path.
  - do: >-
      If it works in a login shell there, call it by its full path. Tasks read no profile, and sudo
      resets `PATH`.
causes:
  - when: {pattern: '^(?:\S*/)?bash: (?P<given>[^\s:]+): No such file', command: '\bbash (?:-\w+ )*[\w./~-]+'}
    unless: {command: '\bbash (?:-\w+ )*-\w*c '}
    confidence: medium
    title: The script is not on the host
    cause: >-
      Bash was told to run `%{given}`, and %{host} has no such file. Most often the step that copies it did not run on this host,
      or the script is only on the controller.
    fix:
      - do: Make the step that provides it run first on this host, or correct the path; a relative one counts from `chdir`.
      - do: Run a script that is on the controller with `ansible.builtin.script`.
  - when: {pattern: '\d: \.: Can.t open (?P<sourced>\S+)'}
    confidence: medium
    title: A script could not read a file that it sources
    cause: >-
      The script sources `%{sourced}`, which is not there on %{host}. A relative path counts from the folder where the task runs,
      not from the script's own.
    fix:
      - do: Set `chdir` to the folder that the script expects, and check that it is meant to be run on its own.
  - when: {pattern: '\d: (?P<glued>\[\[?[^\s\[:,]+): (?:command )?not found'}
    title: A test's bracket has no space after it
    cause: '`[` is a command, and with no space after it the shell looked for a program named `%{glued}`.'
    fix:
      - do: Put a space after `[` and before `]`, as in `[ -f FILE ]`.
  - when: {pattern: ': \[\S+,: (?:command )?not found'}
    title: A list was used as the command
    cause: The command is a whole list, turned into text with its brackets and commas.
    fix:
      - do: Join its words with `| join(' ')`, or `loop` over it if each item is a command.
  - when: {pattern: ': \$: (?:command )?not found'}
    title: A prompt was pasted with the command
    cause: A line of the command starts with `$`, the prompt of the text that it was copied from.
    fix:
      - do: Remove the `$` and the space after it.
  - when: {pattern: '^\S*sh: (?:line )?\d+: (?P<line>[\w./-]+\x20[^:\n]+): (?:command )?not found', jq: '.cmd | strings | test("^\\s*[\"'']")'}
    title: The whole command is in quotes
    cause: The command reached the shell inside quotes, so it looked for one program named `%{line}`.
    fix:
      - do: Remove those quotes. Under `|` or `>`, and inside other quotes, YAML keeps them as text.
  - when: {value: {program: '^$'}, pattern: '^(?P<caller>/\S+): (?:line )?\d+: (?:exec: )?(?P<called>/[^\s:]+): No such file'}
    confidence: medium
    title: A script calls a program that is not there
    cause: >-
      `%{caller}` is a script that runs `%{called}`, and %{host} has no such file. Most likely the script was copied or linked without the rest of
      its release, or what it needs is installed elsewhere.
    fix:
      - do: Install the whole release and call the script inside it, or install `%{called}`, or correct the setting that gives the script that path.
  - when: {value: {script: .}}
    confidence: medium
    cause: >-
      There is no `%{program}` on %{host}. Most likely the step that copies it did not run on this host, or this version
      puts it elsewhere.
    fix:
      - do: Make the step that provides it run first on this host, or correct the path; a relative one counts from `chdir`.
references:
  - https://www.gnu.org/software/bash/manual/html_node/Exit-Status.html
examples:
  - source: bash 5.2, po/it.po
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "helm version", "msg": "non-zero return code", "rc": 127, "stderr": "/bin/bash: riga 1: helm: comando non trovato", "stdout": ""}
  - reported: https://github.com/ceph/ceph-ansible/commit/7043ff892a56eadb4a1da96252460f81f765f2e8
    log: |
      fatal: [osd1]: FAILED! => {"changed": true, "cmd": ["/usr/bin/env", "bash", "/tmp/systemd-device-to-id.sh"], "msg": "non-zero return code", "rc": 127, "stderr": "bash: /tmp/systemd-device-to-id.sh: No such file or directory"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "if [-f a]; then echo a; fi; [a = b]", "msg": "non-zero return code", "rc": 127, "stderr": "/bin/sh: 1: [-f: not found\n/bin/sh: 1: [a: not found", "stdout": ""}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "['ls', '-l']", "msg": "non-zero return code", "rc": 127, "stderr": "/bin/sh: 1: [ls,: not found", "stdout": ""}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "$ ls", "msg": "non-zero return code", "rc": 127, "stderr": "/bin/sh: 1: $: not found", "stdout": ""}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "\"ls -l\"", "msg": "non-zero return code", "rc": 127, "stderr": "/bin/sh: 1: ls -l: not found", "stdout": ""}
  - reported: https://github.com/ansible/workshops/issues/762
    log: |
      fatal: [web1]: FAILED! => {"cmd": ["/opt/code-server", "--install-extension", "styles.vsix"], "msg": "non-zero return code", "rc": 127, "stderr": "/opt/code-server: line 6: /opt/node: No such file or directory"}
  - reported: https://github.com/MiteshSharma/OpenVPNAnsible/issues/1
    log: |
      fatal: [vpn1]: FAILED! => {"changed": true, "cmd": "source vars; ./clean-all", "msg": "non-zero return code", "rc": 127, "stderr": "/bin/bash: ./clean-all: No such file or directory"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": "bash install.sh", "msg": "non-zero return code", "rc": 127, "stderr": "bash: install.sh: No such file or directory", "stdout": ""}
near_misses:
  - like: command-killed
