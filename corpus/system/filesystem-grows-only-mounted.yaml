schema: 1
id: filesystem-grows-only-mounted
title: The filesystem can be grown only while it is mounted
modules: [filesystem]
match:
  pattern: '(?P<device>/\S+) needs to be mounted for (?P<type>\w+) operations'
cause: '%{type} grows only while it is mounted, and `%{device}` is not mounted on %{host}.'
fix:
  - do: 'Move the task with `resizefs: true` after the one that mounts the device.'
references:
  - https://github.com/ansible-collections/community.general/blob/12.4.0/plugins/modules/filesystem.py
examples:
  - source: community.general 12.4.0, plugins/modules/filesystem.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "/dev/sdb1 needs to be mounted for xfs operations"}
near_misses:
  - like: resize-wrong-filesystem
