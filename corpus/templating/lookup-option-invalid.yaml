schema: 1
id: lookup-option-invalid
title: A lookup's option has a value of the wrong type
confidence: high
match:
  pattern:
    - 'Invalid type for configuration option plugin_type: lookup plugin: (?:\S+\.)?(?P<lookup>\w+) setting: (?P<option>\w+) \(from Direct\)'
    - 'Config ''(?P<option>\w+)'' for ''(?:\S+\.)?(?P<lookup>\w+)'' lookup plugin from ''Direct'' has an invalid value'
cause: The call of the `%{lookup}` lookup gives its option `%{option}` a value of the wrong type.
fix:
  - do: Correct `%{option}` in the lookup's brackets, or the variable that supplies it. Write a variable bare there, without quotes or `{{ }}`.
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/config/manager.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"msg": "Invalid type for configuration option plugin_type: lookup plugin: password setting: length (from Direct): invalid literal for int() with base 10: 'x'"}
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [localhost]: FAILED! => {"msg": "Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': The lookup plugin 'password' failed: Config 'length' for 'password' lookup plugin from 'Direct' has an invalid value: Invalid value provided for 'integer': 'x'"}
near_misses:
  - like: config-value-invalid
