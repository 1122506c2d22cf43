schema: 1
id: group-name-invalid
title: A group's name has a hyphen or another invalid character
level: wrapper
confidence: low
match:
  pattern: '\A\[WARNING\]: Invalid characters were found in group names(?s:.{0,60})see details\s*\z'
cause: >-
  A group's name has a hyphen, a dot or a leading digit, which a variable's name may not. The group still works in
  `hosts`, and as `groups['NAME']` but not `groups.NAME`.
fix:
  - do: >-
      Use underscores in the name, in the inventory, in group_vars and in the plays. To keep it, set
      `force_valid_group_names = ignore` in ansible.cfg.
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/inventory/group.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]: Invalid characters were found in group names but not replaced, use
      -vvvv to see details
near_misses:
  - like: inventory-group-undefined
