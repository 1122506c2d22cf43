schema: 1
id: package-manager-locked
title: Another process is using the package manager
confidence: high
retryable: true
modules: [yum, dnf, zypper, pacman, apk]
match:
  pattern:
    - '(?:yum|dnf) lockfile is held by another process'
    - 'Another app is currently holding the yum lock; exiting'
    - 'System management is locked by the application'
    - 'Zypper run command failed with return code 7\b'
    - 'Failed to obtain rpm transaction lock'
    - 'can''t create transaction lock on \S+ \(Resource temporarily unavailable'
    - 'failed to (?:init transaction|synchronize all databases) \(unable to lock database\)'
    - '(?:metadata|rpmdb|cachedir) already locked by \d+'
    - 'Unable to lock database: (?:temporary error|Resource temporarily unavailable)'
unless:
  # The lock is free, but the task is not root.
  - pattern: 'Permission denied'
cause: >-
  Another program held the package lock on %{host}: usually cloud-init, automatic updates or
  PackageKit soon after boot, or a second task reaching the same machine.
fix:
  - do: 'Retry until the lock is free. Add to the task:'
    yaml: |
      register: package_result
      until: package_result is succeeded
      retries: 30
      delay: 10
  - do: On a new machine run `cloud-init status --wait` first, and stop `packagekit` on servers.
causes:
  - when: {text: unable to lock database}
    confidence: medium
    cause: pacman's lock file exists on %{host}. Either an interrupted run left it behind, or another pacman is still running.
    fix:
      - do: Wait for any running pacman. If there is none, delete /var/lib/pacman/db.lck.
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/module_utils/yumdnf.py
  - https://github.com/ansible/ansible/issues/79799
examples:
  - reported: https://github.com/kubealex/libvirt-k8s-provisioner/issues/11
    log: |
      yum lockfile is held by another process
  - reported: https://github.com/vmware/ansible-vsphere-gos-validation/issues/287
    log: |
      Zypper run command failed with return code 7.
  - source: yum at 4ed25525, cli.py
    log: |
      Another app is currently holding the yum lock; exiting as configured by exit_on_lock
  - source: rpm at a8f0192ae, lib/rpmlock.cc
    log: |
      error: can't create transaction lock on /var/lib/rpm/.rpm.lock (Resource temporarily unavailable)
  - source: dnf5 at 8a8e234809, libdnf5/base/transaction.cpp
    log: |
      fatal: [host1]: FAILED! => {"changed": false, "msg": "Failed to obtain rpm transaction lock. Another transaction is in progress."}
  - source: libzypp 17.25.7, libzypp.so
    log: |
      fatal: [host1]: FAILED! => {"changed": true, "cmd": "zypper -n install nginx", "msg": "non-zero return code", "rc": 7, "stderr": "System management is locked by the application with pid 812 (zypper).\nClose this application before trying again."}
  - source: pacman 6.0.2, bin/pacman and libalpm.so
    log: |
      fatal: [host1]: FAILED! => {"changed": true, "cmd": "pacman -S nginx", "msg": "non-zero return code", "rc": 1, "stderr": "error: failed to init transaction (unable to lock database)\nerror: could not lock database: File exists"}
  - source: dnf 4.24.0, dnf/lock.py
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "dnf install -y shop", "msg": "non-zero return code", "rc": 1, "stderr": "metadata already locked by 1234"}
  - source: apk-tools 2.14.4, src/database.c
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "apk add shop", "msg": "non-zero return code", "rc": 1, "stderr": "ERROR: Unable to lock database: temporary error (try again later)"}
near_misses:
  - like: apt-lock-held
  - like: rpm-dependency-missing
  - source: pacman 6.0.2, bin/pacman and libalpm.so
    log: |
      fatal: [host1]: FAILED! => {"changed": true, "cmd": "pacman -S nginx", "msg": "non-zero return code", "rc": 1, "stderr": "error: failed to init transaction (unable to lock database)\nerror: could not lock database: Permission denied"}
