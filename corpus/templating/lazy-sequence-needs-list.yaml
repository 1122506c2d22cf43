schema: 1
id: lazy-sequence-needs-list
title: A generator or dictionary view is used where a list is needed
confidence: high
match:
  pattern:
    - 'cannot represent an object'', <?(?P<type>dict_keys|dict_values|dict_items|generator)\b'
    - '(?P<type>dict_keys|dict_values|dict_items|generator) object''? has no element'
    - 'object of type ''(?P<type>generator)'' has no len'
    - 'unsupported operand type\(s\) for \+: (?:''\w+'' and )?''(?P<type>dict_keys|dict_values|generator)'''
    - 'can only concatenate list \(not "(?P<type>dict_keys|dict_values|generator)"\) to list'
    - 'requires a list, got this instead: (?:<)?(?P<type>dict_keys|dict_values|generator)'
    - 'requires a list, got this instead: <(?P<type>zip|itertools\.\w+) object at'
also:
  - pattern: 'templat|conditional|undefined|loop|has no element|to_(?:nice_)?yaml'
cause: >-
  The expression yields a %{type}, which cannot be indexed, counted or added like a list. `.keys()`
  and `.values()` do so on Python 3, and `map`, `select` and `zip` do before Ansible 2.10.
fix:
  - do: 'Add `| list` right after that step:'
    code: |
      {{ (my_dict.keys() | list)[0] }}
references:
  - https://github.com/ansible/ansible/blob/v2.10.0/lib/ansible/template/__init__.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"msg": "The task includes an option with an undefined variable. The error was: dict_keys object has no element 0. dict_keys object has no element 0\n\nThe error appears to be in '/home/ci/project/site.yml': line 166, column 5, but may\nbe elsewhere in the file depending on the exact syntax problem.\n\nThe offending line appears to be:\n\n    ignore_errors: true\n  - name: d.keys()[0]\n    ^ here\n"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"msg": "Unexpected templating type error occurred on ({{ d.keys() + l }}): unsupported operand type(s) for +: 'dict_keys' and 'list'. unsupported operand type(s) for +: 'dict_keys' and 'list'"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"msg": "Unexpected templating type error occurred on ({{ [1] + cfg.keys() }}): can only concatenate list (not \"dict_keys\") to list"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"msg": "to_yaml - ('cannot represent an object', dict_keys(['items', 'keys', 'values']))"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"msg": "to_yaml - ('cannot represent an object', dict_items([('a', 1)])). ('cannot represent an object', dict_items([('a', 1)]))"}
  - recorded: ansible 2.9.27, Python 3.8.18
    log: |
      PLAY [localhost] ***************************************************************

      TASK [debug] *******************************************************************
      fatal: [localhost]: FAILED! => {"msg": "Unexpected templating type error occurred on ({{ [1, 2] | select('odd') | length }}): object of type 'generator' has no len()"}
  - recorded: ansible 2.9.27, Python 3.8.18
    log: |
      PLAY [localhost] ***************************************************************

      TASK [debug] *******************************************************************
      fatal: [localhost]: FAILED! => {"msg": "Invalid data passed to 'loop', it requires a list, got this instead: dict_keys(['a']). Hint: If you passed a list/dict of just one element, try adding wantlist=True to your lookup invocation or use q/query instead of lookup."}
  - reported: https://github.com/stackhpc/stackhpc-kayobe-config/commit/59f76c54982af46012e21c7fca0f886bd15e54fb
    log: |
      fatal: [web1]: FAILED! => {"msg": "Invalid data passed to 'loop', it requires a list, got this instead: <zip object at 0x7fd3513eae08>. Hint: If you passed a list/dict of just one element, try adding wantlist=True to your lookup invocation or use q/query instead of lookup."}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"msg": "The task includes an option with an undefined variable. The error was: dict_items object has no element 0. dict_items object has no element 0"}
near_misses:
  - like: list-element-missing
  - like: dict-method-hides-key
