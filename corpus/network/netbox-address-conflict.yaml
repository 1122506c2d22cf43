schema: 1
id: netbox-address-conflict
title: NetBox refused an IP address
confidence: medium
match:
  pattern: '(?P<known>Duplicate IP address found in|is not assigned to this device)'
values:
  meaning:
    of: known
    table:
      Duplicate IP address found in: NetBox already has this address, most often with another prefix length or on another interface, and it enforces unique addresses.
      is not assigned to this device: A primary address must first be on one of the device's interfaces.
  remedy:
    of: known
    table:
      Duplicate IP address found in: 'Give the address with the prefix length and `vrf` that it has there, or set `query_params: [address]`, so that the task updates it.'
      is not assigned to this device: Create the device without `primary_ip4`, assign the address with `netbox_ip_address` and `assigned_object`, then set it in a third task.
cause: '%{meaning}'
fix:
  - do: '%{remedy}'
references:
  - https://github.com/netbox-community/netbox/blob/43fe81f9e8/netbox/ipam/models/ip.py
examples:
  - source: NetBox at 43fe81f9e8, netbox/translations/en/LC_MESSAGES/django.po
    log: |
      fatal: [host1]: FAILED! => {"changed": false, "msg": "{\"address\":[\"Duplicate IP address found in global table: 192.0.2.1/24\"]}"}
near_misses:
  - like: address-or-route-exists
