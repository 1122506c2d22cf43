schema: 1
id: inventory-entries-skipped
title: A YAML inventory has keys that Ansible skipped
level: family
confidence: medium
match:
  pattern:
    - '\A\[WARNING\]: Skipping ''(?P<key>[^'']+)'' as this is not a valid group definition'
    - '\A\[WARNING\]: Skipping key \((?P<key>[^)]+)\) in group \(\S+\) as it is not a mapping'
    - '\A\[WARNING\]: Skipping unexpected key \((?P<key>[^)]+)\) in group \((?P<group>[^)]+)\)'
cause: >-
  Ansible read a YAML file as an inventory, and skipped `%{key}`, which is not shaped like a group. Most likely it is a
  file of variables or settings that lies in the inventory folder or was given to `-i`.
fix:
  - do: Move such a file out of the inventory folder, or into its group_vars/.
  - do: In a real inventory, put hosts under `hosts:` and variables under `vars:`.
causes:
  - when: {value: {group: '.'}}
    cause: >-
      The YAML inventory has `%{key}` directly under `%{group}`, where only `hosts`, `children` and `vars` may stand, so
      Ansible skipped it.
    fix:
      - do: Put a host under `hosts:`, a group under `children:` and a variable under `vars:`.
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/plugins/inventory/yaml.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]: Skipping 'timezone' as this is not a valid group definition
  - source: ansible-core 2.14.18, plugins/inventory/yaml.py
    log: |
      [WARNING]: Skipping key (port) in group (config) as it is not a mapping, it is a <class 'int'>
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]: Skipping unexpected key (web1) in group (web), only "vars",
      "children" and "hosts" are valid
near_misses:
  - like: inventory-yaml-structure
