schema: 1
id: group-and-host-share-name
title: A host and a group have the same name
level: wrapper
confidence: low
match:
  pattern: '\A\[WARNING\]: Found both group and host with same name: (?P<name>\S+)\s*\z'
cause: >-
  The inventory has a host and a group that are both called `%{name}`, so a pattern cannot tell them apart. Either a
  group is named after its one host, or a group is listed in another without `:children`.
fix:
  - do: Rename the group or the host. To nest groups, list them under `[PARENT:children]`.
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/inventory/data.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]: Found both group and host with same name: web
near_misses:
  - like: inventory-group-undefined
