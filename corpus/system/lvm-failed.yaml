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
near_misses:
  - like: device-already-used
