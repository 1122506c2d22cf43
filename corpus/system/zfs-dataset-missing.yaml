schema: 1
id: zfs-dataset-missing
title: A ZFS pool or dataset does not exist
confidence: medium
modules: [community.general.zfs]
match:
  pattern: 'cannot (?:open|create) ''(?P<name>[^'']+)'': (?P<reason>no such pool|dataset does not exist|parent does not exist)'
cause: >-
  ZFS on %{host} answered `%{reason}` for `%{name}`. Most often no earlier task has created or imported it, or
  its parent; otherwise the name is wrong.
fix:
  - do: >-
      Create or import the pool in an earlier task; the `zfs` module does neither. Name a dataset as
      `pool/path`, and let `zfs create -p` make its parents.
  - do: 'List the datasets, and the pools that wait to be imported:'
    run: sudo zfs list; sudo zpool import
probes:
  - ask: value-source
references:
  - https://github.com/openzfs/zfs/blob/zfs-2.3.9/lib/libzfs/libzfs_dataset.c
examples:
  - source: OpenZFS 2.3.9, lib/libzfs/libzfs_dataset.c
    log: |
      cannot create 'tank/data': no such pool 'tank'
  - source: OpenZFS 2.3.9, lib/libzfs/libzfs_dataset.c
    log: |
      cannot create 'tank/apps/db': parent does not exist
  - source: OpenZFS 2.3.9, lib/libzfs/libzfs_util.c
    log: |
      cannot open 'tank/data': dataset does not exist
near_misses:
  - like: device-already-used
