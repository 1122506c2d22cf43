schema: 1
id: adhoc-action-refused
title: An action cannot be run ad hoc
confidence: high
match:
  pattern: '''(?P<action>[\w.]+)'' is not a valid action for ad-hoc commands'
cause: '`ansible` runs a single module, and `%{action}` works only in a playbook.'
fix:
  - do: 'Run the playbook itself:'
    run: 'ansible-playbook -i INVENTORY PLAYBOOK'
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/cli/adhoc.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      ERROR! 'import_playbook' is not a valid action for ad-hoc commands
near_misses:
  - recorded: ansible-core 2.14.18
    log: |
      ERROR! 'inventory' is not a valid attribute for a Play
