schema: 1
id: command-argument-extra
title: A command got too many arguments, probably from a value with a space
level: wrapper
confidence: medium
match:
  pattern:
    - '(?:^|: |")(?P<reason>too many arguments)(?:$|\\n)'
    - ': (?P<reason>extra operand [''‘].{1,100})'
cause: >-
  The program got more arguments than it takes (`%{reason}`). Most often a path or other value holds a space and is not quoted,
  so it was split in two; otherwise a wildcard matched several files.
fix:
  - do: Find the split value in the result's `cmd`, and write it as `{{ value | quote }}`, or as one item of `argv`.
  - do: If nothing is split, compare the arguments with the installed version's usage.
references:
  - https://docs.ansible.com/ansible/latest/collections/ansible/builtin/quote_filter.html
examples:
  - reported: https://github.com/carlalexander/debops-wordpress/issues/207
    log: |
      fatal: [host1]: FAILED! => {"changed": false, "msg": "non-zero return code", "rc": 1, "stderr": "too many arguments\nusage: dhparam [-2 | -5] [-C] [-check] [-dsaparam]"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": ["basename", "/srv/My", "App", "Data"], "msg": "non-zero return code", "rc": 1, "stderr": "basename: extra operand ‘Data’\nTry 'basename --help' for more information.", "stdout": ""}
near_misses:
  - like: command-argument-missing
