schema: 1
id: command-argument-missing
title: A command lacks an argument, probably from an empty variable
level: family
confidence: medium
match:
  pattern:
    - '(?P<program>tar): Cowardly refusing to create an empty archive'
    - '(?P<program>[\w.-]+): missing (?:destination file |file )?operand'
    - '(?P<program>[\w.-]+): option (?:\S+ )?requires an argument'
    - '(?P<program>[\w.-]+): error: argument \S+ expected (?:one|at least one) argument'
    - '(?P<program>kill): (?:usage: kill|not enough arguments)'
    - 'flag needs an argument: '
    - '(?P<program>[\w.-]+): error: (?:the following arguments are required|too few arguments)'
    - 'required flag\(s\) "[^"]+".{0,80} not set'
    - 'Not enough arguments \(missing: '
    - '(?P<program>wget): missing URL'
    - '(?P<program>sed): no input files'
    - '(?P<program>curl): (?:\(2\) )?no URL specified'
    - '(?:accepts|requires at least) \d+ arg\(s\), (?:only )?received 0'
values:
  reason: {pattern: '(missing (?:destination file |file )?operand|option (?:\S+ )?requires an argument.{0,40}|argument \S+ expected (?:one|at least one) argument|flag needs an argument: \S+|the following arguments are required: .{1,100}|required flag\(s\) .{1,100} not set|Not enough arguments \(missing: [^)]*\))'}
cause: >-
  %{?program:`%{program}`}%{!program:The program} got too few arguments%{?reason: (`%{reason}`)}. Most often a
  variable, `$(...)` or the input of `xargs` was empty, so its word vanished from the command line. Otherwise
  this version needs an argument that the task does not pass.
fix:
  - do: >-
      Find the gap in the result's `cmd`, and set that variable or repair the task that registers
      it.
  - do: 'If empty is valid, skip the task with `when: value | length > 0`, or use `xargs -r`.'
causes:
  - when: {value: {program: '^kill$'}, command: '\b(?:pgrep|pidof|ps|lsof|fuser)\b'}
    confidence: medium
    title: There was no process to kill
    cause: The search found no process on %{host}, so `kill` got no process id. That is normal on a first run, or when the program has stopped.
    fix:
      - do: 'Pipe the search into `xargs -r kill`, which does nothing without input, or stop the program with `ansible.builtin.service`.'
  - when: {command: '\| ?xargs (?:-0 |-n ?\d+ )?(?:sudo )?(?P<runs>\w[\w.-]*)', jq: '$runs == $program'}
    unless: {value: {program: ^wget$}} # the address is needed, so skipping the download would hide the fault
    title: xargs had no input
    cause: The command before `xargs` printed nothing, and `xargs` still ran `%{runs}` once, with no arguments.
    fix:
      - do: Write `xargs -r`, which then runs nothing. If there should have been something, run the first part alone.
  - when: {text: Cowardly refusing}
    confidence: medium
    cause: '`tar` got the archive''s name and nothing to put in it. The paths are left out, or the variable or search that gives them is empty.'
    fix:
      - do: Name the files after the archive, as in `tar czf ARCHIVE -C FOLDER .`, or use `community.general.archive`.
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/modules/command.py
examples:
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": ["mkdir", "-p"], "delta": "0:00:00.028484", "end": "2026-12-25 20:24:43.561329", "msg": "non-zero return code", "rc": 1, "start": "2026-12-25 20:24:43.532845", "stderr": "mkdir: missing operand\nTry 'mkdir --help' for more information.", "stderr_lines": ["mkdir: missing operand", "Try 'mkdir --help' for more information."], "stdout": "", "stdout_lines": []}
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": ["cp", "/etc/hosts"], "delta": "0:00:00.035432", "end": "2026-12-25 20:24:45.211693", "msg": "non-zero return code", "rc": 1, "start": "2026-12-25 20:24:45.176261", "stderr": "cp: missing destination file operand after '/etc/hosts'\nTry 'cp --help' for more information.", "stderr_lines": ["cp: missing destination file operand after '/etc/hosts'", "Try 'cp --help' for more information."], "stdout": "", "stdout_lines": []}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": "python3 -c 'import argparse;p=argparse.ArgumentParser(\"tool\");p.add_argument(\"--name\",required=True);p.parse_args()' ", "delta": "0:00:00.117589", "end": "2026-12-25 21:09:56.560723", "msg": "non-zero return code", "rc": 2, "start": "2026-12-25 21:09:56.443134", "stderr": "usage: tool [-h] --name NAME\ntool: error: the following arguments are required: --name", "stderr_lines": ["usage: tool [-h] --name NAME", "tool: error: the following arguments are required: --name"], "stdout": "", "stdout_lines": []}
  - recorded: Python 3.11.2
    log: |
      usage: manage.py [-h] [--name NAME]
      manage.py: error: argument --name: expected one argument
  - recorded: bash 5.2.15
    log: |
      kill: usage: kill [-s sigspec | -n signum | -sigspec] pid | jobspec ... or kill -l [sigspec]
  - recorded: coreutils 9.1
    log: |
      mkdir: option requires an argument -- 'm'
      Try 'mkdir --help' for more information.
  - recorded: Docker CLI 28.2.2
    log: |
      flag needs an argument: --filter
  - source: symfony/console 7.0, Input/Input.php
    log: |
      Not enough arguments (missing: "name").
  - source: cobra 1.10.2, command.go
    log: |
      fatal: [host1]: FAILED! => {"changed": true, "cmd": "shopctl create", "msg": "non-zero return code", "rc": 1, "stderr": "Error: required flag(s) \"name\" not set", "stdout": ""}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": ["tar", "czf", "/srv/app/z.tgz"], "msg": "non-zero return code", "rc": 2, "stderr": "tar: Cowardly refusing to create an empty archive\nTry 'tar --help' or 'tar --usage' for more information.", "stdout": ""}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "kill -9 $(pgrep -x zzzzz)", "msg": "non-zero return code", "rc": 2, "stderr": "/bin/sh: 1: kill: Usage: kill [-s sigspec | -signum | -sigspec] [pid | job]... or\nkill -l [exitstatus]", "stdout": ""}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "true | xargs rm", "msg": "non-zero return code", "rc": 123, "stderr": "rm: missing operand\nTry 'rm --help' for more information.", "stdout": ""}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": "echo '' | xargs wget -O app.deb", "msg": "non-zero return code", "rc": 123, "stderr": "wget: missing URL\nUsage: wget [OPTION]... [URL]...\n\nTry `wget --help' for more options.", "stdout": ""}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": "sed -i s/a/b/ $(grep -rl missing data)", "msg": "non-zero return code", "rc": 4, "stderr": "sed: no input files", "stdout": ""}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": "curl -fsSL $URL", "msg": "non-zero return code", "rc": 2, "stderr": "curl: no URL specified!\ncurl: try 'curl --help' or 'curl --manual' for more information", "stdout": ""}
  - source: cobra adbc881, args.go
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "tool delete", "msg": "non-zero return code", "rc": 1, "stderr": "Error: requires at least 1 arg(s), only received 0", "stdout": ""}
near_misses:
  - like: command-argument-extra
