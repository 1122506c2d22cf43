schema: 1
id: pacman-sandbox-unavailable
title: pacman cannot set up its download sandbox
confidence: high
modules: [pacman]
match:
  pattern: 'restricting filesystem access failed because (?:the )?landlock'
also:
  - text: switching to sandbox user
cause: pacman 7 confines its downloads with Landlock, which the kernel of %{host}, or the container or emulator that it runs in, does not offer.
fix:
  - do: Use a kernel with Landlock, or add `DisableSandbox` under `[options]` in /etc/pacman.conf before any pacman task; downloads then run unconfined.
references:
  - https://man.archlinux.org/man/pacman.conf.5
examples:
  - source: pacman 7.0.0, libalpm
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "pacman -Sy", "msg": "non-zero return code", "rc": 1, "stderr": "error: restricting filesystem access failed because landlock is not supported by the kernel!\nerror: switching to sandbox user 'alpm' failed!"}
near_misses:
  - source: pacman 7.0.0, libalpm
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "pacman -S shop", "msg": "non-zero return code", "rc": 1, "stderr": "error: restricting filesystem access failed because landlock is not supported by the kernel!\nerror: target not found: shop"}
