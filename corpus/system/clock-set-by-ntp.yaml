schema: 1
id: clock-set-by-ntp
title: The clock cannot be set while it is synchronised
confidence: high
match:
  text: 'Failed to set time: Automatic time synchronization is enabled'
cause: systemd on %{host} does not let the time be set by hand while a time service keeps it.
fix:
  - do: Drop the task and leave the clock to that service. If the time must be set, run `timedatectl set-ntp false` first.
references:
  - https://man7.org/linux/man-pages/man1/timedatectl.1.html
examples:
  - source: systemd 252.39, lib/systemd/systemd-timedated
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "timedatectl set-time 12:00", "msg": "non-zero return code", "rc": 1, "stderr": "Failed to set time: Automatic time synchronization is enabled"}
near_misses:
  - source: systemd 252.39, bin/timedatectl
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "timedatectl set-time 12:00", "msg": "non-zero return code", "rc": 1, "stderr": "Failed to set time: Access denied"}
