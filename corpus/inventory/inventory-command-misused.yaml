schema: 1
id: inventory-command-misused
title: 'ansible-inventory was given no action, or the wrong name'
confidence: medium
match:
  pattern:
    - 'Pattern must be valid group name when using --graph'
    - 'You must pass a single valid host to --host parameter'
    - 'No action selected, at least one of --host'
cause: '`ansible-inventory` needs one of `--list`, `--graph` or `--host`, and takes its inventory only after `-i`.'
fix:
  - do: 'Write:'
    run: 'ansible-inventory -i INVENTORY --graph'
causes:
  - when: {pattern: 'valid group name'}
    confidence: medium
    cause: >-
      The word after `--graph` must be a group of the inventory, and it is not. Often it is the inventory file, without
      its `-i`.
    fix:
      - do: 'List all groups, and take the name from there:'
        run: 'ansible-inventory -i INVENTORY --graph'
  - when: {pattern: 'single valid host'}
    confidence: medium
    cause: >-
      `--host` takes the inventory name of exactly one host. It got a group, an address, or a name that this inventory
      does not have.
    fix:
      - do: 'Take the name from this list:'
        run: 'ansible-inventory -i INVENTORY --graph'
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/cli/inventory.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      ERROR! Pattern must be valid group name when using --graph
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]: Could not match supplied host pattern, ignoring: b
      ERROR! You must pass a single valid host to --host parameter
  - recorded: ansible-core 2.14.18
    log: |
      ERROR! No action selected, at least one of --host, --graph or --list needs to be specified.
near_misses:
  - like: inventory-plugin-unknown
