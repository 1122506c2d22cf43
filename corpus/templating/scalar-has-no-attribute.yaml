schema: 1
id: scalar-has-no-attribute
title: A number or boolean is used as if it were a dictionary
confidence: medium
match:
  pattern:
    - '\b(?P<type>int|long|float|bool) object''? has no (?:attribute|element) (?:u?[''"])?(?P<key>[\w./-]*\w)'
    - '_AnsibleTagged(?P<type>int|float) object has no element (?P<key>\w+)'
    - 'object of type ''(?P<type>int|float|bool)'' has no attribute ''?(?P<key>[\w./-]*\w)'
values:
  kind: {of: type, table: {bool: a boolean}, default: a number}
cause: >-
  An expression reads `.%{key}` from %{kind}, which has no fields. Most often the variable, or each entry of
  a loop, is set to a plain value where %{role|the task} expects a dictionary.
fix:
  - do: >-
      Print the value that comes before `.%{key}`, then correct the data or the expression so that
      they agree:
    yaml: |
      - ansible.builtin.debug:
          msg: "{{ THE_VALUE }} is {{ THE_VALUE | type_debug }}"
  - do: >-
      Look for a second definition of that name: extra vars, `set_fact`, `register`, or a loop's
      `loop_var` or `index_var`.
causes:
  - when: {value: {type: '^float$', key: '^\d+$'}}
    title: A version or address stands unquoted inside an expression
    confidence: medium
    cause: >-
      Jinja met a dotted value such as `1.24.3` or `192.0.2.10` without quotes, and read it as a decimal number followed by `.%{key}`. Most
      likely the value was typed between `{{ }}` in place of the variable's name.
    fix:
      - do: Put the variable's name back between the braces, and set the value, in quotes and without braces, in group_vars or the inventory.
      - do: If a variable is indexed on purpose, quote its value so that YAML keeps it as text.
  - when: {value: {type: 'int|long|float', key: '^(?:split|replace|startswith|endswith|strip|lower|upper|find)$'}}
    title: An unquoted value became a number
    cause: '`.%{key}()` works on text, and YAML read the value as a number because it has no quotes, as happens to a version like `8.1`.'
    fix:
      - do: Quote the value where it is set, or convert it first, as in `(my_value | string).%{key}(...)`.
  - when: {value: {key: '^(?:stdout|stdout_lines|stderr|rc|stat|results)$'}}
    confidence: medium
    title: A setting has the same name as a registered result
    cause: >-
      An expression reads `.%{key}` as from a registered result, and the variable is %{kind}. Most likely a setting has the same name as
      the `register` and wins over it, as extra vars and role parameters do.
    fix:
      - do: Rename the registered variable, or upgrade the role that has both. Until then, give the setting in group_vars, which `register` overrides.
probes:
  - {ask: stray-entry, with: {key: '%{key}'}}
  - ask: missing-key
    with: {key: "%{key}", in: other}
references:
  - https://github.com/ansible/ansible/blob/v2.14.18/lib/ansible/template/__init__.py
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/_internal/_templating/_jinja_bits.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"msg": "The task includes an option with an undefined variable. The error was: 'bool object' has no attribute 'nope'. 'bool object' has no attribute 'nope'\n\nThe error appears to be in '/home/ci/project/site.yml': line 38, column 5, but may\nbe elsewhere in the file depending on the exact syntax problem.\n\nThe offending line appears to be:\n\n    ignore_errors: true\n  - name: b.nope\n    ^ here\n"}
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [localhost]: FAILED! => {"msg": "Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': object of type 'bool' has no attribute 'nope'"}
  - recorded: ansible-core 2.14.18
    log: |
      An exception occurred during task execution. To see the full traceback, use -vvv. The error was: ansible.errors.AnsibleUndefinedVariable: 'int object' has no attribute 'port'. 'int object' has no attribute 'port'
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "AnsibleUndefinedVariable: 'int object' has no attribute 'port'. 'int object' has no attribute 'port'"}
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [localhost]: FAILED! => {"msg": "Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': ansible.module_utils._internal._datatag._AnsibleTaggedInt object has no element 0"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"msg": "The task includes an option with an undefined variable. The error was: float object has no element 3. float object has no element 3"}
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [localhost]: FAILED! => {"msg": "Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': object of type 'float' has no attribute 1"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"msg": "The task includes an option with an undefined variable. The error was: 'float object' has no attribute 'split'. 'float object' has no attribute 'split'"}
  - reported: https://github.com/konstruktoid/ansible-role-docker-rootless/issues/209
    log: |
      fatal: [web1]: FAILED! => {"msg": "The conditional check 'not docker_user_bashrc.stat.exists' failed. The error was: error while evaluating conditional (not docker_user_bashrc.stat.exists): 'bool object' has no attribute 'stat'. 'bool object' has no attribute 'stat'"}
near_misses:
  - like: dict-missing-key
  - like: string-has-no-attribute
proof:
  broken:
    playbook: |
      - hosts: localhost
        gather_facts: false
        vars:
          listen: 8080
        tasks:
          - debug:
              msg: "{{ listen.port }}"
  fixed:
    playbook: |
      - hosts: localhost
        gather_facts: false
        vars:
          listen: {port: 8080}
        tasks:
          - debug:
              msg: "{{ listen.port }}"
proof_runs:
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that
      the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [debug] *******************************************************************
      fatal: [localhost]: FAILED! => {"msg": "The task includes an option with an undefined variable. The error was: 'int object' has no attribute 'port'. 'int object' has no attribute 'port'\n\nThe error appears to be in '/home/ci/project/site.yml': line 6, column 7, but may\nbe elsewhere in the file depending on the exact syntax problem.\n\nThe offending line appears to be:\n\n  tasks:\n    - debug:\n      ^ here\n"}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
  - recorded: ansible-core 2.20.3
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [debug] *******************************************************************
      [ERROR]: Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': object of type 'int' has no attribute 'port'

      Task failed: Finalization of task args for 'ansible.builtin.debug' failed.
      Origin: /home/ci/project/site.yml:6:7

      4     listen: 8080
      5   tasks:
      6     - debug:
              ^ column 7

      <<< caused by >>>

      Error while resolving value for 'msg': object of type 'int' has no attribute 'port'
      Origin: /home/ci/project/site.yml:7:14

      5   tasks:
      6     - debug:
      7         msg: "{{ listen.port }}"
                     ^ column 14

      fatal: [localhost]: FAILED! => {"msg": "Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': object of type 'int' has no attribute 'port'"}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
