schema: 1
id: command-holds-wrong-result
title: A command was built from a skipped task's note, or from a whole result
confidence: medium
match:
  text: non-zero return code
  command:
    - '(?P<note>skipped, since \S+ (?:exists|does not exist))'
    - '\{u?''?(?:changed|cmd|stdout|stderr_lines)''?: .*\bstdout_lines''?:'
cause: The command holds a whole registered result, turned into text, where one value belongs.
fix:
  - do: Use the result's `.stdout`, or loop over its `.stdout_lines`. After a loop, each item of `.results` has its own.
causes:
  - when: {value: {note: .}}
    cause: >-
      The command holds the words "%{note}". That is the `stdout` of an earlier task which `creates` or `removes` kept from
      running, used as if it were the real output.
    fix:
      - do: Take `creates` or `removes` off the task that registers the value, or read the value in a task of its own that always runs.
references:
  - https://github.com/ansible/ansible/blob/v2.14.18/lib/ansible/modules/command.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": "kill -0 skipped, since /run/app.pid exists", "msg": "non-zero return code", "rc": 2, "stderr": "/bin/sh: 1: kill: Illegal number: skipped,", "stdout": ""}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": "ls {'changed': True, 'stdout': 'app', 'stdout_lines': ['app']}", "msg": "non-zero return code", "rc": 2, "stderr": "ls: cannot access '{changed:': No such file or directory\nls: cannot access 'True,': No such file or directory\nls: cannot access 'stdout:': No such file or directory\nls: cannot access 'app,': No such file or directory\nls: cannot access 'stdout_lines:': No such file or directory\nls: cannot access '[app]}': No such file or directory", "stdout": ""}
near_misses:
  - like: command-failed-silently
