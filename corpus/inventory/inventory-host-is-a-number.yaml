schema: 1
id: inventory-host-is-a-number
title: A host in a YAML inventory is a number
confidence: high
match:
  pattern: 'Host pattern (?P<name>\S+) must be a string\. Enclose integers/floats'
cause: YAML reads the host `%{name}` as a number, so Ansible rejected the inventory.
fix:
  - do: 'Put the name in quotes: `"%{name}":`.'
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
      yaml plugin: Host pattern 101 must be a string. Enclose integers/floats in
      quotation marks.
      [WARNING]:  * Failed to parse /home/ci/project/hosts.yml with
      ini plugin: Invalid host pattern 'all:' supplied, ending in ':' is not allowed,
      this character is reserved to provide a port.
      [WARNING]: Unable to parse /home/ci/project/hosts.yml as an
      inventory source
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that
      the implicit localhost does not match 'all'
near_misses:
  - like: inventory-yaml-structure
