schema: 1
id: command-killed
title: The command was killed, probably for lack of memory
level: family
confidence: medium
modules: [command, shell]
match:
  pattern:
    - 'non-zero return code'
    - '\bKilled\b'
    - '^rc: (?:137|247|-9)$'
  jq:
    - '(.rc | IN(137, 247, -9)) and .module_stdout == null'
    - '.module_stdout == null and .rc != 0 and ([.stderr, .stdout] | any(strings | test("(^|\\n|: line \\d+: +\\d+ )Killed *(\\n|$| {2})|signal: killed")))'
cause: >-
  The command, or a program that it ran, was killed with SIGKILL. Most often the kernel does that
  when the machine or container runs out of memory; a timeout can too.
fix:
  - do: 'Look for the kill on %{host}:'
    run: sudo dmesg -T | grep -iE 'out of memory|killed process'
  - do: If it is there, add RAM or swap, raise the container's limit, or run fewer jobs at once.
causes:
  - when: {command: '\bpkill (?:-9|-KILL) -f|\bpkill -f -9|\bgrep\b.*\bkill -9|\bkill -9 .*\b(?:pgrep -f|grep)\b'}
    title: The command killed its own shell
    cause: >-
      The command kills processes by their command line, and the task's own shell has the same text in
      its.
    fix:
      - do: Run `pkill` with the `command` module, or match the exact name with `pkill -x`.
references:
  - https://manpages.debian.org/bookworm/bash/bash.1.en.html
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": "kill -9 $$", "delta": "0:00:00.003537", "end": "2026-12-25 19:05:01.949914", "msg": "non-zero return code", "rc": -9, "start": "2026-12-25 19:05:01.946377", "stderr": "", "stderr_lines": [], "stdout": "", "stdout_lines": []}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": "./worker; exit $?", "msg": "non-zero return code", "rc": 137, "stderr": "Killed"}
  - reported: https://github.com/benasse/sparrow/issues/8
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "'/usr/bin/apt-mark manual xivo-certs' failed: ", "rc": -9, "stderr": "", "stderr_lines": [], "stdout": "", "stdout_lines": []}
near_misses:
  - like: command-terminated
