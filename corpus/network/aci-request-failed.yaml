schema: 1
id: aci-request-failed
title: A Cisco APIC refused a request
level: family
confidence: medium
match:
  pattern:
    - 'APIC Error (?P<code>\d+): (?P<reason>.{1,200})'
values:
  unknown: {pattern: '(unknown (?:managed object class|attribute|class))', in: reason}
cause: >-
  The APIC answered with error %{code}: "%{reason}". %{?unknown:This APIC release lacks that class or
  attribute.}%{!unknown:If that names an object, most often its parent (tenant, profile, EPG) does not exist
  yet.}
fix:
  - do: 'Create parents before children, and check each name against the APIC.'
  - do: 'See the exact request and answer, and compare them with the API Inspector:'
    yaml: |
      output_level: debug
references:
  - https://github.com/CiscoDevNet/ansible-aci/blob/v2.13.0/plugins/module_utils/aci.py
examples:
  - source: cisco.aci 2.13.0, plugins/module_utils/aci.py
    log: |
      fatal: [apic1]: FAILED! => {"changed": false, "msg": "APIC Error 122: unknown managed object class foo"}
near_misses:
  - source: cisco.aci 2.13.0, plugins/module_utils/aci.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "Connection failed for https://apic.example.com/api/mo/uni.json. Request failed: <urlopen error timed out>"}
