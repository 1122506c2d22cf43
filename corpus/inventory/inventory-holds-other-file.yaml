schema: 1
id: inventory-holds-other-file
title: A file that is no inventory was read as one
confidence: medium
match:
  pattern: '\A(?:ERROR! )?(?P<file>[\w./-]+\.j2):\d+: (?:Expected key=value|Error parsing host definition)'
  status: error
cause: >-
  Ansible read the template `%{file}` as an inventory. It reads the files in and below the folder that `-i` names, so
  that is the wrong folder, or the template does not belong in it.
fix:
  - do: Point `-i` at the hosts file or at the folder that holds it, never at `group_vars`, and keep templates outside it.
references:
  - https://docs.ansible.com/ansible/latest/inventory_guide/intro_inventory.html
examples:
  - reported: https://github.com/ansible/ansible/issues/42792
    log: |
      ERROR! ansible/inventory/group_vars/dev/templates/filebeat.yml.j2:18: Expected key=value host variable assignment, got: type:
near_misses:
  - like: inventory-ini-syntax
