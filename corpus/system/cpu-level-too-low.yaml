schema: 1
id: cpu-level-too-low
title: The image or system needs a newer CPU than it sees
confidence: medium
match:
  pattern: 'Fatal glibc error: CPU does not support (?P<level>x86-64-v\d)'
cause: >-
  The C library, in an image or on %{host} itself, needs the %{level} level, as EL 9 needs v2 and EL 10 needs v3. Most
  often the machine is a VM whose default CPU type, such as `kvm64` or `qemu64`, hides those features.
fix:
  - do: Set the VM's CPU type to `host`, and power it off and on.
  - do: On hardware that is really too old, use an image built on another or an older distribution.
references:
  - https://pve.proxmox.com/pve-docs/chapter-qm.html
examples:
  - source: glibc 2.36, sysdeps/x86/dl-get-cpu-features.c
    log: |
      fatal: [host1]: FAILED! => {"cmd": "docker run app", "rc": 1, "stderr": "Fatal glibc error: CPU does not support x86-64-v2", "msg": "non-zero return code"}
near_misses:
  - source: glibc 2.36, malloc/malloc.c
    log: |
      fatal: [host1]: FAILED! => {"cmd": "docker run app", "rc": 1, "stderr": "Fatal glibc error: malloc assertion failure in sysmalloc", "msg": "non-zero return code"}
