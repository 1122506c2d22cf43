schema: 1
id: items2dict-bad-input
title: items2dict was not given a list of keys and values
confidence: high
match:
  pattern: 'items2dict requires (?:(?P<keys>each dictionary in the list to contain the keys)|a list)'
cause: '`items2dict` turns a list of dictionaries with `key` and `value` into one dictionary, and it was given something else.'
fix:
  - do: If the value is a dictionary already, drop the filter, or use `dict2items` to loop over it. For two lists, write `dict(names | zip(values))`.
causes:
  - when: {value: {keys: .}}
    cause: An entry of the list lacks the keys that `items2dict` reads, which are `key` and `value` unless it is told others.
    fix:
      - do: Name the entries' own keys, as in `items2dict(key_name='name', value_name='id')`, and see that every entry has both.
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/plugins/filter/core.py
examples:
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [web1]: FAILED! => {"msg": "Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': The filter plugin 'ansible.builtin.items2dict' failed: items2dict requires each dictionary in the list to contain the keys 'key' and 'value', got [{'name': 'ann'}, {'name': 'bob'}] instead."}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"msg": "Unexpected templating type error occurred on ({{ app | items2dict }}): items2dict requires a list, got <class 'dict'> instead.. items2dict requires a list, got <class 'dict'> instead."}
near_misses:
  - like: dictionary-expected
