schema: 1
id: pfsense-alias-unknown
title: pfSense has no alias of that name
confidence: medium
match:
  pattern:
    - 'Cannot parse address (?P<name>.+), not IP or alias'
    - 'Cannot parse port (?P<name>.+), not port number or alias'
cause: '`%{name}` in the rule is not an address or port, and pfSense has no alias of that name.'
fix:
  - do: >-
      Create the alias with `pfsense_alias` in an earlier task, or correct the name. An interface's network is written
      `NET:lan`, and its address `IP:lan`.
references:
  - https://github.com/pfsensible/core/blob/62b56a1382/plugins/module_utils/pfsense.py
examples:
  - source: pfsensible.core at 62b56a1382, plugins/module_utils/pfsense.py
    log: |
      fatal: [host1]: FAILED! => {"changed": false, "msg": "Cannot parse address servers, not IP or alias"}
  - source: pfsensible.core at 62b56a1382, plugins/module_utils/pfsense.py
    log: |
      fatal: [host1]: FAILED! => {"changed": false, "msg": "Cannot parse port web, not port number or alias"}
near_misses:
  - like: routeros-data-rejected
