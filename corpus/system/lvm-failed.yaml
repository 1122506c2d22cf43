schema: 1
id: lvm-failed
title: An LVM or partitioning step failed
level: family
confidence: medium
modules: [lvol, lvg, parted]
match:
  pattern:
    - 'Volume group "?(?P<group>[\w.+-]+)"? (?:does not exist|not found)'
    - 'Creating (?:logical volume|volume group) ''[^'']*'' failed'
    - 'Failed executing (?:pvs|vgs|pvresize|dmsetup) command'
    - 'Failed to remove (?:logical volume|volume group)'
    - 'Unable to (?:resize \S+ to|extend \S+ by)'
    - 'Error while (?:running|getting device information with) parted script'
    - 'Refuse to remove non-empty volume group'
    - 'New size \(\d+ extents\) matches existing size'
    - 'NOCHANGE: partition \d+ .*cannot be grown'
    - 'not found: device not cleared'
    - 'Logical volume \S+ contains a filesystem in use'
    - 'Physical volume "\S+" still in use'
    - 'Logical volume \S+ not found in volume group|Failed to find logical volume'
    - 'unrecognised disk label'
    - 'unable to inform the kernel of the change'
values:
  reason: {jq: '.err | strings | gsub("^\\s+|\\s+$"; "") | split("\n") | last'}
cause: >-
  LVM or parted refused the step%{?reason:: `%{reason}`.}%{!reason:, and the result's `err` says why. Most often
  the layout on the host is not what the task assumes.}
fix:
  - do: 'Compare the task with what exists:'
    run: lsblk; sudo pvs; sudo vgs; sudo lvs
  - do: 'Add `become: true`, and keep the order `parted`, `lvg`, `lvol`, `filesystem`, `mount`.'
causes:
  - when: {pattern: 'Permission denied|Running as a non-root user'}
    cause: LVM and parted need root to open the disks, and the task runs on %{host} as an ordinary user.
    fix:
      - do: 'Add `become: true`.'
  - when: {pattern: '(?P<old>\w+) signature detected on'}
    title: The new volume lies over an old filesystem
    cause: The space for the new volume on %{host} still has a `%{old}` signature from earlier use. LVM asked whether to wipe it, and nobody could answer.
    fix:
      - do: 'If that data can go, answer in advance with `opts: --yes` on `lvol`, or `lvcreate --yes`.'
  - when: {text: Refuse to remove non-empty volume group}
    title: The volume group still has volumes
    cause: The task removes a volume group that still holds logical volumes on %{host}, and the module will not destroy them unasked.
    fix:
      - do: 'If their data can go, unmount them and remove them with `lvol` first, or set `force: true`.'
  - when: {pattern: 'The closest location we can manage|is outside of the device'}
    confidence: medium
    title: The partition does not fit where it was asked for
    cause: The new partition overlaps another on %{host}, or ends past the disk. `part_start` is `0%` and `part_end` is `100%` unless set, and `part_end` is a position, not a size.
    fix:
      - do: 'Set both to lie within free space, and `number` to an unused one:'
        run: sudo parted DEVICE unit MiB print free
  - when: {text: is being used. Are you sure}
    title: parted will not change a partition that is in use
    cause: The partition is in use on %{host}, so parted asks for a confirmation, which it cannot get in script mode.
    fix:
      - do: To enlarge it while in use, run `growpart DISK NUMBER`, and then grow the filesystem. For any other change, unmount it first.
  - when: {pattern: 'matches existing size|NOCHANGE: partition'}
    title: There is no room left to grow into
    cause: The volume or partition on %{host} already has all the space that the task asks for or can get, as after an earlier run, and the tool fails for that.
    fix:
      - do: Allow for that answer in `failed_when`, or use `community.general.lvol`, which does for a volume.
      - do: If it should have grown, enlarge what lies under it first (the disk, then the partition, then `pvresize`).
  - when: {text: Calculated size of logical volume is 0 extents}
    title: The volume group has no free space
    cause: The volume's size is a share of the free space, and the volume group on %{host} has none left.
    fix:
      - do: Give the volumes before it smaller sizes and create the `100%FREE` one last, or add a disk to the group.
  - when: {text: device not cleared}
    confidence: medium
    title: The new volume got no device node
    cause: LVM made the volume, but no device for it appeared on %{host}. Most likely udev is not running, as in a container or chroot.
    fix:
      - do: Mount the machine's /dev there, or set `udev_sync = 0` and `udev_rules = 0` in lvm.conf.
  - when: {text: contains a filesystem in use}
    title: The volume is still mounted
    cause: The logical volume is still mounted on %{host}, perhaps only inside a container or service, so LVM will not remove or deactivate it.
    fix:
      - do: Stop what uses it and unmount it before this task.
  - when: {pattern: 'Physical volume "(?P<disk>\S+)" still in use'}
    title: The disk still holds volumes
    cause: The task takes `%{disk}` out of its volume group, and it still holds data. `lvg` does that to every disk that `pvs` leaves out.
    fix:
      - do: List all the group's disks in `pvs`, the old with the new. To really remove this one, empty it with `pvmove` first.
  - when: {pattern: 'Logical volume (?P<volume>\S+) not found in volume group|Failed to find logical volume "(?P<volume>[^"]+)"'}
    confidence: medium
    title: There is no such logical volume
    cause: '%{host} has no logical volume `%{volume}`. It has another name there, or is not created yet.'
    fix:
      - do: 'Use a name that this lists, or create the volume first:'
        run: sudo lvs
  - when: {pattern: '(?P<disk>/dev/\S+): unrecognised disk label'}
    confidence: medium
    title: The disk has no partition table
    cause: '`%{disk}` on %{host} has no partition table. It is new, or LVM or a filesystem uses the whole disk.'
    fix:
      - do: 'If `lsblk -f` shows it empty, create the table first: `label: gpt` on the `parted` module, or `mklabel gpt`.'
  - when: {text: unable to inform the kernel}
    title: The kernel still uses the old partitions
    cause: The new partition table was written on %{host}, but a partition of that disk is in use, so the kernel keeps the old one.
    fix:
      - do: Reboot before the next step, or release the disk (mounts, swap, LVM, RAID) and run `partprobe`.
  - when: {value: {group: .}}
    confidence: medium
    cause: >-
      %{host} shows no volume group `%{group}`. Most often it has another name there or is not created yet;
      without root, no group is visible.
    fix:
      - do: 'Use a name that this lists, or create the group first with `lvg`, and set `become: true`:'
        run: sudo vgs
  - when: {pattern: 'Failed executing (?:pvs|vgs|dmsetup) command'}
    confidence: medium
    cause: >-
      The module could not even list the volumes on %{host}%{?reason: (`%{reason}`)}, most often because the
      task is not root.
    fix:
      - do: 'Add `become: true`.'
references:
  - https://github.com/ansible-collections/community.general/blob/12.4.0/plugins/modules/lvol.py
  - https://github.com/ansible-collections/community.general/blob/12.4.0/plugins/modules/lvg.py
  - https://github.com/ansible-collections/community.general/blob/12.4.0/plugins/modules/parted.py
examples:
  - source: community.general 12.4.0, plugins/modules/lvol.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Volume group data does not exist."}
  - source: community.general 12.4.0, plugins/modules/lvol.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Unable to resize data to 20g"}
  - source: community.general 12.4.0, plugins/modules/lvol.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Failed to remove logical volume data"}
  - source: community.general 12.4.0, plugins/modules/lvol.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Creating logical volume 'data' failed"}
  - source: community.general 12.4.0, plugins/modules/lvg.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Failed executing pvs command."}
  - source: community.general 12.4.0, plugins/modules/parted.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Error while running parted script: /usr/sbin/parted -s -m -a optimal /dev/sdb -- unit KiB mkpart primary 0% 100%"}
  - reported: https://github.com/ceph/ceph-ansible/commit/63278c11d176496b2d9b02d231fc29694358c98c
    log: |
      failed: [osd0] (item=/dev/sdb) => {"changed": false, "err": "Error:
      Error opening /dev/sdb: Permission denied\n", "item": "/dev/sdb",
      "msg": "Error while getting device information with parted script:
      '/sbin/parted -s -m /dev/sdb -- unit 'MiB' print'", "out": "", "rc": 1}
  - source: lvm2 2.03.16, lvcreate
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "err": "WARNING: xfs signature detected on /dev/vg0/data at offset 0. Wipe it? [y/n]: [n]\n  Aborted wiping of xfs.\n  1 existing signature left on the device.\n", "rc": 5, "msg": "Creating logical volume 'data' failed"}
  - source: community.general 6.6.2, plugins/modules/lvg.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Refuse to remove non-empty volume group vg0 without force=true"}
  - source: parted 3.5
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "err": "Error: You requested a partition from 0.00KiB to 10485760KiB (sectors 0..20971519).\nThe closest location we can manage is 1024KiB to 1024KiB (sectors 2047..2047).\n", "rc": 1, "msg": "Error while running parted script: /sbin/parted -s -m -a optimal /dev/sdb -- unit KiB mkpart primary 0% 100%"}
  - source: parted 3.5
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "err": "Warning: Partition /dev/sdb2 is being used. Are you sure you want to continue?\n", "rc": 1, "msg": "Error while running parted script: /sbin/parted -s -m -a optimal /dev/sdb -- resizepart 2 100%"}
  - source: lvm2 2.03.16, lvextend
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": ["lvextend", "-l", "+100%FREE", "/dev/vg0/data"], "msg": "non-zero return code", "rc": 5, "stderr": "  New size (2559 extents) matches existing size (2559 extents).", "stdout": ""}
  - source: cloud-utils 0.33, growpart
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": ["growpart", "/dev/sda", "1"], "msg": "non-zero return code", "rc": 1, "stderr": "", "stdout": "NOCHANGE: partition 1 is size 41940959. it cannot be grown"}
  - source: lvm2 2.03.16, lvcreate
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "err": "  Calculated size of logical volume is 0 extents. Needs to be larger.\n", "rc": 5, "msg": "Creating logical volume 'data' failed"}
  - source: lvm2 2.03.16, sbin/lvm
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "lvcreate -n data -L 1G vg0", "msg": "non-zero return code", "rc": 1, "stderr": "  /dev/vg0/data: not found: device not cleared"}
  - source: lvm2 2.03.16, sbin/lvm
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "lvremove -f vg0/data", "msg": "non-zero return code", "rc": 1, "stderr": "  Logical volume vg0/data contains a filesystem in use."}
  - source: lvm2 2.03.16, sbin/lvm
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "vgreduce vg0 /dev/sdb", "msg": "non-zero return code", "rc": 1, "stderr": "  Physical volume \"/dev/sdb\" still in use"}
  - source: lvm2 2.03.16, sbin/lvm
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "lvextend -L +1G vg0/root", "msg": "non-zero return code", "rc": 1, "stderr": "  Logical volume root not found in volume group vg0."}
  - source: libparted2 3.5, libparted.so.2.0.4
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "parted -s /dev/sdb mkpart primary 0% 100%", "msg": "non-zero return code", "rc": 1, "stderr": "Error: /dev/sdb: unrecognised disk label"}
  - source: libparted2 3.5, libparted.so.2.0.4
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "partprobe", "msg": "non-zero return code", "rc": 1, "stderr": "Error: Partition(s) 1 on /dev/sdb have been written, but we have been unable to inform the kernel of the change, probably because it/they are in use."}
near_misses:
  - like: device-already-used
