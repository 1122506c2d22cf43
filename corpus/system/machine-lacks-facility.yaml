schema: 1
id: machine-lacks-facility
title: The host has no such device or kernel facility
confidence: medium
match:
  pattern:
    - '(?P<words>EFI variables are not supported) on this system'
    - '(?P<words>cannot find an unused loop device)'
    - '(?P<words>unable to find a suitable fs) in /proc/mounts'
    - '(?P<words>Failed to send reload request): (?:No such file|Connection refused)'
values:
  meaning:
    of: words
    table:
      EFI variables are not supported: did not boot through UEFI, or is a container or chroot without /sys/firmware/efi/efivars
      cannot find an unused loop device: has no loop device that the task can use, as is usual in a container
      unable to find a suitable fs: has no AppArmor in reach, because it is a container or its kernel has that switched off
      Failed to send reload request: does not run udev, as is usual in a container, a chroot or WSL
cause: '%{host} %{meaning}.'
fix:
  - do: 'Run the task with `become: true`.'
    when: {text: Permission denied}
  - do: Skip the task on such hosts, as by `ansible_facts.virtualization_type`, or run it on a machine that has the facility.
  - do: 'If this machine does have it, add `become: true`.'
    unless: {text: Permission denied}
references:
  - https://man7.org/linux/man-pages/man8/losetup.8.html
examples:
  - source: efibootmgr 17, bin/efibootmgr
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "efibootmgr", "msg": "non-zero return code", "rc": 2, "stderr": "EFI variables are not supported on this system."}
  - source: mount 2.38.1, sbin/losetup
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "losetup -f disk.img", "msg": "non-zero return code", "rc": 1, "stderr": "losetup: cannot find an unused loop device"}
  - source: apparmor 3.0.8, sbin/apparmor_parser
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "apparmor_parser -r /etc/apparmor.d/app", "msg": "non-zero return code", "rc": 1, "stderr": "Warning: unable to find a suitable fs in /proc/mounts, is it mounted?"}
  - source: udev 252.39, bin/udevadm
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "udevadm control --reload", "msg": "non-zero return code", "rc": 1, "stderr": "Failed to send reload request: No such file or directory"}
near_misses:
  - like: swap-not-allowed
