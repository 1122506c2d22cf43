schema: 1
id: kernel-module-in-use
title: A kernel module in use cannot be unloaded
confidence: high
match:
  pattern: '(?:FATAL|ERROR): Module (?P<name>[\w-]+) is in use'
cause: The kernel on %{host} cannot unload `%{name}`, because a device, mount, process or other module still uses it.
fix:
  - do: 'Stop what uses it before this task, or reboot in place of reloading it. To see the modules that use it:'
    run: lsmod | grep %{name}
  - do: To keep it out for good, blacklist it in /etc/modprobe.d, rebuild the initramfs and reboot. First check that the host can boot without it.
references:
  - https://man7.org/linux/man-pages/man8/modprobe.8.html
examples:
  - source: kmod 30, bin/kmod
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "modprobe: FATAL: Module nouveau is in use."}
near_misses:
  - like: kernel-module-missing
