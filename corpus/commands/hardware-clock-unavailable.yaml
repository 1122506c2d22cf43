schema: 1
id: hardware-clock-unavailable
title: The host has no usable hardware clock
confidence: medium
match:
  pattern: 'hwclock: (?:Cannot access the Hardware Clock|select\(\) to \S+ to wait for clock tick timed out)'
cause: >-
  `hwclock` finds no working hardware clock on %{host}. Containers, many virtual machines and boards such as the Raspberry Pi have
  none.
fix:
  - do: 'Skip the task there, and keep the time with chrony or systemd-timesyncd. On real hardware, run it with `become: true`.'
references:
  - https://man7.org/linux/man-pages/man8/hwclock.8.html
examples:
  - source: util-linux 2.38.1, hwclock's messages
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "hwclock --systohc", "msg": "non-zero return code", "rc": 1, "stderr": "hwclock: Cannot access the Hardware Clock via any known method.", "stdout": ""}
near_misses:
  - like: program-gave-up-waiting
