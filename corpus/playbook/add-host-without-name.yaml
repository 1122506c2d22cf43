schema: 1
id: add-host-without-name
title: add_host was given no host name
confidence: medium
match:
  pattern:
    - '(?:name, host|name) or hostname (?:arg )?needs to be provided'
    - 'Invalid empty host name provided'
unless:
  # An inventory script, not a task, gave the name.
  - pattern: 'with ''?script''? plugin'
cause: >-
  A host was added to the inventory with a missing or empty name. With `add_host` the name usually
  comes from an earlier result, and is empty because the new machine has no public address or DNS
  name yet.
fix:
  - do: >-
      Print the registered result. Make the task that creates the machine wait for it, or use its
      private address.
  - do: >-
      Give `add_host` a name:
    yaml: |
      - ansible.builtin.add_host:
          name: "{{ item.private_ip_address }}"
          groups: new
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/plugins/action/add_host.py
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/inventory/data.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "name, host or hostname needs to be provided"}
  - recorded: ansible-core 2.20.3
    log: |
      [ERROR]: Invalid empty host name provided:
near_misses:
  - like: delegate-to-empty
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]:  * Failed to parse /home/ci/project/inv.py
      with script plugin: Invalid empty host name provided:
      [WARNING]:  * Failed to parse /home/ci/project/inv.py
      with ini plugin: /home/ci/project/inv.py:2: Expected
      key=value host variable assignment, got: os
      [WARNING]: Unable to parse /home/ci/project/inv.py as an
      inventory source
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that
      the implicit localhost does not match 'all'
