schema: 1
id: device-already-used
title: The disk already holds data or is in use
confidence: medium
modules: [filesystem, lvg, parted]
match:
  pattern:
    - '''(?P<device>[^'']+)'' is already used as (?P<content>\w+), use force='
    - 'Can''t open (?P<device>/dev/\S+) exclusively'
    - '(?P<device>/dev/\S+) (?:excluded by a filter|is apparently in use by the system|is mounted; will not make a filesystem)'
    - 'Cannot use (?P<device>/dev/[^\s:]+): device is'
    - 'Device (?P<device>\S+) is already in \S+ volume group'
    - 'Creating physical volume ''(?P<device>[^'']+)'' failed'
    - '(?P<device>/dev/\S+) is (?:in use and contains an? [\w ]+ filesystem|part of (?:active|exported|potentially active) pool)'
    - '(?P<device>/dev/\S+) appears to contain (?:an existing filesystem \((?P<content>\w+)\)|a partition table)'
    - 'Can''t initialize physical volume "(?P<device>[^"]+)" of volume group'
    - '(?P<device>/dev/\S+) contains a mounted filesystem'
    - 'mdadm: (?P<device>/dev/\S+) appears to be part of a raid array'
    - 'Physical volume ''(?P<device>[^'']+)'' is already in volume group'
cause: >-
  `%{device}` is not a blank disk: it %{?content:already holds %{content}}%{!content:most often has a partition
  table or filesystem from earlier use; a mount or LVM's filter also blocks it}. The tool stopped so as not to
  destroy data.
fix:
  - do: 'Check that it is the disk you mean; names can change between boots:'
    run: lsblk -f %{device}; sudo wipefs %{device}
  - do: If an earlier run formatted it, use `community.general.filesystem`, which leaves such a disk alone.
    when: {command: mkfs, value: {content: .}}
  - do: Only if its data can go, unmount it, erase the signatures with `wipefs -a`, and run again.
causes:
  - when: {pattern: 'is part of (?:active|exported|potentially active) pool ''(?P<pool>[^'']+)'''}
    confidence: medium
    title: The disk holds a ZFS pool
    cause: '`%{device}` already belongs to the ZFS pool `%{pool}`, from an earlier run or install. Creating a pool over it would destroy that.'
    fix:
      - do: 'To keep the pool, import it, and create one only where that fails:'
        run: sudo zpool import %{pool}
      - do: Only if its data can go, add `-f` to `zpool create`.
  - when: {pattern: 'of volume group "(?P<group>[^"]+)" without -ff|is already in volume group ''(?P<group>[^'']+)'''}
    confidence: medium
    title: The disk is in a volume group already
    cause: '`%{device}` already belongs to the volume group `%{group}` on %{host}, most likely from an earlier run.'
    fix:
      - do: Use `community.general.lvg`, which leaves such a disk alone. If that is not your group, the task names the wrong disk; `-ff` would destroy its data.
  - when: {text: appears to be part of a raid array}
    confidence: medium
    title: The disk holds a RAID array
    cause: '`%{device}` on %{host} has the header of a RAID array, from an earlier run or install. `mdadm` asked whether to overwrite it, and nobody could answer.'
    fix:
      - do: To keep the array, start it with `mdadm --assemble --scan`, and create one only where none is found.
      - do: Only if its data can go, clear each disk with `mdadm --zero-superblock` first.
references:
  - https://github.com/ansible-collections/community.general/blob/12.4.0/plugins/modules/filesystem.py
  - https://github.com/ansible-collections/community.general/blob/12.4.0/plugins/modules/lvg.py
  - https://github.com/mrlesmithjr/ansible-mdadm/issues/19
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "err": "", "msg": "'/srv/disk.img' is already used as ext4, use force=true to overwrite", "rc": 0}
  - reported: https://github.com/ansible/ansible/issues/48058
    log: |
      localhost | FAILED! => {"changed": false, "err": "  Can't open /dev/nvme1n1 exclusively.  Mounted filesystem?\n", "msg": "Creating physical volume '/dev/nvme1n1' failed"}
  - reported: https://github.com/ansible-collections/community.general/issues/10771
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "cmd": "/usr/sbin/zpool add tkh sdb", "msg": "/dev/sdb is in use and contains a unknown filesystem.", "rc": 1}
  - source: community.general 6.6.2, plugins/modules/lvg.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Device /dev/sdb is already in data volume group."}
  - source: OpenZFS 2.3.9, cmd/zpool/zpool_vdev.c
    log: |
      /dev/sdb1 is part of exported pool 'tank'
  - source: e2fsprogs 1.47.0, mke2fs
    log: |
      /dev/sdb1 is apparently in use by the system; will not make a filesystem here!
  - source: LVM 2.03.16, lvm
    log: |
      fatal: [web1]: FAILED! => {"cmd": ["pvcreate", "/dev/sdb"], "msg": "non-zero return code", "rc": 5, "stderr": "  Cannot use /dev/sdb: device is partitioned"}
  - source: xfsprogs 6.1.0, mkfs.xfs
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": ["mkfs.xfs", "/dev/sdb"], "msg": "non-zero return code", "rc": 1, "stderr": "mkfs.xfs: /dev/sdb appears to contain an existing filesystem (xfs).", "stdout": ""}
  - source: lvm2 2.03.16, sbin/lvm
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "pvcreate /dev/sdb", "msg": "non-zero return code", "rc": 5, "stderr": "  Can't initialize physical volume \"/dev/sdb\" of volume group \"vg0\" without -ff"}
  - source: xfsprogs 6.1.0, sbin/mkfs.xfs
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "mkfs.xfs /dev/sdb", "msg": "non-zero return code", "rc": 1, "stderr": "mkfs.xfs: /dev/sdb contains a mounted filesystem"}
  - source: mdadm 4.2, sbin/mdadm
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "mdadm --create /dev/md0 -l 1 -n 2 /dev/sdb /dev/sdc", "msg": "non-zero return code", "rc": 1, "stderr": "mdadm: /dev/sdb appears to be part of a raid array:\nContinue creating array? mdadm: create aborted."}
  - source: lvm2 2.03.16, sbin/lvm
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "vgextend vg0 /dev/sdb", "msg": "non-zero return code", "rc": 1, "stderr": "  Physical volume '/dev/sdb' is already in volume group 'vg0'"}
near_misses:
  - like: block-device-missing
  - like: certbot-port-in-use
