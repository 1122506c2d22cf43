schema: 1
id: inventory-not-given
title: No inventory was given, so there are no hosts
level: family
confidence: medium
match:
  pattern:
    - 'No inventory was parsed'
    - 'provided hosts list is empty'
also:
  - pattern: 'no hosts matched|leaves us with no hosts|does not match any hosts|nothing to do|No inventory was parsed, please|match ''all''\s*\z|is available\s*\z|hosts \(0\):|--@ungrouped:|"ungrouped"|Could not match supplied host pattern'
unless:
  # An inventory was named, or ansible.cfg was ignored.
  - pattern: 'Unable to parse (?:[^/]|/[^e]|/etc/ansible/hosts\S)|Failed to parse|world writable directory'
values:
  wanted: {pattern: 'host pattern, ignoring: (\S+)'}
cause: >-
  Ansible knows no hosts%{?wanted:, so `%{wanted}` matched nothing}, and no task ran. Most often no `-i` was
  given, and no ansible.cfg in the current folder names an inventory.
fix:
  - do: 'Name the inventory:'
    run: ansible-playbook -i INVENTORY PLAYBOOK
  - do: >-
      Or run from the folder that holds the project's ansible.cfg. This shows which hosts Ansible sees; a
      dynamic inventory's filters or region may find none:
    run: ansible-inventory --graph
  - do: 'To run on this machine, use `hosts: localhost`; `all` does not include it.'
causes:
  - when: {pattern: 'Skipping unexpected key \((?P<key>[^)]+)\) in group \((?P<group>[^)]+)\)'}
    title: A YAML inventory lacks hosts or children
    cause: >-
      The YAML inventory has `%{key}` directly under `%{group}`, where only `hosts`, `children` and `vars` may stand. Ansible skipped it,
      and was left with no hosts.
    fix:
      - do: 'Put a host under `hosts:`, a group under `children:` and a variable under `vars:`:'
        yaml: |
          %{group}:
            hosts:
              HOST:
  - when: {pattern: 'Skipping ''(?P<key>[^'']+)'' as this is not a valid group definition'}
    confidence: medium
    title: The YAML file is not shaped like an inventory
    cause: >-
      Ansible read a YAML file as the inventory, skipped `%{key}`, which is not shaped like a group, and found no hosts.
      Most likely it is a file of variables, or its hosts are not under a group's `hosts:`.
    fix:
      - do: Give `-i` the hosts file, and pass variables with `-e @FILE`.
      - do: 'In a YAML inventory, write:'
        yaml: |
          all:
            hosts:
              HOST:
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/inventory/manager.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that
      the implicit localhost does not match 'all'
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]: Skipping unexpected key (a) in group (web), only "vars", "children"
      and "hosts" are valid
      [WARNING]: provided hosts list is empty, only localhost is available. Note that
      the implicit localhost does not match 'all'

      PLAY [web] *********
      skipping: no hosts matched
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]: Skipping 'timezone' as this is not a valid group definition
      [WARNING]: Skipping key (port) in group (config) as it is not a mapping, it is
      a <class 'int'>
      [WARNING]: provided hosts list is empty, only localhost is available. Note that
      the implicit localhost does not match 'all'
near_misses:
  - like: inventory-not-read
  - like: host-pattern-unmatched
proof:
  files:
    hosts: |
      [web]
      web1
  broken:
    playbook: |
      - hosts: web
        gather_facts: false
        tasks:
          - ansible.builtin.debug:
  fixed:
    command: ansible-playbook -i hosts site.yml
proof_runs:
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that
      the implicit localhost does not match 'all'
      [WARNING]: Could not match supplied host pattern, ignoring: web

      PLAY [web] *********************************************************************
      skipping: no hosts matched

      PLAY RECAP *********************************************************************
  - recorded: ansible-core 2.20.3
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that the implicit localhost does not match 'all'
      [WARNING]: Could not match supplied host pattern, ignoring: web

      PLAY [web] *********************************************************************
      skipping: no hosts matched

      PLAY RECAP *********************************************************************
