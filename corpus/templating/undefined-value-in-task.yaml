schema: 1
id: undefined-value-in-task
title: A task's arguments use a value that is not defined
level: wrapper
confidence: medium
match:
  pattern:
    - 'includes an option with an undefined variable'
    - '(?:which includes an undefined variable|appears to include a variable that is undefined)'
    - 'AnsibleUndefinedVariable'
    - 'Error while resolving value for '''
unless:
  # There the value exists, and a plugin or the parser failed on it.
  - pattern: 'plugin ''[^'']+'' failed|Syntax error in template'
cause: >-
  An expression in the task or its template gave no value. The text after "The error was" or the
  last colon names it; the fault may be inside another variable that this one refers to.
fix:
  - do: >-
      Print the variables that the task uses, and define the missing one in the inventory,
      group_vars or with `-e`:
    yaml: |
      - ansible.builtin.debug:
          var: THE_VARIABLE
  - do: If it is optional, add `| default(...)`, or `| default(omit)` to leave the parameter out.
references:
  - https://github.com/ansible/ansible/blob/v2.17.0/lib/ansible/playbook/base.py
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/_internal/_templating/_chain_templar.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"msg": "The task includes an option with an undefined variable. The error was: set me. set me\n\nThe error appears to be in '/home/ci/project/site.yml': line 242, column 5, but may\nbe elsewhere in the file depending on the exact syntax problem.\n\nThe offending line appears to be:\n\n    ignore_errors: true\n  - name: undef(hint='set me')\n    ^ here\n"}
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [localhost]: FAILED! => {"msg": "Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': set me"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "AnsibleUndefinedVariable: set me. set me"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"msg": "The field 'become' has an invalid value, which includes an undefined variable. The error was: set me. set me. set me. set me"}
near_misses:
  - like: template-syntax-error
