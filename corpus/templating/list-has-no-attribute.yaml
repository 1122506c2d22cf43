schema: 1
id: list-has-no-attribute
title: A list is used as if it were a dictionary
confidence: medium
match:
  pattern:
    - '(?:list|tuple|AnsibleSequence) object'' has no attribute u?''(?P<key>[^'']+)'''
    - 'object of type ''list'' has no attribute ''(?P<key>[^'']+)'''
values:
  text_method: {pattern: '^(split|strip|replace|lower|upper|startswith|endswith)$', in: key}
  dict_method: {pattern: '^(items|iteritems|keys|values|get)$', in: key}
cause: >-
  An expression reads `.%{key}` from a list, where it expects %{?text_method:a string}%{!text_method:a
  dictionary}. %{!text_method:Most often the variable is written with leading dashes; otherwise the
  expression lacks an index or a loop.}
fix:
  - do: '`.%{key}()` needs a dictionary: write the variable as `key: value` pairs, and `{}` rather than `[]` when empty.'
    if: dict_method
  - do: '`.%{key}()` works on text: set the variable to a string, or drop the call if it is a list already.'
    if: text_method
  - do: >-
      If it should be a dictionary, remove the `- ` before its keys; in a `loop`, remove the one before `"{{ my_list }}"`. Check the role's README: an
      upgrade may have changed the variable's shape.
  - do: 'If it is meant to be a list, take one entry, or the field of every entry:'
    code: |
      {{ my_list[0].%{key} }}
      {{ my_list | map(attribute='%{key}') | list }}
    language: jinja
causes:
  - when: {value: {key: '^(?:join|first|last|unique|sum|push)$'}}
    confidence: medium
    cause: A list has no `.%{key}` in Jinja, which does that with a filter or an operator.
    fix:
      - do: Write `my_list | join(',')`, `| first`, `| last`, `| unique` or `| sum`, and add an entry with `my_list + [entry]`.
  - when: {value: {key: '^ansible_\w+$|^inventory_hostname$'}}
    unless: {value: {key: '^ansible_(?:facts|job_id|loop_var)$'}} # fields of results
    confidence: medium
    title: A host's variable is read from a group
    cause: '`.%{key}` is read from a list, most likely a group. That holds only names; their variables are in `hostvars`.'
    fix:
      - do: Write `groups['NAME'] | map('extract', hostvars, '%{key}') | list`, or `hostvars[groups['NAME'][0]].%{key}` for the first.
  - when: {value: {item: '^\[', source_line: '\bitem\.[a-z]'}}
    confidence: medium
    title: The loop's item is itself a list
    cause: '`item` is a whole list here, so it has no `%{key}`. The `loop` has a `- ` before a variable that is a list already, or it gives pairs.'
    fix:
      - do: 'Write `loop: "{{ my_list }}"`, with no dash; `loop` does not flatten as `with_items` did. For pairs, read `item.0.%{key}` or `item.1.%{key}`.'
  - when: {value: {key: '^(?:stdout|stdout_lines|stderr|rc|stat|results)$'}}
    confidence: medium
    title: A list is used as if it were a registered result
    cause: >-
      An expression reads `.%{key}` as from a registered result, and the value is a plain list. The variable is already the list that is
      wanted, or it is the `.results` of a task that looped.
    fix:
      - do: Drop `.%{key}` if the list is what you need, or upgrade the role. After a loop, read `item.%{key}` while looping over `.results`.
  - when: {value: {key: '^-?\d+$'}}
    title: A list is indexed with text
    cause: The index is the text `'%{key}'`, and a list takes only a number. A value from `{{ }}`, `with_sequence`, `-e` or a command is text.
    fix:
      - do: Convert it, as in `my_list[position | int]`, or remove the quotes around the number.
  - when: {value: {key: '^(?:length|len|contains|includes)$'}}
    cause: A list has no `.%{key}` in Jinja, which counts with a filter and searches with `in`.
    fix:
      - do: Write `my_list | length` or `value in my_list`.
  - when: {value: {key: '^(?:path|id|\w+_id|(?:public|private)_ip\w*|metadata|status|spec)$'}}
    confidence: medium
    title: A field is read from a whole list of matches
    cause: '`.%{key}` is read from a list instead of one of its entries. Most likely that is what a search or query returned, which is a list even for one match.'
    fix:
      - do: Take one entry with `[0].%{key}`, loop over the list, or collect them with `| map(attribute='%{key}')`. In a `loop`, give the list itself, with no `- ` before it.
      - do: If it is your own variable and should be a dictionary, remove the `- ` before its keys.
probes:
  - {ask: stray-entry, with: {key: '%{key}'}}
  - ask: missing-key
    with: {key: "%{key}", in: other}
references:
  - https://github.com/ansible/ansible/blob/v2.14.18/lib/ansible/template/__init__.py
examples:
  - reported: https://github.com/ansible-lockdown/RHEL7-CIS/issues/156
    log: |
      fatal: [web1]: FAILED! => {"msg": "'list object' has no attribute 'stdout_lines'"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"msg": "The task includes an option with an undefined variable. The error was: 'list object' has no attribute '0'. 'list object' has no attribute '0'"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"msg": "The conditional check 'users.length > 0' failed. The error was: error while evaluating conditional (users.length > 0): 'list object' has no attribute 'length'. 'list object' has no attribute 'length'"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"msg": "The task includes an option with an undefined variable. The error was: 'list object' has no attribute 'path'. 'list object' has no attribute 'path'"}
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [web1]: FAILED! => {"msg": "Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': object of type 'list' has no attribute 'join'"}
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [web1]: FAILED! => {"msg": "Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': object of type 'list' has no attribute 'ansible_host'"}
  - recorded: ansible-core 2.20.3
    log: |
      [ERROR]: Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': object of type 'list' has no attribute 'name'
      Origin: /home/ci/project/site.yml:526:14

      524
      525     - debug:
      526         msg: "{{ item.name }}"
                       ^ column 14

      failed: [web1] (item=[{'name': 'ann'}, {'name': 'bob'}]) => {"msg": "Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': object of type 'list' has no attribute 'name'"}
near_misses:
  - like: dict-missing-key
proof:
  broken:
    playbook: |
      - hosts: localhost
        gather_facts: false
        vars:
          users: [{name: alice}]
        tasks:
          - debug:
              msg: "{{ users.name }}"
  fixed:
    playbook: |
      - hosts: localhost
        gather_facts: false
        vars:
          users: [{name: alice}]
        tasks:
          - debug:
              msg: "{{ users[0].name }}"
proof_runs:
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that
      the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [debug] *******************************************************************
      fatal: [localhost]: FAILED! => {"msg": "The task includes an option with an undefined variable. The error was: 'list object' has no attribute 'name'. 'list object' has no attribute 'name'\n\nThe error appears to be in '/home/ci/project/site.yml': line 6, column 7, but may\nbe elsewhere in the file depending on the exact syntax problem.\n\nThe offending line appears to be:\n\n  tasks:\n    - debug:\n      ^ here\n"}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
  - recorded: ansible-core 2.20.3
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [debug] *******************************************************************
      [ERROR]: Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': object of type 'list' has no attribute 'name'

      Task failed: Finalization of task args for 'ansible.builtin.debug' failed.
      Origin: /home/ci/project/site.yml:6:7

      4     users: [{name: alice}]
      5   tasks:
      6     - debug:
              ^ column 7

      <<< caused by >>>

      Error while resolving value for 'msg': object of type 'list' has no attribute 'name'
      Origin: /home/ci/project/site.yml:7:14

      5   tasks:
      6     - debug:
      7         msg: "{{ users.name }}"
                     ^ column 14

      fatal: [localhost]: FAILED! => {"msg": "Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': object of type 'list' has no attribute 'name'"}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
