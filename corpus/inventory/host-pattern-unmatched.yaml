schema: 1
id: host-pattern-unmatched
title: No host or group in the inventory has that name
level: family
confidence: medium
match:
  pattern: 'Could not match supplied host pattern, ignoring: (?P<wanted>\S+)'
unless:
  # The inventory itself is missing or broken.
  - pattern: 'No inventory was parsed|hosts list is empty|as an inventory source'
  # A limit that leaves no host has its own entry.
  - pattern: 'leaves us with no hosts|--limit does not match'
cause: >-
  The inventory was read, but it has no host or group called `%{wanted}`, so the play ran on
  nothing. Patterns match inventory names exactly, not `ansible_host` addresses or DNS names.
fix:
  - do: 'List the names, then correct the play''s `hosts` or add the group:'
    run: ansible-inventory -i INVENTORY --graph
  - do: >-
      Dynamic inventories turn `-` and `.` in group names into `_`, and make tag groups only through
      `keyed_groups`.
probes:
  - {ask: hosts, with: {name: '%{wanted}'}}
causes:
  - when: {value: {wanted: '^_?tag_'}}
    confidence: medium
    title: A dynamic inventory did not make a tag's group
    cause: >-
      `%{wanted}` is a group that a cloud inventory makes from tags, and it returned no such group. Its list is cached or was read before
      the instances started, covers another region, or names tag groups otherwise.
    fix:
      - do: 'Clear its cache (`--refresh-cache` for ec2.py; `meta: refresh_inventory` after creating instances), check its regions, and compare the names:'
        run: ansible-inventory -i INVENTORY --graph
      - do: 'The aws_ec2 plugin makes such groups only through `keyed_groups`, with `key: tags` and `prefix: tag`.'
  - when: {value: {wanted: '^\d+\.\d+\.\d+\.\d+$'}}
    confidence: medium
    cause: >-
      No host is called `%{wanted}` in the inventory, so nothing ran. A pattern matches only inventory names, not an
      `ansible_host` address or a machine that is not listed.
    fix:
      - do: Use the name that the host has in the inventory, or add it there.
      - do: 'To reach it without an inventory, end it with a comma:'
        run: 'ansible all -i %{wanted}, -m ping'
  - when: {value: {wanted: '\.(?:ya?ml|ini)$|/'}}
    confidence: medium
    cause: '`%{wanted}` is a file, and was taken for a pattern of hosts, so nothing ran.'
    fix:
      - do: >-
          Run a playbook with `ansible-playbook`, and put `-i` before an inventory. `--limit` reads a file only with `@`
          before it.
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/inventory/manager.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      ERROR! Could not match supplied host pattern, ignoring: web
  - reported: https://github.com/galal-hussein/Rancher-Ansible/issues/6
    log: |
      [WARNING]: Could not match supplied host pattern, ignoring: tag_InventoryName_rancher_stack_rancher_server

      PLAY [Setting up Rancher Server] ***
      skipping: no hosts matched
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]: Could not match supplied host pattern, ignoring: 192.0.2.3
      [WARNING]: No hosts matched, nothing to do
near_misses:
  - like: inventory-not-given
  - like: limit-matches-no-host
proof:
  files:
    hosts: |
      [webservers]
      web1
  broken:
    playbook: |
      - hosts: web
        gather_facts: false
        tasks:
          - ansible.builtin.debug:
    command: ansible-playbook -i hosts site.yml
  fixed:
    files:
      hosts: |
        [web]
        web1
proof_runs:
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]: Could not match supplied host pattern, ignoring: web

      PLAY [web] *********************************************************************
      skipping: no hosts matched

      PLAY RECAP *********************************************************************
  - recorded: ansible-core 2.20.3
    log: |
      [WARNING]: Could not match supplied host pattern, ignoring: web

      PLAY [web] *********************************************************************
      skipping: no hosts matched

      PLAY RECAP *********************************************************************
