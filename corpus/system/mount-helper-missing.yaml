schema: 1
id: mount-helper-missing
title: The host has no driver or helper for the filesystem type
confidence: medium
modules: [mount]
match:
  pattern:
    - 'you might need a /sbin/mount\.<type> helper program'
    - 'unknown filesystem type ''(?P<fstype>[^'']*)'''
    - 'mount\.nfs4?: No such device'
    - 'mount: exec \S+/mount_(?P<fstype>\w+) for .*: No such file'
values:
  on_macos: {of: fstype, table: {iso9660: cd9660, cifs: smbfs, vfat: msdos, nfs4: nfs}}
  on_linux: {of: fstype, table: {smb: cifs, smbfs: cifs, samba: cifs, fat32: vfat, iso: iso9660, cd9660: iso9660}}
  helper:
    of: fstype
    table: {ntfs: ntfs-3g, glusterfs: glusterfs-client (glusterfs-fuse on Red Hat), ceph: ceph-common, efs: amazon-efs-utils,
      davfs: davfs2, sshfs: sshfs, vboxsf: VirtualBox's Guest Additions, lustre: the Lustre client for the running kernel}
cause: >-
  %{host} cannot mount %{?fstype:`%{fstype}`}%{!fstype:this type of filesystem}. Usually the NFS or
  CIFS client package is not installed; otherwise the kernel module is missing, or `fstype` is
  wrong.
fix:
  - do: >-
      Install the client before this task: `nfs-common` (Debian) or `nfs-utils` (Red Hat) for NFS,
      `cifs-utils` for SMB.
  - do: >-
      For another type, compare `fstype` with `lsblk -f` and try `modprobe TYPE`. After a kernel
      upgrade, reboot first.
causes:
  - when: {value: {fstype: '^swap$'}}
    title: Swap cannot be mounted
    cause: The task mounts swap space, which is not a filesystem; `swapon` turns it on.
    fix:
      - do: 'Use `state: present` with `path: none`, which only writes /etc/fstab, and then run `swapon -a`.'
  - when: {value: {fstype: '^(?:LVM2_member|crypto_LUKS|linux_raid_member)$'}}
    title: The device holds a volume, not a filesystem
    cause: The device is of the type `%{fstype}`, so the filesystem lies in a volume on top of it.
    fix:
      - do: Activate or unlock that volume, and give its device, which `lsblk -f` shows, as `src`.
  - when: {text: 'mount: exec', value: {on_macos: .}}
    title: macOS has another name for the filesystem type
    cause: macOS calls that filesystem type `%{on_macos}`, so %{host} has no helper for `%{fstype}`.
    fix:
      - do: 'Set `fstype: %{on_macos}` on macOS.'
  - when: {text: unknown filesystem type, value: {on_linux: .}}
    title: Linux has another name for the filesystem type
    cause: Linux calls that filesystem type `%{on_linux}`, so %{host} knows no `%{fstype}`.
    fix:
      - do: 'Set `fstype: %{on_linux}`.'
  - when: {value: {helper: .}}
    confidence: medium
    cause: Mounting `%{fstype}` takes %{helper}, which %{host} most likely does not have.
    fix:
      - do: Install %{helper} before this task.
references:
  - https://github.com/ansible-collections/ansible.posix/blob/2.1.0/plugins/modules/mount.py
  - https://manpages.debian.org/bookworm/mount/mount.8.en.html
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "Error mounting /mnt/data: mount: /mnt/data: unknown filesystem type 'zfs'.\n       dmesg(1) may have more information after failed mount system call.\n"}
  - source: ansible.posix 2.1.0, plugins/modules/mount.py, with the error of util-linux 2.38.1's libmount
    log: |
      fatal: [host1]: FAILED! => {"changed": false, "msg": "Error mounting /mnt/share: mount: /mnt/share: bad option; for several filesystems (e.g. nfs, cifs) you might need a /sbin/mount.<type> helper program.\n"}
  - source: nfs-utils 2.6.2, mount.nfs
    log: |
      fatal: [web1]: FAILED! => {"msg": "Error mounting /mnt/data: mount.nfs: No such device"}
  - source: util-linux 2.38.1, libmount
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Error mounting swap: mount: swap: unknown filesystem type 'swap'.\n"}
  - source: util-linux 2.38.1, libmount
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Error mounting /data: mount: /data: unknown filesystem type 'LVM2_member'.\n"}
  - reported: https://github.com/ansible-collections/ansible.posix/issues/107
    log: |
      mount: exec /Library/Filesystems/iso9660.fs/Contents/Resources/mount_iso9660 for /private/tmp/ubuntu20/iso: No such file or directory
near_misses:
  - like: mount-wrong-fs-type
