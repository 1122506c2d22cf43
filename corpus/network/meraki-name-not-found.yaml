schema: 1
id: meraki-name-not-found
title: Meraki has no organization or network of that name
confidence: medium
match:
  pattern:
    - 'There are no organizations with the name (?P<name>.+)'
    - 'No network found with the name (?P<name>.+)'
cause: >-
  The API key sees nothing called `%{name}`. The name must match exactly, capitals included, and the key's administrator must
  have access to it.
fix:
  - do: Copy the name from the dashboard, or pass `org_id` and `net_id`. Create a new network before the tasks that use it.
references:
  - https://github.com/meraki/dashboard-api-ansible
examples:
  - source: cisco.meraki 2.22.1, plugins/module_utils/network/meraki/meraki.py
    log: |
      fatal: [host1]: FAILED! => {"changed": false, "msg": "There are no organizations with the name Example"}
  - source: cisco.meraki 2.22.1, plugins/module_utils/network/meraki/meraki.py
    log: |
      fatal: [host1]: FAILED! => {"changed": false, "msg": "No network found with the name Branch 1"}
near_misses:
  - like: docker-network-missing
