schema: 1
id: inventory-plugins-disabled
title: No inventory plugin is enabled
confidence: high
match:
  pattern: 'No inventory plugins available to generate inventory'
cause: >-
  `enable_plugins` in ansible.cfg (or ANSIBLE_INVENTORY_ENABLED) replaces the default list, and names no plugin that
  Ansible can load.
fix:
  - do: 'Remove the setting: the default includes `auto`, which loads whichever plugin an inventory file names.'
  - do: If that plugin is then not found, install its collection.
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/inventory/manager.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]: Failed to load inventory plugin, skipping nonesuch
      ERROR! No inventory plugins available to generate inventory, make sure you have at least one enabled.
near_misses:
  - like: inventory-plugin-unknown
