schema: 1
id: merge-variables-failed
title: The variables that merge_variables found do not fit together
confidence: high
match:
  pattern:
    - 'Unable to merge, not all variables are of the same type'
    - 'The key ''(?P<key>[^''\n]+)'' with value [^\n]* will be overwritten with value [^\n]*? from ''(?P<variable>\w+)'
also:
  - text: merge_variables
cause: Of the variables whose names fit the pattern of `merge_variables`, some are lists and some are dictionaries.
fix:
  - do: Write them all in one form, with `[]` or `{}` for an empty one, or narrow the pattern so that it leaves out the odd one.
causes:
  - when: {value: {key: .}}
    cause: '`%{variable}` and another of the merged variables give `%{key}` different values, and `merge_variables` refuses that by default.'
    fix:
      - do: Set `%{key}` in only one of them, or add `override='warn'` to the lookup, so that the last in alphabetical order wins.
references:
  - https://github.com/ansible-collections/community.general/blob/12.4.0/plugins/lookup/merge_variables.py
examples:
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [localhost]: FAILED! => {"msg": "Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': The lookup plugin 'community.general.merge_variables' failed: Unable to merge, not all variables are of the same type"}
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [localhost]: FAILED! => {"msg": "Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': The lookup plugin 'community.general.merge_variables' failed: The key 'a' with value '2' will be overwritten with value '1' from 'b_mm.a'"}
near_misses:
  - like: lookup-failed
