schema: 1
id: ceph-osd-creation-failed
title: ceph-volume or ceph-disk could not set up an OSD
level: family
confidence: medium
modules: [ceph_volume]
match:
  pattern:
    - 'Was unable to complete a new OSD'
    - 'Unable to create a new OSD id'
    - 'ceph-volume lvm \w+: error: '
    - 'ceph-disk: (?:Error|Cannot)'
    - 'does not match our fsid'
    - '/ceph_volume/(?:devices|api|util)/'
unless:
  # The system's own entries advise better on these.
  - pattern: 'no space left on device|read-only file system|cannot allocate memory'
values:
  reason: {pattern: '(?:RuntimeError|ceph-volume lvm \w+: error|ceph-disk: Error|ceph_disk\.main\.\w*Error): (.{1,160}?)\.?$'}
cause: >-
  Ceph could not turn a disk on %{host} into an OSD%{?reason:: `%{reason}`}. Most often the disk is not blank,
  or belongs to an earlier cluster. Otherwise its name in `devices` is wrong, or the host cannot log in to the
  monitors with its bootstrap-osd key.
fix:
  - do: 'See which disks Ceph can use, and the step that failed:'
    run: sudo ceph-volume inventory; sudo tail -n 40 /var/log/ceph/ceph-volume.log
  - do: If a disk's old data may go, erase it with `ceph-volume lvm zap --destroy DEVICE`.
  - do: >-
      For "Unable to create a new OSD id", check that the monitors are reachable and
      `/var/lib/ceph/bootstrap-osd` has this cluster's keyring.
causes:
  - when: {pattern: 'non-existing device: (?P<device>/dev/.{1,120})'}
    confidence: medium
    cause: ceph-volume was given `%{device}` as one device, and %{host} has none of that name.
    fix:
      - do: Give one existing device for each item of `devices` or `dedicated_devices`, as `lsblk` names them. If they are listed so already, upgrade ceph-ansible.
references:
  - https://github.com/ceph/ceph-ansible/issues/2240
examples:
  - reported: https://github.com/ceph/ceph-ansible/issues/2240
    log: |
      fatal: [node1]: FAILED! => {"changed": false, "cmd": ["ceph-disk", "activate", "/dev/vdb1"], "msg": "non-zero return code", "rc": 1, "stderr": "got monmap epoch 1\n2017-12-07 18:27:01.754143 7f1c57b42e00 -1 bluestore(/var/lib/ceph/tmp/mnt.SM3DxL/block) _check_or_set_bdev_label bdev /var/lib/ceph/tmp/mnt.SM3DxL/block fsid dd325bd7-32c5-4405-aa07-9d43b7c7a83b does not match our fsid 68b06bec-1fd8-4686-8e3c-01ba5b070a9e"}
  - source: Ceph 16.2.15, ceph_volume/devices/lvm/common.py
    log: |
      fatal: [host1]: FAILED! => {"cmd": "ceph-volume lvm create --data /dev/sdd", "rc": 1, "stderr": "--> Was unable to complete a new OSD, will rollback changes", "msg": "non-zero return code"}
  - source: Ceph 16.2.15, ceph_volume/util/prepare.py
    log: |
      fatal: [host1]: FAILED! => {"cmd": "ceph-volume lvm create --data /dev/sdd", "rc": 1, "stderr": "RuntimeError: Unable to create a new OSD id", "msg": "non-zero return code"}
  - reported: https://github.com/ceph/ceph-ansible/commit/760b6cd7b0b671d63e2d6ea32ec336edd2f8cd32
    log: |
      ceph-volume lvm batch: error: Unable to proceed with non-existing device: /dev/nvme0n1 /dev/nvme1n1
  - reported: https://github.com/ceph/ceph-ansible/commit/9801bde4d4ce501208fc297d5cb0ab2e0aa28702
    log: |
      ceph-disk: Cannot discover filesystem type: device /dev/sdb1: Command '/sbin/blkid' returned non-zero exit status 2
  - source: Ceph 16.2.15, ceph_volume/util/prepare.py, as a frame of a traceback
    log: |
      fatal: [host1]: FAILED! => {"cmd": "ceph-volume lvm create --data /dev/sdd", "rc": 1, "stderr": "  File \"/usr/lib/python3/dist-packages/ceph_volume/util/prepare.py\", line 176, in create_id", "msg": "non-zero return code"}
near_misses:
  - like: ceph-osds-not-up
  - source: Ceph 16.2.15, ceph_volume/devices/lvm/common.py
    log: |
      fatal: [host1]: FAILED! => {"cmd": "ceph-volume lvm create --data /dev/sdd", "rc": 1, "stderr": "OSError: [Errno 28] No space left on device\n--> Was unable to complete a new OSD, will rollback changes", "msg": "non-zero return code"}
