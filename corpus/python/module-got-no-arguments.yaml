schema: 1
id: module-got-no-arguments
title: A module was started without its arguments
match:
  pattern:
    - 'Module unable to decode valid JSON on stdin'
    - 'Failed to decode JSON module parameters'
cause: >-
  The module did not get its arguments as JSON. Most often the run uses a Mitogen that does not fit this Ansible, or
  that cannot pass one of the task's values.
fix:
  - do: Run once with `ANSIBLE_STRATEGY=linear`. If that passes, upgrade Mitogen or leave it off.
  - do: Check that each option is plain text, a number, a list or a dictionary, and not a lazy filter result.
  - do: 'To run a module by hand, give it a file that holds `{"ANSIBLE_MODULE_ARGS": {...}}`.'
references:
  - https://github.com/ansible/ansible/blob/v2.14.18/lib/ansible/module_utils/basic.py
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/module_utils/basic.py
examples:
  - source: ansible-core 2.14.18, lib/ansible/module_utils/basic.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Error: Module unable to decode valid JSON on stdin.  Unable to figure out what parameters were passed"}
  - source: ansible-core 2.20.3, lib/ansible/module_utils/basic.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Failed to decode JSON module parameters."}
  - reported: https://github.com/vitabaks/postgresql_cluster/commit/f91d4ea4b209987f5c0fd3e4c83d20360c501f15
    log: |
      fatal: [web1]: FAILED! => {"attempts": 3, "changed": false, "msg": "Error: Module unable to decode valid JSON on stdin.  Unable to figure out what parameters were passed"}
near_misses:
  - like: module-got-non-json-answer
