schema: 1
id: inventory-expression-failed
title: An inventory plugin's expression fails for one host
confidence: medium
match:
  pattern:
    - 'Could not set (?P<what>\S+) for host (?P<name>\S+):'
    - 'Could not generate group for host (?P<name>\S+) from (?P<what>.{1,80}?) entry'
also:
  - pattern: 'Failed to parse (?:\S+ ){1,2}with ''?[\w.]+''? plugin'
cause: >-
  The inventory file's expression for `%{what}` fails for the host `%{name}`, usually because that host lacks the tag,
  address or other field. With `strict: true`, one such host rejects the whole source.
fix:
  - do: 'Give the expression a `| default(...)`, or set `strict: false` so that such hosts are passed over.'
  - do: 'To see the fields that the hosts have, with `strict` off:'
    run: 'ansible-inventory -i INVENTORY --list'
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/plugins/inventory/__init__.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]:  * Failed to parse /home/ci/project/c.yml with
      auto plugin: failed to parse /home/ci/project/c.yml: Could
      not set ansible_host for host web1: 'public_ip_address' is undefined.
      'public_ip_address' is undefined . Could not set ansible_host for host web1:
      'public_ip_address' is undefined. 'public_ip_address' is undefined
      [WARNING]:  * Failed to parse /home/ci/project/c.yml with
      yaml plugin: Plugin configuration YAML file, not YAML inventory
      [WARNING]:  * Failed to parse /home/ci/project/c.yml with
      ini plugin: Invalid host pattern 'plugin:' supplied, ending in ':' is not
      allowed, this character is reserved to provide a port.
      [WARNING]: Unable to parse /home/ci/project/c.yml as an
      inventory source
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]:  * Failed to parse /home/ci/project/c.yml with
      auto plugin: failed to parse /home/ci/project/c.yml: Could
      not generate group for host web1 from tags.Role entry: 'tags' is undefined.
      'tags' is undefined . Could not generate group for host web1 from tags.Role
      entry: 'tags' is undefined. 'tags' is undefined
      [WARNING]:  * Failed to parse /home/ci/project/c.yml with
      yaml plugin: Plugin configuration YAML file, not YAML inventory
      [WARNING]:  * Failed to parse /home/ci/project/c.yml with
      ini plugin: Invalid host pattern 'plugin:' supplied, ending in ':' is not
      allowed, this character is reserved to provide a port.
      [WARNING]: Unable to parse /home/ci/project/c.yml as an
      inventory source
near_misses:
  - like: inventory-plugin-unknown
