schema: 1
id: dict-used-as-text-or-list
title: A dictionary is used as if it were text or a list
confidence: medium
match:
  pattern:
    - '(?:dict object''?|of type ''dict'') has no attribute u?''(?P<key>split|splitlines|strip|startswith|endswith|lower|upper|find|replace)'''
    - '(?:dict object''?|of type ''dict'') has no attribute u?''(?P<key>(?P<adds>append|extend|add|push|insert))'''
    - '(?:dict object''?|of type ''dict'') has no attribute u?''(?P<key>(?P<counts>length))'''
unless:
  # The module failed first, and `failed_when` or `changed_when` then tripped over its result.
  - jq: '([.failed_when_result, .changed_when_result] | any(type == "string")) and (.msg // "" | tostring | . != "" and (test("attribute|Action failed: Unknown error") | not))'
  # In a loop over a dictionary or over results, the key is read at the wrong depth.
  - value: {item: '^\{u?''key'': |''ansible_loop_var'': |skipped\W+true'}
  # Those are an entry's own keys.
  - {value: {key: '^(?:append|extend|add|push|insert|replace)$'}, jq: '"\($source_line) \(.msg)" | test("\\bitem\\." + $key)'}
cause: '`.%{key}()` works on text, and the value is a dictionary. Most likely it is a whole registered result.'
fix:
  - do: Take the field first, as in `result.stdout.%{key}(...)`. If it is your own variable, set it to a string.
causes:
  - when: {value: {adds: .}}
    confidence: medium
    cause: '`.%{key}()` adds to a list, and the variable is a dictionary.'
    fix:
      - do: Start it as `[]` in place of `{}`, or add keys with `| combine({...})`.
  - when: {value: {counts: .}}
    confidence: medium
    cause: Jinja has no `.length` property, so it looks for a key of that name.
    fix:
      - do: Write `| length` to count. If you mean a key, add it to the dictionary.
probes:
  - {ask: omitted-key, with: {key: '%{key}'}}
  - {ask: stray-entry, with: {key: '%{key}'}}
  - ask: missing-key
    with: {key: "%{key}", in: dictionary}
references:
  - https://github.com/ansible/ansible/blob/v2.14.18/lib/ansible/template/__init__.py
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/_internal/_templating/_jinja_bits.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"msg": "The task includes an option with an undefined variable. The error was: 'dict object' has no attribute 'split'. 'dict object' has no attribute 'split'"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"msg": "The conditional check 'd.length > 0' failed. The error was: error while evaluating conditional (d.length > 0): 'dict object' has no attribute 'length'. 'dict object' has no attribute 'length'"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"msg": "The task includes an option with an undefined variable. The error was: 'dict object' has no attribute 'append'. 'dict object' has no attribute 'append'\n\nThe error appears to be in '/home/ci/project/site.yml': line 24, column 7, but may\nbe elsewhere in the file depending on the exact syntax problem.\n\nThe offending line appears to be:\n\n\n    - debug:\n      ^ here\n"}
near_misses:
  - like: dict-missing-key
