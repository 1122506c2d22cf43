schema: 1
id: filesystem-tool-refused
title: A filesystem cannot be made or grown as asked
confidence: high
match:
  pattern:
    - '(?P<words>Please run ''e2fsck -f) \S+ first'
    - 'xfs_growfs: \S+ (?P<words>is not a mounted XFS filesystem)'
    - '(?P<words>Filesystem must be larger than 300MB)'
    - 'fallocate: (?:\S+ )?(?P<words>fallocate failed: Operation not supported)'
values:
  meaning:
    of: words
    table:
      Please run 'e2fsck -f: '`resize2fs` resizes an unmounted filesystem only after a check'
      is not a mounted XFS filesystem: '`xfs_growfs` takes the mount point of a mounted XFS filesystem, and got something else'
      Filesystem must be larger than 300MB: Current `mkfs.xfs` refuses a device below 300 MB, and `lvol` counts a bare size in megabytes
      'fallocate failed: Operation not supported': The filesystem that holds the file does not support `fallocate`
  remedy:
    of: words
    table:
      Please run 'e2fsck -f: Run `e2fsck -fp` on the device first, or mount it before growing it
      is not a mounted XFS filesystem: Mount it, and give the mount point in place of the device. If `lsblk -f` shows ext4, use `resize2fs`
      Filesystem must be larger than 300MB: Make the volume larger, or use ext4
      'fallocate failed: Operation not supported': Create the file with `dd if=/dev/zero`
cause: 'The tool refused the step on %{host}. %{meaning}.'
fix:
  - do: '%{remedy}.'
references:
  - https://man7.org/linux/man-pages/man8/xfs_growfs.8.html
examples:
  - source: e2fsprogs 1.47.0, sbin/resize2fs
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "resize2fs /dev/sdb1", "msg": "non-zero return code", "rc": 1, "stderr": "Please run 'e2fsck -f /dev/sdb1' first."}
  - source: xfsprogs 6.1.0, sbin/xfs_growfs
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "xfs_growfs /dev/sdb1", "msg": "non-zero return code", "rc": 1, "stderr": "xfs_growfs: /dev/sdb1 is not a mounted XFS filesystem"}
  - source: xfsprogs 6.1.0, sbin/mkfs.xfs
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "mkfs.xfs /dev/vg0/data", "msg": "non-zero return code", "rc": 1, "stderr": "Filesystem must be larger than 300MB."}
  - source: util-linux 2.38.1, bin/fallocate
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "fallocate -l 1G /swapfile", "msg": "non-zero return code", "rc": 1, "stderr": "fallocate: fallocate failed: Operation not supported"}
near_misses:
  - like: resize-wrong-filesystem
