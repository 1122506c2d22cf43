schema: 1
id: volume-group-loses-disk
title: lvg tried to take a disk out of a volume group
modules: [lvg]
match:
  pattern: 'Unable to reduce (?P<group>\S+) by (?P<disks>/dev/.+?)\.?$'
cause: >-
  `pvs` is the whole list of the group's disks, so `lvg` tried to remove `%{disks}` from `%{group}`, and LVM refused.
  That happens when a task names only the new disk.
fix:
  - do: >-
      List every disk of the group in `pvs`, the present ones too. Newer releases also take `remove_extra_pvs: false`.
  - do: If the disk is really to go, first move its data off with `pvmove`.
references:
  - https://github.com/ansible-collections/community.general/blob/12.4.0/plugins/modules/lvg.py
examples:
  - source: community.general 12.4.0, plugins/modules/lvg.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "err": "", "msg": "Unable to reduce vg0 by /dev/sda2.", "rc": 5}
near_misses:
  - like: lvm-failed
