schema: 1
id: loop-needs-list
title: loop was given something that is not a list
confidence: medium
match:
  pattern:
    - 'Invalid data passed to [''‘]loop[''’], it requires a list, got this instead: (?P<value>.{0,80})'
    - 'The `loop` value must resolve to a ''list'', not ''(?P<type>\w+)'''
unless:
  # These have more exact entries.
  - pattern: 'got this instead: (?:<built-in method|<generator|dict_keys|dict_values)'
cause: >-
  `loop` takes only a list, and got %{?type:a value of type %{type}}%{!type:something else}. Most often that
  is text, from `lookup()` or from a template that only looks like a list.
fix:
  - do: 'Use the form that fits:'
    code: |
      loop: "{{ my_list }}"
      loop: "{{ my_dict | dict2items }}"
      loop: "{{ query('fileglob', '*.conf') }}"
      loop: "{{ maybe_empty | default([], true) }}"
  - do: >-
      Since ansible-core 2.19 a template that prints `[...]` stays text: build the list with
      filters, or add `| from_yaml`.
causes:
  - when: {pattern: 'got this instead: \[(?s:.*)\] ?\+ ?\['}
    cause: >-
      `loop` got text, because two lists are joined outside the braces, as in `{{ a }} + {{ b }}`.
      ansible-core 2.13 stopped evaluating that.
    fix:
      - do: 'Join them in one expression, where the variable is defined, or upgrade the role:'
        yaml: |
          my_list: "{{ a + b }}"
  - when: {value: {value: '^[\x22\x27]\[.*\][\x22\x27]'}}
    cause: >-
      `loop` got a list with quotes around it, which is text. The quotes are part of the template that builds it, as
      happens inside a `|` or `>` block.
    fix:
      - do: Remove the quotes around `{{ }}` in that block, and start it with `>-`.
  - when: [{value: {value: '^\{[^{%]'}}, {value: {type: dict}}]
    confidence: medium
    cause: '`loop` takes only a list, and got a dictionary.'
    fix:
      - do: >-
          Loop over its pairs, as `item.key` and `item.value`, or write the variable as a list, with a dash
          before each entry:
        yaml: |
          loop: "{{ my_dict | dict2items }}"
      - do: If it is a registered result, loop over its `results`, `files` or `stdout_lines`.
  - when: {pattern: 'got this instead: (?:None)?\. Hint|not ''NoneType'''}
    cause: '`loop` takes only a list, and its variable is empty or null.'
    fix:
      - do: 'Set the variable to a list, `[]` if there is nothing to do, or allow for that:'
        yaml: |
          loop: "{{ maybe_empty | default([], true) }}"
  - when: {value: {value: '^(?P<name>[a-z_]\w*)\. Hint'}}
    confidence: medium
    cause: '`loop` takes only a list, and got the single word `%{name}`.'
    fix:
      - do: >-
          If that is a variable's name, put it in braces; if it is the one item, write `[%{name}]` where it is
          set:
        yaml: |
          loop: "{{ my_list }}"
  - when: {value: {value: '^(?P<single>[^\s\[{<(]+)\. Hint'}}
    cause: '`loop` takes only a list, and got the single value `%{single}`.'
    fix:
      - do: 'Make it a list where it is set: `[%{single}]` for a plain value, `stdout_lines` in place of `stdout`, or `query()` in place of `lookup()`.'
probes:
  - ask: glued-value
  - ask: built-as-text
  - ask: bare-loop
  - ask: wrong-type
    with: {wanted: list}
references:
  - https://github.com/ansible/ansible/blob/v2.14.18/lib/ansible/executor/task_executor.py
  - https://github.com/ansible/ansible-documentation/blob/03a97a2af2400ad313a8a5bc394167b3f1ee1e93/docs/docsite/rst/porting_guides/porting_guide_core_2.19.rst
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"msg": "Invalid data passed to 'loop', it requires a list, got this instead: packages. Hint: If you passed a list/dict of just one element, try adding wantlist=True to your lookup invocation or use q/query instead of lookup."}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"msg": "Invalid data passed to 'loop', it requires a list, got this instead: None. Hint: If you passed a list/dict of just one element, try adding wantlist=True to your lookup invocation or use q/query instead of lookup."}
  - reported: https://github.com/Xilonz/trellis-backup-role/issues/42
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Invalid data passed to 'loop', it requires a list, got this instead: [{'name': 'example.com_uploads'}] + [{'name': 'example.com_database'}]. Hint: If you passed a list/dict of just one element, try adding wantlist=True to your lookup invocation or use q/query instead of lookup."}
  - reported: https://github.com/samdoran/ansible-role-pgsql-replication/issues/8
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Invalid data passed to 'loop', it requires a list, got this instead: 192.0.2.148. Hint: If you passed a list/dict of just one element, try adding wantlist=True to your lookup invocation or use q/query instead of lookup."}
  - recorded: ansible-core 2.14.18
    log: |
      TASK [debug] ***
      fatal: [localhost]: FAILED! => {"msg": "Invalid data passed to 'loop', it requires a list, got this instead: \"[1]\"\n. Hint: If you passed a list/dict of just one element, try adding wantlist=True to your lookup invocation or use q/query instead of lookup."}
near_misses:
  - like: dictionary-expected
  - like: dict-method-hides-key
proof:
  broken:
    playbook: |
      - hosts: localhost
        gather_facts: false
        vars:
          ports: {http: 80}
        tasks:
          - debug:
            loop: "{{ ports }}"
  fixed:
    playbook: |
      - hosts: localhost
        gather_facts: false
        vars:
          ports: {http: 80}
        tasks:
          - debug:
            loop: "{{ ports | dict2items }}"
proof_runs:
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that
      the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [debug] *******************************************************************
      fatal: [localhost]: FAILED! => {"msg": "Invalid data passed to 'loop', it requires a list, got this instead: {'http': 80}. Hint: If you passed a list/dict of just one element, try adding wantlist=True to your lookup invocation or use q/query instead of lookup."}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
  - recorded: ansible-core 2.20.3
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [debug] *******************************************************************
      [ERROR]: The `loop` value must resolve to a 'list', not 'dict'.
      Origin: /home/ci/project/site.yml:7:13

      5   tasks:
      6     - debug:
      7       loop: "{{ ports }}"
                    ^ column 13

      Provide a list of items/templates, or a template resolving to a list.

      fatal: [localhost]: FAILED! => {"msg": "The `loop` value must resolve to a 'list', not 'dict'."}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
