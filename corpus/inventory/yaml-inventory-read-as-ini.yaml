schema: 1
id: yaml-inventory-read-as-ini
title: An old Ansible read a YAML inventory as INI
confidence: medium
match:
  pattern: '\A(?:ERROR! )?(?P<file>\S+\.ya?ml):\d+: Expected key=value host variable assignment'
cause: >-
  Ansible read `%{file}` as an INI inventory, and tried nothing else. Most likely this Ansible is older than 2.1, which brought
  YAML inventories.
fix:
  - do: Check `ansible --version` and upgrade Ansible, or write the inventory as INI.
references:
  - https://github.com/ansible/ansible/commit/1942cd33dc3
examples:
  - reported: https://github.com/rmeleromira/ansible-zencash-nodes/issues/1
    log: |
      ERROR! ERROR! inventory.yml:3: Expected key=value host variable assignment, got: {{vault_ssh_username}}
near_misses:
  - like: inventory-ini-syntax
