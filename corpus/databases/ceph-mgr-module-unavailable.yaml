schema: 1
id: ceph-mgr-module-unavailable
title: The Ceph manager cannot load that module
confidence: medium
match:
  pattern:
    - 'all mgr daemons do not support module [\\'']*(?P<name>\w+)'
    - 'module [\\'']*(?P<name>\w+)[\\'']* reports that it cannot run on the active manager daemon'
cause: >-
  No running manager can load `%{name}`. Most often the module's package is not installed on every manager host.
  Otherwise no manager is up yet, or a Python library that it imports is missing or was replaced by pip.
fix:
  - do: >-
      Install the module's package (such as `ceph-mgr-dashboard`) and any library that the message
      names from the distribution, then restart ceph-mgr.
  - do: 'See whether a manager is active and what it reports:'
    run: sudo ceph -s; sudo ceph mgr module ls
references:
  - https://github.com/ceph/ceph-ansible/issues/5439
  - https://github.com/ceph/ceph-ansible/issues/3100
examples:
  - reported: https://github.com/ceph/ceph-ansible/issues/5439
    log: |
      Error ENOENT: module 'dashboard' reports that it cannot run on the active manager daemon: No module named 'distutils.util' (pass --force to force enablement)
  - reported: https://github.com/ceph/ceph-ansible/issues/3100
    log: |
      Error ENOENT: all mgr daemons do not support module 'status', pass --force to force enablement
near_misses:
  - like: ceph-osd-creation-failed
