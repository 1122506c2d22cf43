schema: 1
id: dpkg-interrupted
title: An earlier dpkg run was interrupted
confidence: high
modules: [apt]
match:
  pattern:
    - 'dpkg was interrupted'
    - 'package is in a very bad inconsistent state'
    - 'The package \S+ needs to be reinstalled, but I can''+t find an archive'
values:
  lost: {pattern: 'The package (\S+) needs to be reinstalled'}
cause: >-
  A package operation on %{host} was cut off, by a reboot, a killed run or a full disk, and left
  dpkg half done. apt refuses to go on until it is finished.
fix:
  - do: 'No apt source has `%{lost}`, so first install it again from its own file:'
    if: lost
    run: sudo dpkg -i FILE.deb
  - do: 'Finish it on the host, then run the playbook again:'
    run: sudo dpkg --configure -a
  - do: If dpkg says that a repository's package must be reinstalled, run `apt-get install --reinstall` on it.
causes:
  - when: {pattern: 'error processing (?:package )?(?P<pkg>[\w.+:-]+) \(--\w+\): package is in a very bad inconsistent state'}
    cause: An install or removal of `%{pkg}` on %{host} was cut off while its files were being changed. dpkg neither configures nor removes it until it is installed again.
    fix:
      - do: 'Install it again, from its .deb if no source has it:'
        run: sudo apt-get install --reinstall %{pkg}
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/modules/apt.py
examples:
  - source: apt 2.6.1, libapt-pkg
    log: |
      E: The package agent needs to be reinstalled, but I can't find an archive for it.
  - recorded: ansible-core 2.14.18, dpkg 1.21.23
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": ["dpkg", "--remove", "app"], "delta": "0:00:00.046812", "end": "2026-12-31 00:36:38.951587", "msg": "non-zero return code", "rc": 1, "start": "2026-12-31 00:36:38.904775", "stderr": "dpkg: error processing package app (--remove):\n package is in a very bad inconsistent state; you should\n reinstall it before attempting a removal\nErrors were encountered while processing:\n app", "stderr_lines": ["dpkg: error processing package app (--remove):", " package is in a very bad inconsistent state; you should", " reinstall it before attempting a removal", "Errors were encountered while processing:", " app"], "stdout": "", "stdout_lines": []}
near_misses:
  - like: dpkg-script-failed
proof:
  setup: |
    mkdir -p /srv/build/db/DEBIAN
    # dpkg is killed in the middle of configuring this package, once.
    printf '#!/bin/sh\n[ -e /run/killed ] || { touch /run/killed; kill -KILL $PPID; }\n' >/srv/build/db/DEBIAN/postinst
    chmod +x /srv/build/db/DEBIAN/postinst
    make-apt-repo app=1.0 db=1.0
    dpkg -i /srv/repo/db_1.0_all.deb || true
  broken:
    playbook: |
      - hosts: localhost
        gather_facts: false
        tasks:
          - name: Install app
            ansible.builtin.apt:
              name: app
  fixed:
    apply: |
      dpkg --configure -a
proof_runs:
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that
      the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [Install app] *************************************************************
      fatal: [localhost]: FAILED! => {"cache_update_time": 1798230416, "cache_updated": false, "changed": false, "msg": "'/usr/bin/apt-get -y -o \"Dpkg::Options::=--force-confdef\" -o \"Dpkg::Options::=--force-confold\"       install 'app=1.0'' failed: E: dpkg was interrupted, you must manually run 'dpkg --configure -a' to correct the problem. \n", "rc": 100, "stderr": "E: dpkg was interrupted, you must manually run 'dpkg --configure -a' to correct the problem. \n", "stderr_lines": ["E: dpkg was interrupted, you must manually run 'dpkg --configure -a' to correct the problem. "], "stdout": "", "stdout_lines": []}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
  - recorded: ansible-core 2.20.3
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [Install app] *************************************************************
      [ERROR]: Task failed: Module failed: '/usr/bin/apt-get -y -o "Dpkg::Options::=--force-confdef" -o "Dpkg::Options::=--force-confold" -o DPkg::Lock::Timeout=60       install 'app=1.0'' failed: E: dpkg was interrupted, you must manually run 'dpkg --configure -a' to correct the problem.

      Origin: /home/ci/project/site.yml:4:7

      2   gather_facts: false
      3   tasks:
      4     - name: Install app
              ^ column 7

      fatal: [localhost]: FAILED! => {"cache_update_time": 1798230437, "cache_updated": false, "changed": false, "msg": "'/usr/bin/apt-get -y -o \"Dpkg::Options::=--force-confdef\" -o \"Dpkg::Options::=--force-confold\" -o DPkg::Lock::Timeout=60       install 'app=1.0'' failed: E: dpkg was interrupted, you must manually run 'dpkg --configure -a' to correct the problem. \n", "rc": 100, "stderr": "E: dpkg was interrupted, you must manually run 'dpkg --configure -a' to correct the problem. \n", "stderr_lines": ["E: dpkg was interrupted, you must manually run 'dpkg --configure -a' to correct the problem. "], "stdout": "", "stdout_lines": []}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
