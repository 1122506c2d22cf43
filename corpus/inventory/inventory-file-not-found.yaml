schema: 1
id: inventory-file-not-found
title: Ansible 1 found no inventory, or an empty one
match:
  pattern:
    - 'Unable to find an inventory file, specify one with -i'
    - '(?:ERROR: |\A)provided hosts list is empty\s*\z'
cause: >-
  Ansible has no hosts to run on. No `-i` was given and /etc/ansible/hosts is missing or empty, or
  the path given to `-i` is wrong.
fix:
  - do: 'Name the inventory; a relative path is taken from the current folder:'
    run: 'ansible-playbook -i INVENTORY PLAYBOOK'
  - do: 'To name a host directly, end it with a comma, as in `-i localhost,`.'
references:
  - https://github.com/ansible/ansible/blob/v1.7.2/lib/ansible/inventory/__init__.py
examples:
  - source: Ansible 1.7.2, lib/ansible/inventory/__init__.py
    log: |
      ERROR: Unable to find an inventory file, specify one with -i ?
  - source: Ansible 1.7.2, bin/ansible-playbook
    log: |
      ERROR: provided hosts list is empty
near_misses:
  - like: inventory-not-given
