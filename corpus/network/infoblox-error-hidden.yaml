schema: 1
id: infoblox-error-hidden
title: An Infoblox plugin crashed while reporting a failed request
confidence: medium
match:
  pattern:
    - '''Connector'' object has no attribute ''handle_exception'''
cause: >-
  A request to the Infoblox grid failed, and a bug in the plugin replaced the real error with this
  one. Usually the grid cannot be reached, the login is wrong, or the network asked for does not
  exist.
fix:
  - do: 'Repeat the request by hand to see the real error:'
    run: 'curl -i -u USER https://GRID/wapi/v2.9/network'
  - do: >-
      Check `host`, `username`, `password` and `wapi_version`, and upgrade infoblox.nios_modules.
references:
  - https://github.com/infobloxopen/infoblox-ansible/issues/223
  - https://github.com/ansible/ansible/issues/43705
examples:
  - reported: https://github.com/infobloxopen/infoblox-ansible/issues/223
    log: |
      Failed to parse /inventories/infoblox.yml with ansible_collections.infoblox.nios_modules.plugins.inventory.nios_inventory plugin: 'Connector' object has no attribute 'handle_exception'
near_misses:
  - like: scalar-has-no-attribute
