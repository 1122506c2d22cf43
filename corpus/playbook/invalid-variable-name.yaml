schema: 1
id: invalid-variable-name
title: A variable's name is not allowed
confidence: high
match:
  pattern:
    - 'The variable name ''(?P<name>[^'']*)'' is not valid'
    - '''(?P<name>[^'']*)'' is not a valid variable name'
    - 'Invalid variable name (?:in ''register'' specified: )?''(?P<name>[^'']*)'''
cause: >-
  %{?name:`%{name}`}%{!name:An empty string} cannot be a variable's name. Names use letters, digits and underscores, do not
  start with a digit, and must not be a reserved word.
fix:
  - do: Rename it everywhere, for example `app_port` for `app-port`.
  - do: 'To set one key of a dictionary, use `combine` rather than a dotted name:'
    yaml: |
      app: "{{ app | combine({'port': 80}) }}"
causes:
  - when: {value: {name: '^[a-z_]\w*$'}}
    cause: '`%{name}` is a reserved word of Python or Jinja, so it cannot be a variable''s name.'
    fix:
      - do: >-
          Rename it everywhere, for example with the role's name as a prefix, or upgrade the role that uses
          it.
  - when: {text: '''register''', value: {name: '\{\{'}}
    cause: '`register` takes a fixed name, and does not evaluate `%{name}`.'
    fix:
      - do: >-
          Register one plain name; in a loop, each item's result is in its `.results`. For a computed name, copy it with
          `set_fact` afterwards.
references:
  - https://github.com/ansible/ansible/blob/v2.14.18/lib/ansible/plugins/action/set_fact.py
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/utils/vars.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that
      the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [set_fact] ****************************************************************
      An exception occurred during task execution. To see the full traceback, use -vvv. The error was: NoneType: None
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "The variable name 'app-port' is not valid. Variables must start with a letter or underscore character, and contain only letters, numbers and underscores."}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
  - recorded: ansible-core 2.20.3
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [set_fact] ****************************************************************
      [ERROR]: Task failed: Invalid variable name 'app-port'.

      Task failed.
      Origin: /home/ci/project/site.yml:4:7

      2   gather_facts: false
      3   tasks:
      4     - set_fact:
              ^ column 7

      <<< caused by >>>

      Invalid variable name 'app-port'.
      Origin: /home/ci/project/site.yml:5:9

      3   tasks:
      4     - set_fact:
      5         app-port: 8080
                ^ column 9

      Variable names must be strings starting with a letter or underscore character, and contain only letters, numbers and underscores.

      fatal: [localhost]: FAILED! => {"changed": false, "msg": "Task failed: Invalid variable name 'app-port'."}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
  - recorded: ansible-core 2.14.18
    log: |
      ERROR! Invalid variable name in vars specified for Play: 'a-b' is not a valid variable name

      The error appears to be in '/home/ci/project/p/varname.yml': line 3, column 9, but may
      be elsewhere in the file depending on the exact syntax problem.

      The offending line appears to be:

        gather_facts: false
        vars: {a-b: 1}
              ^ here
  - reported: https://github.com/kubernetes-sigs/image-builder/commit/3682bbeb03ddcce7d7902cf0a1b12dc741a54b8e
    log: |
      ERROR! Invalid variable name in 'register' specified: 'import'
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"msg": "Invalid variable name in 'register' specified: '{{ item }}_result'"}
near_misses:
  - like: vars-not-a-dictionary
proof:
  broken:
    playbook: |
      - hosts: localhost
        gather_facts: false
        tasks:
          - ansible.builtin.set_fact:
              app-port: 80
  fixed:
    playbook: |
      - hosts: localhost
        gather_facts: false
        tasks:
          - ansible.builtin.set_fact:
              app_port: 80
proof_runs:
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that
      the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [ansible.builtin.set_fact] ************************************************
      An exception occurred during task execution. To see the full traceback, use -vvv. The error was: NoneType: None
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "The variable name 'app-port' is not valid. Variables must start with a letter or underscore character, and contain only letters, numbers and underscores."}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
  - recorded: ansible-core 2.20.3
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [ansible.builtin.set_fact] ************************************************
      [ERROR]: Task failed: Invalid variable name 'app-port'.

      Task failed.
      Origin: /home/ci/project/site.yml:4:7

      2   gather_facts: false
      3   tasks:
      4     - ansible.builtin.set_fact:
              ^ column 7

      <<< caused by >>>

      Invalid variable name 'app-port'.
      Origin: /home/ci/project/site.yml:5:9

      3   tasks:
      4     - ansible.builtin.set_fact:
      5         app-port: 80
                ^ column 9

      Variable names must be strings starting with a letter or underscore character, and contain only letters, numbers and underscores.

      fatal: [localhost]: FAILED! => {"changed": false, "msg": "Task failed: Invalid variable name 'app-port'."}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
