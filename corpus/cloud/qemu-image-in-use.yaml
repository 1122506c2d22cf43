schema: 1
id: qemu-image-in-use
title: A running VM holds the disk image's lock
confidence: medium
match:
  pattern: 'Is another process using the image'
cause: >-
  A running VM has this disk image open, and QEMU locks it against other users. Most often the VM is from an earlier
  run.
fix:
  - do: Shut that VM down first, or skip the task when the VM exists.
  - do: Give each VM its own copy or overlay. Only to read its details, use `qemu-img info -U`.
references:
  - https://www.qemu.org/docs/master/system/images.html
examples:
  - source: qemu-img 7.2, the binary
    log: |
      fatal: [host1]: FAILED! => {"cmd": "qemu-img resize web.qcow2 20G", "msg": "non-zero return code", "rc": 1, "stderr": "qemu-img: Could not open 'web.qcow2': Failed to get \"write\" lock\nIs another process using the image [web.qcow2]?"}
near_misses:
  - like: qemu-backing-format-missing
