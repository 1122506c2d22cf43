schema: 1
id: inventory-source-variable-undefined
title: An inventory file uses a variable that it cannot see
confidence: medium
match:
  pattern: 'Failed to parse (?:\S+ ){1,2}with ''?[\w.]+''? plugin: ''(?P<name>\w+)'' is undefined'
cause: >-
  The inventory plugin's file uses `%{name}`, which is not set when the inventory is read. That happens before
  group_vars, host_vars and `vars_files` are loaded.
fix:
  - do: 'Take the value from the environment, or write it in the file, encrypted with `!vault` if it is secret:'
    code: |
      {{ lookup('env', 'VARIABLE') }}
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/plugins/inventory/__init__.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]:  * Failed to parse /home/ci/project/lab.yml with
      auto plugin: 'api_host' is undefined. 'api_host' is undefined
      [WARNING]:  * Failed to parse /home/ci/project/lab.yml with
      yaml plugin: Plugin configuration YAML file, not YAML inventory
      [WARNING]:  * Failed to parse /home/ci/project/lab.yml with
      ini plugin: Invalid host pattern 'plugin:' supplied, ending in ':' is not
      allowed, this character is reserved to provide a port.
      [WARNING]: Unable to parse /home/ci/project/lab.yml as an
      inventory source
      [WARNING]: No inventory was parsed, only implicit localhost is available
      @all:
        |--@ungrouped:
near_misses:
  - like: inventory-plugin-unknown
