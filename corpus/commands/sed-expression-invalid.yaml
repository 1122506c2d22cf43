schema: 1
id: sed-expression-invalid
title: sed cannot parse its expression
confidence: medium
match:
  pattern:
    - 'sed: -e expression #\d+, char \d+: (?P<problem>.+)'
    - 'sed: \d+: ".{1,80}": (?P<bsd>invalid command code|command \w expects|extra characters at the end|undefined label)'
    - 'sed: \d+: ".{1,80}": (?P<problem>bad flag in substitute command.*)'
values:
  bsd_sed: {pattern: '(sed: \d+: ")'}
cause: >-
  %{?bsd:This is the BSD sed of macOS, where `-i` needs a suffix argument, so the expression and the
  file name were misread.}%{!bsd:sed rejected its expression (%{problem|a syntax error}). Usually a
  variable put a `/` or a line break into `s/old/new/`, or was empty.}
fix:
  - do: Write `sed -i ''` on macOS and FreeBSD.
    if: bsd_sed
  - do: >-
      Use a delimiter that the values do not contain, as in `s|old|new|`, or edit the file with
      `ansible.builtin.replace`.
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/modules/command.py
examples:
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": "sed -i 's/ROOT//srv/app/' /srv/w/up/f", "delta": "0:00:00.021025", "end": "2026-12-25 20:24:41.922843", "msg": "non-zero return code", "rc": 1, "start": "2026-12-25 20:24:41.901818", "stderr": "sed: -e expression #1, char 9: unknown option to `s'", "stderr_lines": ["sed: -e expression #1, char 9: unknown option to `s'"], "stdout": "", "stdout_lines": []}
  - source: Apple text_cmds 592aaf8, sed/compile.c
    log: |
      fatal: [host1]: FAILED! => {"changed": true, "cmd": "sed -i s/a/b/ ./app.conf", "msg": "non-zero return code", "rc": 1, "stderr": "sed: 1: \"./app.conf\": invalid command code .", "stdout": ""}
  - source: Apple text_cmds 592aaf8, sed/compile.c
    log: |
      fatal: [host1]: FAILED! => {"changed": true, "cmd": "sed s/a/b/c app.conf", "msg": "non-zero return code", "rc": 1, "stderr": "sed: 1: \"s/a/b/c\": bad flag in substitute command: 'c'", "stdout": ""}
near_misses:
  - like: command-option-unknown
