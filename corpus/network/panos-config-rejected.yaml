schema: 1
id: panos-config-rejected
title: PAN-OS rejected a name or value in the configuration
confidence: medium
match:
  pattern:
    - '(?P<field>[\w-]+) ''(?P<name>[^'']+)'' is not (?:a valid reference|an allowed keyword)'
also:
  - pattern: 'Failed \w+: | -> |PanDevice'
cause: >-
  PAN-OS knows no `%{name}` that it can use as `%{field}` here. The object does not exist yet, is in
  another vsys, device group or template, or is of the wrong kind, such as a layer 2 interface in a
  layer 3 zone.
fix:
  - do: >-
      Create `%{name}` in an earlier task, with the same `vsys`, `device_group` or `template`. Names
      are case-sensitive.
  - do: >-
      Give several names as a YAML list, and upgrade paloaltonetworks.panos and pan-os-python after
      a PAN-OS upgrade.
references:
  - https://github.com/PaloAltoNetworks/pan-os-ansible/issues/177
  - https://github.com/PaloAltoNetworks/ansible-pan/issues/506
examples:
  - reported: https://github.com/PaloAltoNetworks/ansible-pan/issues/506
    log: |
      fatal: [host1]: FAILED! => {"changed": false, "msg": "Failed setref:  interface 'ethernet1/8' is not a valid reference"}
near_misses:
  - like: image-reference-invalid
