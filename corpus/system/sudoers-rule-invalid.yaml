schema: 1
id: sudoers-rule-invalid
title: visudo rejected the rule that the sudoers task built
modules: [sudoers]
match:
  pattern: 'Failed to validate sudoers rule'
cause: >-
  visudo rejected the rule, so nothing was written. Most often an entry of `commands` is not a whole path, or a `,`, `:`
  or `=` in its arguments is not escaped.
fix:
  - do: >-
      Give each command by its whole path, such as `/usr/bin/systemctl restart app`, with a backslash before those
      characters and before a space in a group's name.
references:
  - https://github.com/ansible-collections/community.general/blob/12.4.0/plugins/modules/sudoers.py
examples:
  - source: community.general 12.4.0, plugins/modules/sudoers.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Failed to validate sudoers rule:\nstdin:1:22: syntax error"}
near_misses:
  - like: validation-failed
