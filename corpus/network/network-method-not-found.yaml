schema: 1
id: network-method-not-found
title: The network connection lacks what the module calls
level: family
confidence: medium
match:
  pattern: '\A(?:Task failed: )?(?:Module failed: )?Method not found\.?$'
cause: >-
  The module asked its persistent connection for something that it does not provide. `ansible_network_os` is unset or
  names another platform or a missing collection, or `ansible_connection` is the wrong kind for this module.
fix:
  - do: >-
      Install the platform's collection, and set `ansible_network_os` to its full name and `ansible_connection` to the
      one that the module's documentation lists: `network_cli`, `httpapi` or `netconf`.
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/utils/jsonrpc.py
examples:
  - source: ansible-core 2.14.18, utils/jsonrpc.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Method not found"}
near_misses:
  - like: network-os-unknown
