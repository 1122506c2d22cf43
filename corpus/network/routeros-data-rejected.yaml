schema: 1
id: routeros-data-rejected
title: The data does not fit the RouterOS path
modules: [api_modify]
confidence: medium
match:
  pattern:
    - '(?P<known>Unknown key) "[^"]+" at index \d+\.'
    - '(?P<known>Every element in data must contain)'
values:
  meaning:
    of: known
    table:
      Unknown key: The module does not know that field for this `path`. It is misspelt, is written with `_` where RouterOS has `-`, or is newer than the collection.
      Every element in data must contain: Each entry needs the field that identifies it on this `path`, with a value of its own.
  remedy:
    of: known
    table:
      Unknown key: Use the name that `api_info` shows for that path, or upgrade community.routeros.
      Every element in data must contain: Add the field that the message names to every entry of `data`, and remove duplicates.
cause: '%{meaning}'
fix:
  - do: '%{remedy}'
references:
  - https://github.com/ansible-collections/community.routeros/blob/3.16.0/plugins/modules/api_modify.py
examples:
  - source: community.routeros 3.16.0, plugins/modules/api_modify.py
    log: |
      fatal: [host1]: FAILED! => {"changed": false, "msg": "Unknown key \"vlan_id\" at index 1."}
  - source: community.routeros 3.16.0, plugins/modules/api_modify.py
    log: |
      fatal: [host1]: FAILED! => {"changed": false, "msg": "Every element in data must contain \"name\". For example, the element at index #1 does not provide it."}
near_misses:
  - like: routeros-entry-exists
