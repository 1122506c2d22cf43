schema: 1
id: parameter-wrong-type
title: A parameter's value cannot be converted to the type that it needs
confidence: medium
match:
  pattern:
    - '(?:argument|option) ''?(?P<param>[\w-]+)''?(?: found in ''[^'']+''\.?)? is of type (?:<(?:class|type) '')?(?P<got>[\w.]+)(?:''>)?(?: found in ''[^'']+''\.?)? and we were unable to convert to (?P<wanted>\w+)'
    - 'argument for (?P<param>\w+) is of type (?P<got>[\w.\[\]]+) and we were unable to convert to (?P<wanted>\w+)'
    - 'Incorrect type for (?P<param>fail_msg|success_msg)(?: or msg)?, expected a (?P<wanted>string) or list and got <(?:class|type) ''(?P<got>[\w.]+)'''
    - 'Incorrect type for (?P<param>fail_msg|success_msg)(?: or msg)?, expected (?P<wanted>string) and got <(?:class|type) ''(?P<got>\w+)'''
cause: >-
  `%{param}` needs a value of type %{wanted}, and the %{got} that it got cannot be read as one. Most often
  the variable that supplies it has another shape than the module expects.
fix:
  - do: >-
      Give `%{param}` a valid %{wanted}. Print its value with `debug`: a variable's name without `{{ }}` is
      text, and dashes turn a mapping into a list.
  - do: >-
      If the task used to work, the module may have changed the type: see `ansible-doc
      %{module|MODULE}`.
causes:
  - when: {text: '''None'' is not a string and conversion is not allowed', pattern: 'is of type NoneType', value: {param: '^(?:block|content|line|replace|value|msg)$'}}
    confidence: medium
    title: An empty template gives null
    cause: >-
      `%{param}` is null. Most likely its template renders nothing, which gives null in ansible-core 2.19 where it gave
      an empty string, and 2.19.0 refuses that.
    fix:
      - do: 'Upgrade ansible-core, or make the value an empty string:'
        yaml: |
          %{param}: "{{ my_value | default('', true) }}"
      - do: If there is nothing to write, skip the task with `when`.
  - when: {pattern: 'expected string and got <\w+ ''list'}
    cause: The `assert` task gives its message as a list, and this old Ansible takes only a string there.
    fix:
      - do: Write the message as one string, or upgrade Ansible.
  - when: {text: "'None' is not a string and conversion is not allowed"}
    confidence: medium
    title: A newer Ansible refuses null for a string parameter
    cause: >-
      `%{param}` is null, which ansible-core 2.15 began to refuse for a string. The null comes from the role or the
      collection's own code, written for an older Ansible, or from a blank variable of yours.
    fix:
      - do: Give `%{param}` a value yourself, or upgrade the collection or role to a release that supports this ansible-core.
      - do: 'If your own task passes it, leave it out when it is empty:'
        yaml: |
          %{param}: "{{ my_value | default(omit, true) }}"
  - when:
      - {value: {got: '^NoneType$'}}
      - {pattern: 'The value \W\W is not a valid boolean|\W\x27\x27\W cannot be converted'}
    cause: >-
      `%{param}` needs a value of type %{wanted}, and is empty. The variable that supplies it is blank or
      null.
    fix:
      - do: 'Set that variable, or leave the parameter out when it is empty:'
        yaml: |
          %{param}: "{{ my_value | default(omit, true) }}"
  - when: {pattern: 'The value \W(?P<word>[^\x27"\n]+)\W is not a valid boolean', value: {param: '^(?:owner|group)$'}}
    confidence: medium
    cause: >-
      In this module, as in `synchronize`, `%{param}` is only a switch that keeps the source's own, and it got
      `%{word}`.
    fix:
      - do: 'Remove `%{param}`, and set it with a `file` task afterwards. For `synchronize`, rsync can do it:'
        yaml: |
          rsync_opts: ["--chown=USER:GROUP"]
  - when: {pattern: 'The value \W(?P<word>started|stopped|restarted|present|absent|enabled|disabled)\W is not a valid boolean'}
    cause: '`%{param}` is a switch, and got the word `%{word}` in place of true or false.'
    fix:
      - do: Write `true` or `false` for `%{param}`. If `%{word}` is meant for `state`, give that a line of its own.
  - when: {pattern: 'The value \W(?P<word>[^\x27"\n]+)\W is not a valid boolean'}
    cause: '`%{param}` is a switch, and got `%{word}` in place of true or false.'
    fix:
      - do: >-
          Set it, or the variable that feeds it, to `true` or `false`. An expression needs `{{ }}` around
          it.
      - do: >-
          If the task used to work, a newer version of the module changed the type: upgrade the role too.
  - when: {value: {got: 'dict|mapping', wanted: '^list$'}}
    cause: '`%{param}` takes a list, and got a single mapping.'
    fix:
      - do: Put a dash before the entry, even if it is the only one.
      - do: >-
          If the task used to work, a newer version of the module changed the type: upgrade the role too.
  - when: {value: {got: 'list|sequence', wanted: '^dict$'}}
    cause: '`%{param}` takes a mapping, and got a list.'
    fix:
      - do: 'Remove the dashes before its entries, and write each as `name: value`.'
probes:
  - ask: wrong-type
references:
  - https://github.com/ansible/ansible/blob/v2.9.27/lib/ansible/module_utils/basic.py
  - https://github.com/ansible/ansible/blob/v2.14.18/lib/ansible/module_utils/common/validation.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "argument 'headers' is of type <class 'str'> and we were unable to convert to dict: dictionary requested, could not parse JSON or key=value"}
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "Elements value for option 'status_code' is of type str and we were unable to convert to int: \"'a'\" cannot be converted to an int"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"msg": "Incorrect type for fail_msg or msg, expected a string or list and got <class 'dict'>"}
  - source: ansible-core 2.14.18, lib/ansible/module_utils/csharp/Ansible.Basic.cs
    log: |
      fatal: [web1]: FAILED! => {"msg": "argument for timeout is of type System.String and we were unable to convert to int: Input string was not in a correct format."}
  - reported: https://github.com/ansible/ansible/issues/78209
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "argument 'example_arg' is of type <class 'dict'> and we were unable to convert to list: <class 'dict'> cannot be converted to a list"}
  - recorded: ansible-core 2.14.18
    log: |
      TASK [file] ********************************************************************
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "argument 'recurse' is of type <class 'str'> and we were unable to convert to bool: The value '' is not a valid boolean.  Valid booleans include: 0, 1, 'no', 'yes', 't', '1', 'f', '0', 'y', 'off', 'false', 'true', 'n', 'on'"}
  - recorded: ansible-core 2.14.18
    log: |
      TASK [file] ********************************************************************
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "argument 'recurse' is of type <class 'str'> and we were unable to convert to bool: The value 'enabled' is not a valid boolean.  Valid booleans include: 'n', 1, 'y', 0, 'off', 'false', '0', 'f', 'on', 'true', '1', 'no', 'yes', 't'"}
  - recorded: ansible-core 2.14.18
    log: |
      TASK [uri] *********************************************************************
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "argument 'headers' is of type <class 'list'> and we were unable to convert to dict: <class 'list'> cannot be converted to a dict"}
  - reported: https://github.com/SphericalElephant/ansible-role-borgbackup/pull/14
    log: |
      fatal: [web1]: FAILED! => {"msg": "Incorrect type for fail_msg or msg, expected string and got <type 'list'>"}
  - recorded: ansible-core 2.20.3
    log: |
      TASK [stat] ***
      [WARNING]: Host 'localhost' is using the discovered Python interpreter at '/usr/bin/python3.11', but future installation of another Python interpreter could cause a different interpreter to be discovered. See https://docs.ansible.com/ansible-core/2.20/reference_appendices/interpreter_discovery.html for more information.
      [ERROR]: Task failed: Module failed: argument 'follow' is of type NoneType and we were unable to convert to bool: <class 'NoneType'> cannot be converted to a bool
      Origin: /home/ci/project/site.yml:4:7

      2   gather_facts: false
      3   tasks:
      4     - stat: {path: /, follow: null}
              ^ column 7

      fatal: [localhost]: FAILED! => {"ansible_facts": {"discovered_interpreter_python": "/usr/bin/python3.11"}, "changed": false, "msg": "argument 'follow' is of type NoneType and we were unable to convert to bool: <class 'NoneType'> cannot be converted to a bool"}
  - reported: https://github.com/aruba/aos-switch-ansible-collection/issues/77
    log: |
      fatal: [switch1]: FAILED! => changed=false
        msg: 'argument ''api_version'' is of type <class ''NoneType''> found in ''provider''. and we were unable to convert to str: ''None'' is not a string and conversion is not allowed'
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "argument 'owner' is of type <class 'str'> and we were unable to convert to bool: The value 'solr' is not a valid boolean.  Valid booleans include: 0, 1, 'y', 'n', 'off', 'f', 'true', 't', '1', 'false', 'no', '0', 'on', 'yes'"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "argument 'enabled' is of type <class 'str'> and we were unable to convert to bool: The value 'started' is not a valid boolean.  Valid booleans include: 0, 1, 'f', 'n', 'false', 'on', 't', 'off', '0', 'true', 'no', 'yes', '1', 'y'"}
near_misses:
  - like: yaml-unbalanced-quotes
proof:
  broken:
    playbook: |
      - hosts: localhost
        gather_facts: false
        vars:
          follow_links: true
        tasks:
          - stat:
              path: /tmp
              follow: follow_links
  fixed:
    playbook: |
      - hosts: localhost
        gather_facts: false
        vars:
          follow_links: true
        tasks:
          - stat:
              path: /tmp
              follow: "{{ follow_links }}"
proof_runs:
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that
      the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [stat] ********************************************************************
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "argument 'follow' is of type <class 'str'> and we were unable to convert to bool: The value 'follow_links' is not a valid boolean.  Valid booleans include: 0, 1, 'off', 'y', 'true', '0', 'false', 'f', 't', '1', 'yes', 'n', 'no', 'on'"}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
  - recorded: ansible-core 2.20.3
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [stat] ********************************************************************
      [ERROR]: Task failed: Module failed: argument 'follow' is of type str and we were unable to convert to bool: The value 'follow_links' is not a valid boolean. Valid booleans include: '0', 1, 'no', 'false', 0, 'on', 'n', 'y', 'true', 'off', 't', '1', 'f', 'yes'
      Origin: /home/ci/project/site.yml:6:7

      4     follow_links: true
      5   tasks:
      6     - stat:
              ^ column 7

      fatal: [localhost]: FAILED! => {"changed": false, "msg": "argument 'follow' is of type str and we were unable to convert to bool: The value 'follow_links' is not a valid boolean. Valid booleans include: '0', 1, 'no', 'false', 0, 'on', 'n', 'y', 'true', 'off', 't', '1', 'f', 'yes'"}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
