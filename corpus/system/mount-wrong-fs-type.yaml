schema: 1
id: mount-wrong-fs-type
title: The device has no such filesystem, or an option is wrong
confidence: medium
modules: [mount]
match:
  pattern:
    - 'wrong fs type, bad option, bad superblock on (?P<device>[^\s,]+)'
    - 'an incorrect mount option was specified'
unless:
  # A network filesystem's client is missing.
  - pattern: 'helper program\)|/sbin/mount\.<type>'
cause: >-
  The kernel refused to mount %{?device:`%{device}`}%{!device:the filesystem}. Most often it does not hold the
  filesystem that `fstype` names, or none yet. Otherwise `opts` has an option that this filesystem does not
  know.
fix:
  - do: 'The kernel''s log says which:'
    run: sudo dmesg | tail -5; lsblk -f
  - do: >-
      Correct `fstype` or `opts` (`defaults`, separated by commas without spaces). If the device is
      new and empty, format it first with `community.general.filesystem`.
causes:
  - when: {value: {device: '^//|:/'}}
    confidence: medium
    title: The client for a network filesystem is missing
    cause: '`%{device}` is a network share, and %{host} most likely lacks the client that mounts it. Otherwise `fstype` or `opts` is wrong.'
    fix:
      - do: 'Install it before this task: `nfs-common` (Debian) or `nfs-utils` (Red Hat) for NFS, `cifs-utils` for SMB.'
      - do: If it is installed, `sudo dmesg | tail` names the option that was refused.
  - when: {text: an incorrect mount option}
    confidence: medium
    title: An NFS mount option was refused
    cause: NFS on %{host} refused one of the task's `opts`. Most often it belongs to another filesystem (`uid=`, `username=`), or is a `vers=` or `udp` that this kernel lacks.
    fix:
      - do: Start from `defaults`, and add only options that `man nfs` lists, joined by commas alone. `sudo dmesg | tail` may name the bad one.
references:
  - https://github.com/ansible-collections/ansible.posix/blob/2.1.0/plugins/modules/mount.py
  - https://github.com/ansible/ansible-modules-core/issues/5051
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "Error mounting /mnt/data: mount: /mnt/data: wrong fs type, bad option, bad superblock on tmpfs, missing codepage or helper program, or other error.\n       dmesg(1) may have more information after failed mount system call.\n"}
  - source: nfs-utils 2.6.2, mount.nfs
    log: |
      fatal: [web1]: FAILED! => {"msg": "Error mounting /mnt/data: mount.nfs: an incorrect mount option was specified"}
  - source: util-linux 2.38.1, libmount
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Error mounting /mnt/data: mount: /mnt/data: wrong fs type, bad option, bad superblock on 192.0.2.5:/export, missing codepage or helper program, or other error.\n"}
near_misses:
  - like: mount-helper-missing
