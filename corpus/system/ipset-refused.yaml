schema: 1
id: ipset-refused
title: ipset refused the change
confidence: high
match:
  pattern: 'ipset v[\d.]+: (?:Error in line \d+: )?(?P<words>The set with the given name does not exist|Element cannot be added to the set: it''s already added|Set cannot be destroyed: it is in use by a kernel component)'
values:
  meaning:
    of: words
    table:
      The set with the given name does not exist: The set is not created yet, or was lost at the last boot
      "Element cannot be added to the set: it's already added": The set has that entry already, as from an earlier run
      'Set cannot be destroyed: it is in use by a kernel component': A firewall rule still uses the set
  remedy:
    of: words
    table:
      The set with the given name does not exist: Run `ipset create -exist` first. If the task only removes the set, allow for this answer in `failed_when`
      "Element cannot be added to the set: it's already added": Add `-exist` to the command
      'Set cannot be destroyed: it is in use by a kernel component': Remove those rules first, or fill a new set and put it in place with `ipset swap`
cause: '`ipset` refused the change on %{host}. %{meaning}.'
fix:
  - do: '%{remedy}.'
references:
  - https://manpages.debian.org/bookworm/ipset/ipset.8.en.html
examples:
  - source: libipset13 7.17, libipset.so.13.4.0
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "ipset add office 192.0.2.1", "msg": "non-zero return code", "rc": 1, "stderr": "ipset v7.17: The set with the given name does not exist"}
near_misses:
  - source: libipset13 7.17, libipset.so.13.4.0
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "ipset create office hash:ip", "msg": "non-zero return code", "rc": 1, "stderr": "ipset v7.17: Set cannot be created: set with the same name already exists"}
