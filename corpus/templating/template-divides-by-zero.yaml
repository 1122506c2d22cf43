schema: 1
id: template-divides-by-zero
title: An expression divides by zero
confidence: medium
match:
  pattern: '(?:^ZeroDivisionError|Error rendering (?:template|expression)): (?:float |integer )?(?:division|modulo)(?: or modulo)? by zero'
unless:
  # A module or script raised it.
  - jq: 'has("module_stderr") or has("rc")'
cause: >-
  An expression divides by a value that is 0. Usually it is the length of an empty inventory group
  or list, or text that `| int` silently turned into 0.
fix:
  - do: >-
      Print the divisor, and correct the group or variable that it comes from.
  - do: >-
      If 0 is normal, set a floor:
    code: |
      {{ total // ([my_count | int, 1] | max) }}
references:
  - https://github.com/ansible/ansible/blob/v2.14.18/lib/ansible/plugins/action/template.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "ZeroDivisionError: division by zero"}
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [localhost]: FAILED! => {"msg": "Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': Error rendering template: division by zero"}
near_misses:
  - like: template-adds-mixed-types
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "module_stderr": "Traceback (most recent call last):\n  File \"/home/ci/.ansible/tmp/AnsiballZ_divide.py\", line 4, in <module>\n    1/0\n    ~^~\nZeroDivisionError: division by zero\n", "module_stdout": "", "msg": "MODULE FAILURE\nSee stdout/stderr for the exact error", "rc": 1}
