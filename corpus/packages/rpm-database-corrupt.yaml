schema: 1
id: rpm-database-corrupt
title: The RPM database cannot be opened
confidence: medium
modules: [dnf, yum]
match:
  pattern:
    - 'rpmdb open failed'
    - 'Thread died in Berkeley DB library'
    - 'cannot open Packages (?:database|index)'
unless:
  # The database is sound in these cases.
  - pattern: 'Permission denied|No space left on device'
cause: >-
  The RPM database on %{host} is damaged or has stale locks, usually after yum or rpm was killed or
  the disk filled up.
fix:
  - do: 'With no yum, dnf or rpm running, back it up and rebuild it:'
    run: sudo cp -a /var/lib/rpm/ /var/tmp/rpm.bak && sudo rm -f /var/lib/rpm/__db* && sudo rpm --rebuilddb
references:
  - https://github.com/adoptium/infrastructure/issues/1868
examples:
  - reported: https://github.com/adoptium/infrastructure/issues/1868
    log: |
      error: rpmdb: BDB0113 Thread/process 4106/70366702127008 failed: BDB1507 Thread died in Berkeley DB library
      error: cannot open Packages database in /var/lib/rpm
      Error: rpmdb open failed
near_misses:
  - like: package-manager-locked
  - source: rpm 4.18.0
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "cmd": "rpm -qa", "msg": "non-zero return code", "rc": 1, "stderr": "error: cannot open Packages index using sqlite - Permission denied (13)"}
