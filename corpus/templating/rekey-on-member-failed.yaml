schema: 1
id: rekey-on-member-failed
title: An entry lacks or repeats the key that rekey_on_member uses
confidence: high
match:
  pattern:
    - 'Key ''?(?P<value>[^''\n]+)''? is not unique, cannot (?:correctly turn into|convert to) dict'
    - 'rekey_on_member'' failed: Key ''(?P<key>[^'']+)'' was not found'
cause: '`rekey_on_member` makes a dictionary from one key of each entry, and two entries have the same value there, `%{value|}`.'
fix:
  - do: Remove the duplicate or choose a key that is unique. To keep the last of each, add `duplicates='overwrite'`.
causes:
  - when: {value: {key: .}}
    cause: '`rekey_on_member` reads `%{key}` from every entry, and one has no such key.'
    fix:
      - do: Add `%{key}` to that entry, or put `selectattr('%{key}', 'defined') | list |` before the filter.
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/plugins/filter/mathstuff.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"msg": "Key web is not unique, cannot correctly turn into dict"}
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [localhost]: FAILED! => {"msg": "Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': The filter plugin 'ansible.builtin.rekey_on_member' failed: Key 'web' is not unique, cannot convert to dict."}
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [localhost]: FAILED! => {"msg": "Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': The filter plugin 'ansible.builtin.rekey_on_member' failed: Key 'id' was not found."}
near_misses:
  - like: filter-failed
