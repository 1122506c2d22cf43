schema: 1
id: netbox-reference-unresolved
title: A NetBox object that the task refers to is missing or not unique
confidence: medium
match:
  pattern:
    - 'Could not resolve id of (?P<field>\w+): (?P<name>.+)'
    - 'More than one result returned for (?P<field>.+)'
cause: >-
  The module looks related objects up in NetBox, and %{?name:found no %{field} for `%{name}`. Many
  are searched by slug, and an id passed as a string is taken for a name.}%{!name:found several for
  `%{field}`. The name is not unique, or NetBox ignored a filter that this collection version
  sends.}
fix:
  - do: 'Create the object first, and identify it by its slug or by a mapping that is unique:'
    yaml: |
      interface:
        name: eth0
        device: switch1
  - do: >-
      For the task's own object, list the fields that identify it in `query_params`. After a NetBox
      upgrade, upgrade netbox.netbox too.
references:
  - https://github.com/netbox-community/ansible_modules/blob/v3.22.0/plugins/module_utils/netbox_utils.py
  - https://github.com/netbox-community/ansible_modules/issues/1326
  - https://github.com/netbox-community/ansible_modules/issues/470
examples:
  - reported: https://github.com/netbox-community/ansible_modules/issues/470
    log: |
      More than one result returned for ipaddresses
  - source: netbox.netbox 3.22.0, plugins/module_utils/netbox_utils.py
    log: |
      fatal: [host1]: FAILED! => {"changed": false, "msg": "Could not resolve id of site: Main DC"}
near_misses:
  - like: openstack-network-ambiguous
