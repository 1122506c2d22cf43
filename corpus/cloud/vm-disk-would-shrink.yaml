schema: 1
id: vm-disk-would-shrink
title: The size asked for is smaller than the disk
confidence: medium
match:
  pattern:
    - 'Use the --shrink option to perform a shrink operation'
    - 'shrinking disks is not supported'
cause: >-
  The disk is already larger than the size that the task gives, which is a total and no increase. A cloud image or
  template has its own size, and a number without a unit counts as bytes.
fix:
  - do: Give a larger size with its unit, such as `40G`, or skip the task. Shrinking would cut off data.
references:
  - https://www.qemu.org/docs/master/tools/qemu-img.html
examples:
  - source: qemu-img 7.2, the binary
    log: |
      fatal: [host1]: FAILED! => {"cmd": "qemu-img resize web.qcow2 2G", "msg": "non-zero return code", "rc": 1, "stderr": "qemu-img: Use the --shrink option to perform a shrink operation."}
  - source: Proxmox qemu-server at e6352be67f, src/PVE/API2/Qemu.pm
    log: |
      fatal: [host1]: FAILED! => {"cmd": "qm resize 100 scsi0 2G", "msg": "non-zero return code", "rc": 1, "stderr": "shrinking disks is not supported"}
near_misses:
  - source: qemu-img 7.2, the binary
    log: |
      fatal: [host1]: FAILED! => {"cmd": "qemu-img resize --shrink web.qcow2 2G", "msg": "non-zero return code", "rc": 1, "stderr": "Is another process using the image [web.qcow2]?"}
