schema: 1
id: zpool-disk-in-use
title: zpool refuses a disk or pool that has another use
confidence: medium
match:
  pattern:
    - '(?P<disk>/dev/\S+) (?P<use>contains a filesystem of type ''\w+''|is part of [a-z ]+ pool ''[^'']+'')'
    - 'cannot import ''(?P<pool>[^'']+)'': pool was previously in use from another system'
cause: '`%{disk|}` on %{host} %{use|is in use}. An earlier run or install left it so, or that name now belongs to another disk.'
fix:
  - do: Check the disk with `lsblk -f`, and name disks by /dev/disk/by-id. If this is the wanted pool, import it or skip the task.
  - do: Only if its data may be lost, pass `-f`, which overwrites it.
causes:
  - when: {value: {pool: .}}
    cause: The pool `%{pool}` was not exported, and was last used under another host id, as after a reinstall.
    fix:
      - do: Make sure that no other machine has it imported, since two at once destroy it. Then use `zpool import -f`.
references:
  - https://openzfs.github.io/openzfs-docs/man/master/8/zpool-create.8.html
examples:
  - source: OpenZFS be7657e3f2, cmd/zpool/os/linux/zpool_vdev_os.c
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "zpool create tank /dev/sdb", "msg": "non-zero return code", "rc": 1, "stderr": "invalid vdev specification\nuse '-f' to override the following errors:\n/dev/sdb1 contains a filesystem of type 'ext4'", "stdout": ""}
  - source: OpenZFS be7657e3f2, cmd/zpool/zpool_main.c
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "zpool import tank", "msg": "non-zero return code", "rc": 1, "stderr": "cannot import 'tank': pool was previously in use from another system.", "stdout": ""}
near_misses:
  - like: zfs-dataset-missing
