schema: 1
id: dict-key-miswritten
title: A key is written so that Jinja looks for another
confidence: medium
match:
  pattern:
    - '(?:dict object''?|of type ''dict'') has no attribute u?''(?P<key>inventory_hostname(?:_short)?)'''
    - '(?:dict object''?|of type ''dict'') has no attribute u?''(?P<key>\{\{ ?(?P<inner>[\w.]+) ?\}\})'''
    - '(?:dict object''?|of type ''dict'') has no attribute u?''(?P<key>(?P<indexed>\w+)\[(?P<position>\d+)\])'''
    - '(?:dict object''?|of type ''dict'') has no attribute u?''(?P<key>(?P<outer>stat|json|stdout|item|value)[ .](?P<second>[a-z_]+))'''
unless:
  # The module failed first, and `failed_when` or `changed_when` then tripped over its result.
  - jq: '([.failed_when_result, .changed_when_result] | any(type == "string")) and (.msg // "" | tostring | . != "" and (test("attribute|Action failed: Unknown error") | not))'
  # There a host's variable of that name is meant.
  - {text: hostvars, value: {key: '^inventory_hostname'}}
cause: After a dot or in quotes, `%{key}` is the key itself and not the variable's value.
fix:
  - do: Write `my_dict[%{key}]`, without dot or quotes.
causes:
  - when: {value: {inner: .}}
    title: A key is written with braces inside an expression
    cause: Inside an expression braces are plain text, so Jinja looks for a key that is called `%{key}`.
    fix:
      - do: Write `[%{inner}]`, without quotes or braces.
  - when: {value: {indexed: .}}
    confidence: medium
    cause: The index stands inside the quotes, so Jinja looks for a key that is called `%{key}`.
    fix:
      - do: Write `['%{indexed}'][%{position}]`.
  - when: {value: {outer: .}}
    confidence: medium
    cause: Two keys stand in one pair of quotes, so Jinja looks for a single key that is called `%{key}`.
    fix:
      - do: Write `['%{outer}']['%{second}']`. After `stat`, test `.stat.exists` first, since a missing path has no other field.
probes:
  - {ask: omitted-key, with: {key: '%{key}'}}
  - {ask: stray-entry, with: {key: '%{key}'}}
  - ask: missing-key
    with: {key: "%{key}", in: dictionary}
references:
  - https://github.com/ansible/ansible/blob/v2.14.18/lib/ansible/template/__init__.py
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/_internal/_templating/_jinja_bits.py
examples:
  - reported: https://github.com/redhat-openstack/infrared/commit/38804a4f200ce5ef1cf2758df6b36b6472e9285e
    log: |
      fatal: [web1]: FAILED! => {"msg": "The task includes an option with an undefined variable. The error was: 'dict object' has no attribute 'ipv6[0]'"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"msg": "The conditional check 'd['stat.exists']' failed. The error was: error while evaluating conditional (d['stat.exists']): 'dict object' has no attribute 'stat.exists'. 'dict object' has no attribute 'stat.exists'"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"msg": "The task includes an option with an undefined variable. The error was: 'dict object' has no attribute 'inventory_hostname'. 'dict object' has no attribute 'inventory_hostname'\n\nThe error appears to be in '/home/ci/project/site.yml': line 13, column 7, but may\nbe elsewhere in the file depending on the exact syntax problem.\n\nThe offending line appears to be:\n\n\n    - debug:\n      ^ here\n"}
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [web1]: FAILED! => {"msg": "Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': object of type 'dict' has no attribute '{{ word }}'"}
near_misses:
  - like: dict-missing-key
