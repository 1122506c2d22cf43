schema: 1
id: inventory-group-holds-itself
title: An inventory group is its own child
confidence: medium
match:
  pattern: 'can''t add group to itself'
cause: >-
  A group is listed among its own `children`, so Ansible rejected the inventory. Often a host of the same name was put
  under `children` in place of `hosts`.
fix:
  - do: Remove it from its `children`; list hosts under `hosts`, or under the plain `[group]` heading in INI.
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/plugins/inventory/yaml.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]:  * Failed to parse /home/ci/project/hosts.yml with
      auto plugin: no root 'plugin' key found,
      '/home/ci/project/hosts.yml' is not a valid YAML inventory
      plugin config file
      [WARNING]:  * Failed to parse /home/ci/project/hosts.yml with
      yaml plugin: can't add group to itself
      [WARNING]:  * Failed to parse /home/ci/project/hosts.yml with
      ini plugin: Invalid host pattern 'web:' supplied, ending in ':' is not allowed,
      this character is reserved to provide a port.
      [WARNING]: Unable to parse /home/ci/project/hosts.yml as an
      inventory source
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that
      the implicit localhost does not match 'all'
near_misses:
  - like: inventory-group-loop
