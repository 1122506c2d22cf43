schema: 1
id: block-device-missing
title: The disk or partition does not exist
confidence: medium
modules: [mount, filesystem, lvg, parted]
match:
  pattern:
    - 'special device (?P<device>\S+) does not exist'
    - 'can''t find (?P<device>(?:PART)?(?:UUID|LABEL)=[^\s.]+)'
    - 'Device (?P<device>/dev/\S+) not found'
    - 'Could not stat device (?P<device>\S+)'
    - 'No device found for (?P<device>/dev/[\w/-]+)'
    - 'Cannot use (?P<device>/dev/[^\s:]+): device not found'
    - 'The file (?P<device>/dev/\S+) does not exist and no size was specified'
values:
  disk: {pattern: '^(/dev/|\w+=)', in: device}
missing: {file: device}
cause: >-
  %{host} has no `%{device}`. %{?disk:That disk is not attached to this host, or has another name here: `sdb`, `vdb`, `xvdb` and
  `nvme1n1` depend on the platform.}%{!disk:`mount` calls any
  source a special device, even the folder of a bind mount.}
fix:
  - do: 'List the real devices:'
    if: disk
    run: lsblk -o NAME,SIZE,FSTYPE,LABEL,UUID,MOUNTPOINT
  - do: >-
      %{?disk:Set the device, or the role's variable for it, to a stable name from
      `/dev/disk/by-id/`. If it is not listed, attach it and `wait_for` its path, or skip the task on this host.}%{!disk:Create that folder or
      file in an earlier task, or correct `src`; a disk needs its full path under `/dev`.}
causes:
  - when: {pattern: 'Could not stat device [^/\s]'}
    confidence: medium
    cause: parted was given `%{device}` as the disk, which is not a full path.
    fix:
      - do: Set `device`, or the role's list of disks, to plain paths such as `/dev/sdb`.
  - when: {earlier: '(?P<partition_task>.*\bpartition.*)', value: {device: '^/dev/(?:[sv]d[a-z]|xvd[a-z]|nvme\d+n\d)p?\d+$'}}
    confidence: medium
    title: The new partition is not there
    cause: >-
      "%{partition_task}" passed, yet %{host} has no `%{device}`. Most likely this is a `--check` run, which creates none; otherwise its node had not appeared yet,
      or has a `p` before its number, as on NVMe disks.
    fix:
      - do: 'For `--check`, add `when: not ansible_check_mode`. In a real run, use the name that `lsblk` shows, after `udevadm settle`.'
  - when: {value: {device: '^(?:PART)?(?:UUID|LABEL)='}}
    confidence: medium
    title: No filesystem has that id
    cause: No filesystem on %{host} has `%{device}`. Most often the id is another host's, or was read before the disk was formatted, which gives it a new one.
    fix:
      - do: Read it on this host after formatting (`blkid`, or `setup` again), and remove any old line from /etc/fstab.
references:
  - https://github.com/ansible-collections/community.general/blob/12.4.0/plugins/modules/filesystem.py
  - https://github.com/ansible-collections/community.general/blob/12.4.0/plugins/modules/lvg.py
  - https://github.com/ansible-collections/ansible.posix/blob/2.1.0/plugins/modules/mount.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "Error mounting /mnt/data: mount: /mnt/data: special device /dev/sdb1 does not exist.\n       dmesg(1) may have more information after failed mount system call.\n"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "Error mounting /mnt/data: mount: /mnt/data: can't find LABEL=data.\n"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "Device /dev/sdb1 not found."}
  - recorded: e2fsprogs 1.47.0
    log: |
      mke2fs 1.47.0 (5-Feb-2023)
      The file /dev/sdq1 does not exist and no size was specified.
  - recorded: util-linux 2.38.1
    log: |
      mount: /mnt/data: special device /srv/data does not exist.
  - source: lvm2 at d804677c7, tools/toollib.c
    log: |
      Cannot use /dev/sdb: device not found
  - source: LVM at d804677c75, tools/toollib.c
    log: |
      fatal: [host1]: FAILED! => {"changed": true, "cmd": "pvcreate /dev/sdz", "msg": "non-zero return code", "rc": 5, "stderr": "  No device found for /dev/sdz."}
  - recorded: ansible-core 2.14.18, parted 3.5
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": ["parted", "-s", "/dev/sdz", "print"], "delta": "0:00:00.070986", "end": "2026-12-31 00:38:08.661626", "msg": "non-zero return code", "rc": 1, "start": "2026-12-31 00:38:08.590640", "stderr": "Error: Could not stat device /dev/sdz - No such file or directory.", "stderr_lines": ["Error: Could not stat device /dev/sdz - No such file or directory."], "stdout": "", "stdout_lines": []}
  - source: parted, libparted/arch/linux.c
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "err": "Error: Could not stat device sdb - No such file or directory.\n", "msg": "Error while getting device information with parted script", "rc": 1}
  - source: community.general 6.6.2, plugins/modules/filesystem.py
    log: |
      TASK [Create the data partition] ***
      changed: [web1]

      TASK [Format it] ***
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Device /dev/sdb1 not found."}
near_misses:
  - like: archive-member-missing
