schema: 1
id: keyword-value-invalid
title: A task or play keyword has a value of the wrong type
confidence: medium
match:
  pattern:
    - 'the field ''(?P<keyword>\w+)'' has an invalid value \(.*\), and could not be converted to an? (?P<type>\w+)'
    - 'Error processing keyword ''(?P<keyword>\w+)'': The value .* could not be converted to ''(?P<type>\w+)'''
    - 'The field ''(?P<keyword>\w+)'' is supposed to be a (?P<type>string) type'
    - 'the field ''(?P<keyword>\w+)'' should be a (?P<type>list) of'
    - 'Keyword ''(?P<keyword>\w+)'' items must be of type'
    - '(?P<keyword>tags) must be specified as a (?P<type>list)'
    - 'the field ''(?P<keyword>\w+)'' has an invalid type \(.*\), and could not be converted to a (?P<type>\w+) type'
    - 'Complex (?P<keyword>args) (?:containing variables cannot use bare variables|must be a (?P<type>dictionary))'
    - 'The value of the task `(?P<keyword>args)` keyword is invalid'
    - 'The field ''(?P<keyword>module_defaults)'' is supposed to be a (?P<type>dictionary)'
    - 'Invalid `?(?P<keyword>vars_files)`? (?:entry found|value of type)'
unless:
  # There a filter failed while the arguments were rendered.
  - pattern: 'the field ''args'' has an invalid value'
values:
  given: {pattern: ['has an invalid value \((.*?)\), and could', 'The value ''(.*?)'' could not be converted']}
cause: >-
  The value of `%{keyword}` is not %{?type:a valid %{type}}%{!type:of the type that it takes}. Often
  a variable's name is given without `{{ }}`, or a list or mapping stands where one value belongs.
fix:
  - do: >-
      Correct the value. Only conditions such as `when` take bare expressions; other keywords need
      braces:
    yaml: |
      %{keyword}: "{{ my_variable }}"
causes:
  - when: {pattern: 'but the item ''(?P<entry>.*)'' is a <\w+ ''(?P<got>[\w.]+)''|items must be of type .*, not ''(?P<got>\w+)'''}
    confidence: medium
    cause: >-
      `%{keyword}` takes a list of names, and %{?entry:`%{entry}`}%{!entry:one entry} is of type %{got}.
    fix:
      - do: >-
          Write a name that `%{keyword}` knows in its place. Quote one that looks like a number or holds a
          colon.
  - when: {value: {keyword: '^port$', given: '^\d+\.\d+\.\d+\.\d+(?::\d+)?$|^[a-z][\w.-]*\.(?:com|net|org|io|local|lan|internal)$'}}
    title: An address is set as the port
    cause: The address `%{given}` is set as the port, in `ansible_port` or `port`, where only a number belongs.
    fix:
      - do: 'Put it in `ansible_host`, and give `ansible_port` the number or leave it out:'
        code: |
          web1 ansible_host=192.0.2.10 ansible_port=22
  - when: {value: {keyword: '^become$', given: '^(?:sudo|su|doas|runas|enable)$'}}
    cause: '`become` is only a switch, and is set to the method `%{given}`.'
    fix:
      - do: 'Write:'
        yaml: |
          become: true
          become_method: %{given}
  - when: {value: {keyword: '^become$', given: '^[a-z][a-z0-9-]*$'}}
    unless: {value: {given: '^(?:t[a-z]{2,4}e?|y[a-z]{1,3}|f[a-z]{3,4}|none)$'}}
    confidence: medium
    title: A user is set as become
    cause: '`become` (or `ansible_become`) is only a switch, and is set to `%{given}`, which reads like a user''s name.'
    fix:
      - do: 'Name the user in `become_user`:'
        yaml: |
          become: true
          become_user: %{given}
  - when: {value: {type: '^bool$', given: '^[\x27\x22]?(?:true|false|yes|no)[^a-z0-9_]'}}
    confidence: medium
    cause: >-
      `%{keyword}` is `%{given}`: a boolean with other text stuck to it. In an INI inventory, a comma, a second setting
      or a comment on that line becomes part of the value.
    fix:
      - do: Leave only `true` or `false` there, and give each other setting or comment a line of its own.
  - when: {value: {keyword: '^(?:delay|timeout|async|async_val|poll)$', given: '^\d+ ?(?:s|m|h|ms|secs?|seconds?|mins?|minutes?)$'}}
    cause: '`%{keyword}` takes a plain number of seconds, and `%{given}` has a unit.'
    fix:
      - do: Write the number of seconds alone.
  - when: {value: {type: '^(?:int|float)$', given: '^\d+[ ,;#]'}}
    confidence: medium
    cause: >-
      `%{keyword}` is `%{given}`: a number with other text after it. In ansible.cfg or an INI inventory's `:vars`, the
      rest of the line becomes part of the value.
    fix:
      - do: Leave only the number, and give each other setting or comment a line of its own.
  - when: {pattern: 'invalid value \(\), and could|The value '''' could not be converted'}
    cause: '`%{keyword}` is empty, because the variable, lookup or `-e` value that feeds it is blank.'
    fix:
      - do: 'Set that variable, or leave the keyword out when it is empty:'
        yaml: |
          %{keyword}: "{{ my_value | default(omit, true) }}"
  - when: {value: {type: '^(?:bool|int|float)$', given: '^(?:not )?[a-z]\w*[_.]\w[\w.]*(?: .*)?$|^[\w.]+ (?:[=!<>]=|is |in )'}}
    confidence: medium
    cause: '`%{keyword}` got the text `%{given}`. Unlike `when`, it evaluates a variable or expression only inside `{{ }}`.'
    fix:
      - do: 'Put it in braces:'
        yaml: |
          %{keyword}: "{{ THE_EXPRESSION }}"
  - when: {pattern: 'supposed to be a string type.*(?:Sequence|list)', value: {keyword: '^delegate_to$'}}
    cause: '`delegate_to` takes one host, and got a list.'
    fix:
      - do: 'Loop over the hosts:'
        yaml: |
          delegate_to: "{{ item }}"
          loop: "{{ groups['GROUP'] }}"
references:
  - https://github.com/ansible/ansible/blob/v2.14.18/lib/ansible/playbook/base.py
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/playbook/base.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      ERROR! tags must be specified as a list

      The error appears to be in '/home/ci/project/p/tags.yml': line 5, column 13, but may
      be elsewhere in the file depending on the exact syntax problem.

      The offending line appears to be:

          - debug:
            tags: {a: 1}
                  ^ here
  - recorded: ansible-core 2.14.18
    log: |
      ERROR! the field 'delegate_to' has an invalid type (<class 'list'>), and could not be converted to a string type.

      The error appears to be in '/home/ci/project/l_deleg.yml': line 4, column 5, but may
      be elsewhere in the file depending on the exact syntax problem.

      The offending line appears to be:

        tasks:
        - {ping: {}, delegate_to: "{{ ['localhost'] }}"}
          ^ here
      We could be wrong, but this one looks like it might be an issue with
      missing quotes. Always quote template expression brackets when they
      start a value. For instance:

          with_items:
            - {{ foo }}

      Should be written as:

          with_items:
            - "{{ foo }}"
  - recorded: ansible-core 2.20.3
    log: |
      [ERROR]: The value of the task `args` keyword is invalid.
      Origin: /home/ci/project/l_argsstr.yml:4:29

      2   gather_facts: false
      3   tasks:
      4   - {command: "true", args: chdir=/tmp}
                                    ^ column 29

      A mapping or template which resolves to a mapping is required.
  - source: ansible-core 2.20.3, lib/ansible/playbook/base.py
    log: |
      [ERROR]: Keyword 'hosts' items must be of type 'str', not 'dict'.
  - source: ansible-core 2.20.3, lib/ansible/vars/manager.py
    log: |
      [ERROR]: Invalid `vars_files` value of type 'dict'.
  - source: ansible-core 2.14.18, lib/ansible/parsing/mod_args.py
    log: |
      ERROR! Complex args containing variables cannot use bare variables (without Jinja2 delimiters)
  - recorded: ansible-core 2.14.18
    log: |
      ERROR! The field 'module_defaults' is supposed to be a dictionary or list of dictionaries, the keys of which must be static action, module, or group names. Only the values may contain templates. For example: {'ping': "{{ ping_defaults }}"}
  - recorded: ansible-core 2.14.18
    log: |
      ERROR! The field 'become_user' is supposed to be a string type, however the incoming data structure is a <class 'ansible.parsing.yaml.objects.AnsibleSequence'>
  - source: ansible-core 2.14.18, lib/ansible/playbook/base.py
    log: |
      ERROR! the field 'hosts' should be a list of (<class 'str'>,), but the item '{'web': None}' is a <class 'dict'>
  - reported: https://github.com/ansible/ansible/commit/2603604fd64f3a811c1d423548cfc3239947754a
    log: |
      ERROR! the field 'gather_subset' should be a list of (<class 'str'>,), but the item '42' is a <class 'int'>
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"msg": "the field 'port' has an invalid value (192.0.2.1), and could not be converted to an int.The error was: invalid literal for int() with base 10: '192.0.2.1'"}
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "Task failed: Error processing keyword 'become': The value 'root' could not be converted to 'bool'."}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"msg": "the field 'delay' has an invalid value (10s), and could not be converted to an int.The error was: invalid literal for int() with base 10: '10s'"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"msg": "the field 'retries' has an invalid value ({{ n }}), and could not be converted to an int.The error was: invalid literal for int() with base 10: ''"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"msg": "the field 'ignore_errors' has an invalid value (ansible_check_mode), and could not be converted to an bool.The error was: The value 'ansible_check_mode' is not a valid boolean.  Valid booleans include: 0, 1, 'y', 'no', 'off', 'yes', '0', 'true', 'on', 'f', 'n', 't', '1', 'false'"}
  - recorded: ansible-core 2.14.18
    log: |
      ERROR! The field 'delegate_to' is supposed to be a string type, however the incoming data structure is a <class 'ansible.parsing.yaml.objects.AnsibleSequence'>
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"msg": "the field 'become' has an invalid value (sudo), and could not be converted to an bool.The error was: The value 'sudo' is not a valid boolean.  Valid booleans include: 'yes', 1, '0', 0, 'no', 'off', 'n', 't', 'true', 'false', 'on', 'y', 'f', '1'. The value 'sudo' is not a valid boolean.  Valid booleans include: 'yes', 1, '0', 0, 'no', 'off', 'n', 't', 'true', 'false', 'on', 'y', 'f', '1'"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"msg": "the field 'become' has an invalid value (true, user), and could not be converted to an bool.The error was: The value 'true, user' is not a valid boolean.  Valid booleans include: 0, 1, 'on', 'f', 'yes', '1', '0', 'false', 'n', 't', 'y', 'off', 'no', 'true'. The value 'true, user' is not a valid boolean.  Valid booleans include: 0, 1, 'on', 'f', 'yes', '1', '0', 'false', 'n', 't', 'y', 'off', 'no', 'true'"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"msg": "the field 'delay' has an invalid value (5 #wait), and could not be converted to an int.The error was: invalid literal for int() with base 10: '5 #wait'\n\nThe error appears to be in '/home/ci/project/site.yml': line 4, column 5, but may\nbe elsewhere in the file depending on the exact syntax problem.\n\nThe offending line appears to be:\n\n  tasks:\n  - debug: null\n    ^ here\n"}
near_misses:
  - like: parameter-wrong-type
  - like: task-arguments-not-rendered
proof:
  broken:
    playbook: |
      - hosts: localhost
        gather_facts: false
        vars:
          use_sudo: false
        tasks:
          - debug:
            become: use_sudo
  fixed:
    playbook: |
      - hosts: localhost
        gather_facts: false
        vars:
          use_sudo: false
        tasks:
          - debug:
            become: "{{ use_sudo }}"
proof_runs:
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that
      the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [debug] *******************************************************************
      fatal: [localhost]: FAILED! => {"msg": "the field 'become' has an invalid value (use_sudo), and could not be converted to an bool.The error was: The value 'use_sudo' is not a valid boolean.  Valid booleans include: 0, 1, 'off', 'y', 'yes', '0', 'true', 'false', 'n', 'no', 't', 'f', 'on', '1'. The value 'use_sudo' is not a valid boolean.  Valid booleans include: 0, 1, 'off', 'y', 'yes', '0', 'true', 'false', 'n', 'no', 't', 'f', 'on', '1'"}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
  - recorded: ansible-core 2.20.3
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [debug] *******************************************************************
      [ERROR]: Task failed: Error processing keyword 'become': The value 'use_sudo' could not be converted to 'bool'.

      Task failed.
      Origin: /home/ci/project/site.yml:6:7

      4     use_sudo: false
      5   tasks:
      6     - debug:
              ^ column 7

      <<< caused by >>>

      Error processing keyword 'become'.
      Origin: /home/ci/project/site.yml:7:15

      5   tasks:
      6     - debug:
      7       become: use_sudo
                      ^ column 15

      <<< caused by >>>

      The value 'use_sudo' could not be converted to 'bool'.
      Origin: /home/ci/project/site.yml:7:15

      5   tasks:
      6     - debug:
      7       become: use_sudo
                      ^ column 15

      fatal: [localhost]: FAILED! => {"msg": "Task failed: Error processing keyword 'become': The value 'use_sudo' could not be converted to 'bool'."}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
