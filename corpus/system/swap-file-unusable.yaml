schema: 1
id: swap-file-unusable
title: The swap file is unusable, or already in use
confidence: medium
modules: [command]
match:
  pattern:
    - '(?P<file>[^\s:]+): swapon failed: (?:Invalid argument|Device or resource busy)'
    - '(?P<file>[^\s:]+): (?:skipping - it appears to have holes|read swap header failed)'
    - '(?P<file>\S+) is mounted; will not make swapspace'
    - '(?P<file>[^\s:]+): swapoff failed: (?:Invalid argument|No such file|Cannot allocate memory)'
values:
  active: {pattern: '(is mounted|resource busy)'}
cause: >-
  The kernel cannot swap to `%{file}`. Most often the file has holes, because `fallocate` or `truncate` made it.
  Otherwise it lies on Btrfs, ZFS or overlayfs, or was never formatted with `mkswap`.
fix:
  - do: >-
      Create a new swap file with `dd if=/dev/zero`, `chmod 600` and `mkswap`. On Btrfs, set `chattr
      +C` while it is still empty.
causes:
  - when: {text: 'swapoff failed: Cannot allocate memory'}
    title: What is swapped out does not fit into memory
    cause: '`swapoff` must move everything in `%{file}` back into RAM, and %{host} has too little free.'
    fix:
      - do: Stop large services first, or remove the entry from /etc/fstab and reboot.
  - when: {text: swapoff failed}
    title: The swap to turn off is not active
    cause: '`%{file}` is not active as swap on %{host}, so `swapoff` has nothing to do and fails.'
    fix:
      - do: Run it only when `swapon --show` lists the file, or use `swapoff -a`.
  - when: {value: {active: .}}
    cause: '`%{file}` is already active as swap, and the task tried to set it up again.'
    fix:
      - do: Run `mkswap` and `swapon` only when `swapon --show` does not list the file.
references:
  - https://manpages.debian.org/bookworm/mount/swapon.8.en.html
  - https://github.com/adoptium/infrastructure/issues/2526
examples:
  - reported: https://github.com/adoptium/infrastructure/issues/2526
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": ["swapon", "/swapfile"], "msg": "non-zero return code", "rc": 255, "stderr": "swapon: /swapfile: swapon failed: Invalid argument", "stdout": ""}
  - reported: https://github.com/cisagov/cyhy_amis/issues/82
    log: |
      mkswap: error: /swapfile is mounted; will not make swapspace
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"cmd": ["swapon", "/srv/a"], "msg": "non-zero return code", "rc": 255, "stderr": "swapon: /srv/a: read swap header failed"}
  - source: util-linux 2.38.1, swapoff
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": ["swapoff", "/swapfile"], "msg": "non-zero return code", "rc": 4, "stderr": "swapoff: /swapfile: swapoff failed: Invalid argument", "stdout": ""}
  - source: util-linux 2.38.1, swapoff
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": ["swapoff", "-a"], "msg": "non-zero return code", "rc": 32, "stderr": "swapoff: /swapfile: swapoff failed: Cannot allocate memory", "stdout": ""}
near_misses:
  - like: swap-not-allowed
