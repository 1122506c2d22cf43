schema: 1
id: zfs-property-not-listed
title: The zfs module cannot read back a property that it set
modules: [zfs]
match:
  pattern: 'zfsprop was not present after being successfully set: (?P<property>\S+)'
cause: >-
  ZFS took `%{property}`, but the module checks its work against `zfs get all`, which leaves out per-user quotas and
  short names.
fix:
  - do: Use the property's full name. Set a `userquota@` or `groupquota@` with `zfs set` in a `command` task.
references:
  - https://github.com/ansible-collections/community.general/blob/12.4.0/plugins/modules/zfs.py
examples:
  - source: community.general 12.4.0, plugins/modules/zfs.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "zfsprop was not present after being successfully set: userquota@deploy"}
near_misses:
  - like: zfs-dataset-missing
