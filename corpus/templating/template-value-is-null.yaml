schema: 1
id: template-value-is-null
title: A null or single value is used where a list or text is expected
confidence: medium
match:
  pattern:
    - 'object of type ''(?P<type>NoneType|\w*int|bool|\w*float)'' has no len\(\)'
    - '''(?P<type>NoneType|\w*int|bool)'' object is not (?:iterable|subscriptable)'
    - 'argument of type ''(?P<type>NoneType|\w*int|bool)'' is not (?:a container or )?iterable'
also:
  - pattern: 'templating type error|unexpected type error|rendering template|rendering expression|conditional|(?:filter|test) plugin'
values:
  expression: {pattern: '(?:error occurred on \(|conditional check '')(.{1,120}?)(?:\): |'' failed)'}
cause: >-
  %{?expression:`%{expression}`}%{!expression:An expression} counts, searches or loops over a value
  of type %{type}. A variable written with nothing after its colon is null (NoneType), and so is a
  `regex_search` or `json_query` that found nothing.
fix:
  - do: 'Give the variable a value of the right kind: `[]`, `{}` or `""` when it should be empty.'
  - do: 'Or handle null where it is used; `default` needs its second argument for that:'
    code: |
      {{ my_value | default([], true) | length }}
causes:
  - when: {value: {type: 'int|float', source_line: '(?P<counted>[\w.]+) ?\| ?length\b'}, text: has no len()}
    confidence: medium
    title: A number has no length
    cause: '`%{counted}` is a number, and `length` works only on text and lists.'
    fix:
      - do: Write `%{counted} | string | length`, or compare the number itself. If it should be a list, write it as one.
  - when: {value: {type: NoneType, source_line: 'regex_search\('}}
    confidence: medium
    title: A regex_search found no match
    cause: '`regex_search` found no match and gave null, which the next filter cannot use. The text that it searches is empty or has another format.'
    fix:
      - do: Print that text, and mend the command that gives it or the pattern. If no match is normal, put `| default([''], true)` after the search.
  - when: {value: {type: NoneType}, pattern: 'regex_search\([^\n]*(?:\| ?(?:first|last|list|join|length)|\[0\])'}
    confidence: medium
    title: A regex_search found no match
    cause: >-
      `regex_search` found no match and gave null, which the next filter cannot use. The text that it searches is empty, or has another
      format with this version or language of the program.
    fix:
      - do: Print that text, and mend the command that gives it or the pattern. If it belongs to a role, upgrade the role.
      - do: If no match is normal, put `| default([''], true)` after the search.
  - when: {value: {type: 'int|bool|float'}}
    confidence: medium
    title: A single value is given where a list or text is expected
    cause: >-
      %{?expression:`%{expression}`}%{!expression:An expression} counts, searches or loops over a number or boolean. Most likely a variable
      holds one bare value, such as `22` or `false`, where %{role|the task} expects a list or a string.
    fix:
      - do: Write the variable in the shape of its default, as a list (`[22]`, or `[]` for none) or in quotes.
probes:
  - ask: wrong-type
references:
  - https://github.com/ansible/ansible/blob/v2.14.18/lib/ansible/template/__init__.py
  - https://github.com/ansible/ansible-documentation/blob/03a97a2af2400ad313a8a5bc394167b3f1ee1e93/docs/docsite/rst/porting_guides/porting_guide_core_2.19.rst
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"msg": "Unexpected templating type error occurred on ({{ 'a' in none_v }}): argument of type 'NoneType' is not iterable. argument of type 'NoneType' is not iterable"}
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [localhost]: FAILED! => {"msg": "Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': The filter plugin 'ansible.builtin.first' failed: 'NoneType' object is not iterable"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"msg": "Unexpected templating type error occurred on ({{ p | join(',') }}): 'int' object is not iterable. 'int' object is not iterable"}
  - reported: https://github.com/yusefnapora/pixelbook-linux/issues/34
    log: |
      fatal: [web1]: FAILED! => {"msg": "Unexpected templating type error occurred on ({{ kpartx_output.stdout | regex_search(regexp, '\\\\1') | first }}): 'NoneType' object is not iterable"}
  - recorded: ansible-core 2.20.3
    log: |
      [ERROR]: Task failed: The filter plugin 'ansible.builtin.length' failed: object of type '_AnsibleTaggedInt' has no len()
      Origin: /home/ci/project/site.yml:267:13

      265
      266     - debug:
      267       when: port | length > 0
                      ^ column 13

      fatal: [web1]: FAILED! => {"msg": "Task failed: The filter plugin 'ansible.builtin.length' failed: object of type '_AnsibleTaggedInt' has no len()"}
  - recorded: ansible-core 2.20.3
    log: |
      [ERROR]: Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': The filter plugin 'ansible.builtin.first' failed: 'NoneType' object is not iterable
      Origin: /home/ci/project/site.yml:272:14

      270
      271     - debug:
      272         msg: "{{ word | regex_search('x(.)') | first }}"
                       ^ column 14

      fatal: [web1]: FAILED! => {"msg": "Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': The filter plugin 'ansible.builtin.first' failed: 'NoneType' object is not iterable"}
near_misses:
  - like: template-adds-mixed-types
  - like: dict-method-hides-key
proof:
  broken:
    playbook: |
      - hosts: localhost
        gather_facts: false
        vars:
          extra_packages:
        tasks:
          - debug:
              msg: "{{ extra_packages | length }}"
  fixed:
    playbook: |
      - hosts: localhost
        gather_facts: false
        vars:
          extra_packages: []
        tasks:
          - debug:
              msg: "{{ extra_packages | length }}"
proof_runs:
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that
      the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [debug] *******************************************************************
      fatal: [localhost]: FAILED! => {"msg": "Unexpected templating type error occurred on ({{ extra_packages | length }}): object of type 'NoneType' has no len(). object of type 'NoneType' has no len()"}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
  - recorded: ansible-core 2.20.3
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [debug] *******************************************************************
      [ERROR]: Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': The filter plugin 'ansible.builtin.length' failed: object of type 'NoneType' has no len()

      Task failed: Finalization of task args for 'ansible.builtin.debug' failed.
      Origin: /home/ci/project/site.yml:6:7

      4     extra_packages:
      5   tasks:
      6     - debug:
              ^ column 7

      <<< caused by >>>

      Error while resolving value for 'msg': The filter plugin 'ansible.builtin.length' failed: object of type 'NoneType' has no len()
      Origin: /home/ci/project/site.yml:7:14

      5   tasks:
      6     - debug:
      7         msg: "{{ extra_packages | length }}"
                     ^ column 14

      fatal: [localhost]: FAILED! => {"msg": "Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': The filter plugin 'ansible.builtin.length' failed: object of type 'NoneType' has no len()"}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
