schema: 1
id: io-error
title: A disk or network mount stopped answering properly
level: system
confidence: medium
match:
  pattern:
    - 'Input/output error'
    - 'Stale (?:NFS )?file handle'
    - 'Structure needs cleaning'
    - 'Transport endpoint is not connected'
cause: >-
  The storage under the path failed, and the playbook is probably not at fault. Most often a disk or SD card is
  failing or its filesystem is damaged; on an NFS or FUSE mount, the server went away.
fix:
  - do: 'Read the kernel''s log for the device or mount:'
    run: sudo dmesg -T | tail -40
  - do: >-
      Unmount and mount a network filesystem again. For a local disk, back it up, then run `smartctl
      -H` and, unmounted, `fsck`.
causes:
  - when: {pattern: 'Stale (?:NFS )?file handle'}
    confidence: medium
    title: An NFS mount has gone stale
    cause: An NFS mount on %{host} points to something that the server no longer has. The export was recreated, moved or withdrawn since it was mounted.
    fix:
      - do: Unmount it (`umount -l`) and mount it again, after checking the export on the server.
  - when: {text: Transport endpoint is not connected}
    unless: {pattern: 'socket|shutdown|getpeername'} # a network connection ends with the same words
    confidence: medium
    title: A FUSE mount has lost its program
    cause: Most likely the path is on a FUSE mount (GlusterFS, sshfs, s3fs, rclone) whose program has died or lost its server, while %{host} still lists the mount.
    fix:
      - do: Unmount it (`umount -l`) and mount it again, once its server is up.
references:
  - https://github.com/golang/go/blob/go1.26.8/src/syscall/zerrors_linux_amd64.go
examples:
  - source: Go 1.26.8, src/syscall/zerrors_linux_amd64.go
    log: |
      stat /mnt/share/app: stale file handle
  - source: glibc 2.36, libc.so.6
    log: |
      ls: cannot access '/data': Input/output error
  - source: glibc 2.36, libc.so.6
    log: |
      ls: cannot access '/data': Structure needs cleaning
  - source: glibc 2.36, libc.so.6
    log: |
      ls: cannot access '/data': Transport endpoint is not connected
near_misses:
  - like: systemd-unit-masked
