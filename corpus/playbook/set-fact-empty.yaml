schema: 1
id: set-fact-empty
title: set_fact was given no variables
confidence: medium
modules: [set_fact]
match:
  text: No key/value pairs provided, at least one is required
cause: >-
  `set_fact` got no variable to set, which is an error since ansible-core 2.11. Most likely its only value came out
  as `omit`, which removes the pair; otherwise nothing is indented under it.
fix:
  - do: Drop the `default(omit)` and skip the task with `when` while the value is undefined, or upgrade the role.
  - do: 'If the task is empty, put at least one `name: value` under `set_fact`.'
references:
  - https://github.com/ansible/ansible/blob/v2.14.18/lib/ansible/plugins/action/set_fact.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "No key/value pairs provided, at least one is required for this action to succeed"}
near_misses:
  - like: missing-required-parameter
