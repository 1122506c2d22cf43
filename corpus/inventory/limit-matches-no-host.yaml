schema: 1
id: limit-matches-no-host
title: The limit or pattern leaves no host to run on
level: family
confidence: medium
match:
  pattern:
    - 'host pattern and/or --limit leaves us with no hosts to target'
    - 'Specified (?:hosts and/or )?--limit does not match any hosts'
unless:
  # The inventory itself is missing or broken.
  - pattern: 'No inventory was parsed|hosts list is empty|as an inventory source'
values:
  wanted: {pattern: 'host pattern, ignoring: (\S+)'}
cause: >-
  No host is left after applying %{?wanted:`%{wanted}`}%{!wanted:the limit} to the inventory.
  `--limit` only narrows the inventory and needs a name exactly as it stands there, not an address
  or a host from another inventory.
fix:
  - do: 'List the names, and use one of them or add the host:'
    run: ansible-inventory -i INVENTORY --graph
  - do: >-
      In AWX, check the template's Limit field and that the host is enabled. With Vagrant, the limit
      defaults to the machine's name; set `ansible.limit`.
probes:
  - {ask: hosts, with: {name: '%{wanted|}', in: 'limit'}}
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/cli/__init__.py
examples:
  - source: ansible 1.9.6, bin/ansible-playbook
    log: |
      ERROR: Specified --limit does not match any hosts
near_misses:
  - like: host-pattern-unmatched
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]: Unable to parse /home/ci/project/nothing as an inventory source
      [WARNING]: Could not match supplied host pattern, ignoring: db
      ERROR! Specified inventory, host pattern and/or --limit leaves us with no hosts to target.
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
    command: ansible-playbook -i hosts site.yml --limit web2
  fixed:
    command: ansible-playbook -i hosts site.yml --limit web1
proof_runs:
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]: Could not match supplied host pattern, ignoring: web2
      ERROR! Specified inventory, host pattern and/or --limit leaves us with no hosts to target.
  - recorded: ansible-core 2.20.3
    log: |
      [WARNING]: Could not match supplied host pattern, ignoring: web2
      [ERROR]: Specified inventory, host pattern and/or --limit leaves us with no hosts to target.
