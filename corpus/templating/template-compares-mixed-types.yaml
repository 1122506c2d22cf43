schema: 1
id: template-compares-mixed-types
title: An expression compares text with a number
confidence: high
match:
  pattern: '''(?P<operator>[<>]=?)'' not supported between instances of ''(?P<left>\w+)'' and ''(?P<right>\w+)'''
also:
  - pattern: 'templating type error|rendering template|rendering expression|conditional|filter plugin'
unless:
  # The version test raises the same Python error for another reason.
  - pattern: 'Version comparison'
values:
  first:
    of: left
    table: &types {AnsibleUnicode: text, AnsibleUnsafeText: text, _AnsibleTaggedStr: text, str: text, unicode: text,
      NoneType: 'null', int: a number, _AnsibleTaggedInt: a number, float: a number, list: a list,
      _AnsibleLazyTemplateList: a list, dict: a dictionary, _AnsibleLazyTemplateDict: a dictionary}
    default: 'a value of type %{left}'
  second:
    of: right
    table: *types
    default: 'a value of type %{right}'
cause: >-
  `%{operator}` compares %{first} with %{second}, which Python 3 cannot order.
  Facts such as `ansible_distribution_major_version`, command output and `-e` values are strings.
fix:
  - do: If the expression is in a third-party role, it was written for Python 2, which allowed this; upgrade the role.
    when: {value: {role: '\.'}}
  - do: 'Convert the string (for a list, compare its `| length`):'
    yaml: |
      when: my_value | int >= 8
  - do: 'For dotted versions, use the version test:'
    yaml: |
      when: my_value is version('8.2', '>=')
causes:
  - when: {value: {first: '^a dictionary$', second: '^a dictionary$'}}
    title: Dictionaries are sorted without a key
    cause: An expression sorts or compares dictionaries, which have no order in Python 3.
    fix:
      - do: "Name the key to sort by: `sort(attribute='name')`."
  - when: {pattern: '\b(?P<result>\w+)\.rc ?[<>]', value: {first: '^null$'}}
    confidence: medium
    title: A command never started, so it has no exit status
    cause: >-
      `%{result}.rc` is null, so that command was never started, and the condition's error hides why. `command` and
      `shell` return that when they cannot enter the `chdir` folder.
    fix:
      - do: Read the `msg` of the task that registers `%{result}`, and create or correct its `chdir`. A default of 0 would only hide the failure.
  - when: [{value: {first: '^null$'}}, {value: {second: '^null$'}}]
    confidence: medium
    title: An expression compares with an empty value
    cause: One side of `%{operator}` is null. A variable has nothing after its colon, or a search or fact gave no value.
    fix:
      - do: Give that variable a value, or write `my_value | default(0, true)` if it may be empty.
  - when: {pattern: 'filter plugin ''[\w.]*\b(?:dictsort|sort|min|max|groupby)''|\| ?(?:dictsort|sort|min|max|groupby)\b'}
    title: A list that mixes numbers and text is sorted
    confidence: medium
    cause: A filter orders values of which one is %{first} and another %{second}. YAML reads an unquoted `10` as a number, and a quoted one as text.
    fix:
      - do: 'Give all the values (for `dictsort`, the keys) one type, by quoting them where they are set or converting them first:'
        code: |
          {{ my_list | map('string') | sort }}
  - when: {value: {first: '^a (?:list|dictionary)$', second: '^a number$'}}
    title: A list or dictionary is compared with a number
    cause: '`%{operator}` compares %{first} with a number. Python 2 allowed that, and Python 3 does not.'
    fix:
      - do: Compare its `| length` or, for a registered result, a field such as `.rc` or `.stdout | int`. For a third-party role, upgrade it.
probes:
  - ask: wrong-type
references:
  - https://github.com/ansible/ansible/blob/v2.14.18/lib/ansible/template/__init__.py
examples:
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [localhost]: FAILED! => {"msg": "Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': The filter plugin 'ansible.builtin.sort' failed: '<' not supported between instances of '_AnsibleLazyTemplateDict' and '_AnsibleLazyTemplateDict'"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"msg": "The conditional check 'n > 1' failed. The error was: Unexpected templating type error occurred on ({% if n > 1 %} True {% else %} False {% endif %}): '>' not supported between instances of 'NoneType' and 'int'. '>' not supported between instances of 'NoneType' and 'int'"}
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [localhost]: FAILED! => {"msg": "Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': The filter plugin 'ansible.builtin.sort' failed: '<' not supported between instances of 'str' and 'int'"}
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [localhost]: FAILED! => {"msg": "Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': Error rendering template: '>' not supported between instances of '_AnsibleTaggedInt' and 'NoneType'"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"msg": "The conditional check 'r.stdout_lines > 0' failed. The error was: Unexpected templating type error occurred on ({% if r.stdout_lines > 0 %} True {% else %} False {% endif %}): '>' not supported between instances of 'list' and 'int'. '>' not supported between instances of 'list' and 'int'"}
  - reported: https://github.com/Azure/sap-automation/issues/313
    log: |
      "The conditional check 'hana_installation.rc > 0' failed. The error was: Unexpected templating type error occurred on ({% if hana_installation.rc > 0 %} True {% else %} False {% endif %}): '>' not supported between instances of 'NoneType' and 'int'"}
near_misses:
  - like: version-comparison-failed
proof:
  broken:
    playbook: |
      - hosts: localhost
        gather_facts: false
        vars:
          major: "12"
        tasks:
          - debug:
            when: major >= 8
  fixed:
    playbook: |
      - hosts: localhost
        gather_facts: false
        vars:
          major: "12"
        tasks:
          - debug:
            when: major | int >= 8
proof_runs:
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that
      the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [debug] *******************************************************************
      fatal: [localhost]: FAILED! => {"msg": "The conditional check 'major >= 8' failed. The error was: Unexpected templating type error occurred on ({% if major >= 8 %} True {% else %} False {% endif %}): '>=' not supported between instances of 'AnsibleUnicode' and 'int'. '>=' not supported between instances of 'AnsibleUnicode' and 'int'\n\nThe error appears to be in '/home/ci/project/site.yml': line 6, column 7, but may\nbe elsewhere in the file depending on the exact syntax problem.\n\nThe offending line appears to be:\n\n  tasks:\n    - debug:\n      ^ here\n"}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
  - recorded: ansible-core 2.20.3
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [debug] *******************************************************************
      [ERROR]: Task failed: Error rendering expression: '>=' not supported between instances of '_AnsibleTaggedStr' and 'int'

      Task failed.
      Origin: /home/ci/project/site.yml:6:7

      4     major: "12"
      5   tasks:
      6     - debug:
              ^ column 7

      <<< caused by >>>

      Error rendering expression: '>=' not supported between instances of '_AnsibleTaggedStr' and 'int'
      Origin: /home/ci/project/site.yml:7:13

      5   tasks:
      6     - debug:
      7       when: major >= 8
                    ^ column 13

      fatal: [localhost]: FAILED! => {"msg": "Task failed: Error rendering expression: '>=' not supported between instances of '_AnsibleTaggedStr' and 'int'"}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
