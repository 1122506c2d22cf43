schema: 1
id: apt-downgrade-refused
title: A newer version is installed than the one asked for
confidence: high
modules: [apt]
match:
  pattern:
    - 'Packages were downgraded and -y was used without --allow-downgrades'
    - 'A later version is already installed'
    - 'The following packages will be DOWNGRADED:(?s:.{0,800})-y was used without --force-yes'
    - '-y was used without --force-yes(?s:.{0,1000})The following packages will be DOWNGRADED'
values:
  pkg: {pattern: 'will be DOWNGRADED: ([\w.+:-]+)'}
cause: >-
  The task pins %{?pkg:`%{pkg}`}%{!pkg:a package} to an older version than %{host} has, and apt does
  not downgrade unasked. An upgrade, or an unpinned package that depends on it, brought in the newer
  one.
fix:
  - do: >-
      Raise the pin to the installed version, or allow the downgrade (ansible-core 2.12 or later):
    yaml: |
      allow_downgrade: true
  - do: 'To keep it there, hold it with `ansible.builtin.dpkg_selections` and `selection: hold`.'
causes:
  - when: {text: A later version is already installed}
    cause: The task's .deb is older than the version that %{host} has. Most often an upgrade has replaced it since the first run.
    fix:
      - do: Skip the task when the package is installed (`package_facts` tells), or point it at the current file.
      - do: 'To go back to that version on purpose, set `allow_downgrade: true`.'
  - when: {pattern: 'apt-get (?:dist-|full-)?upgrade[^'']*'' failed'}
    title: An apt preference makes an upgrade go back
    cause: >-
      The upgrade would take %{?pkg:`%{pkg}`}%{!pkg:a package} on %{host} back to an older version. apt does that only where its preferences give
      that version a priority of 1000 or more.
    fix:
      - do: 'Correct or remove that pin, or set `allow_downgrade: true` if it is meant. To find it:'
        run: grep -rn -B2 Pin-Priority /etc/apt/preferences /etc/apt/preferences.d
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/modules/apt.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "A later version is already installed"}
  - reported: https://github.com/ansible/ansible/issues/36290
    log: |
      failed: [server1] => {"failed": true, "stderr": "E: There are problems and -y was used without --force-yes\n", "stdout": "Reading package lists...\nBuilding dependency tree...\nReading state information...\nThe following packages will be DOWNGRADED:\n  sbt\n0 upgraded, 0 newly installed, 1 downgraded, 0 to remove and 3 not upgraded.\n"}
  - source: apt 1.0.9.10, apt-private/private-install.cc
    log: |
      fatal: [host1]: FAILED! => {"changed": true, "cmd": "apt-get install -y app=1.0", "msg": "non-zero return code", "rc": 100, "stdout": "The following packages will be DOWNGRADED:\n  app\nE: There are problems and -y was used without --force-yes"}
  - source: ansible-core 2.14.18, modules/apt.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "'/usr/bin/apt-get dist-upgrade ' failed: E: Packages were downgraded and -y was used without --allow-downgrades.\n", "rc": 100}
near_misses:
  - like: apt-package-held
proof:
  setup: |
    make-apt-repo app=1.0 app=2.0
    dpkg -i /srv/repo/app_2.0_all.deb
  broken:
    playbook: |
      - hosts: localhost
        gather_facts: false
        tasks:
          - name: Install app
            ansible.builtin.apt:
              name: app=1.0
  fixed:
    playbook: |
      - hosts: localhost
        gather_facts: false
        tasks:
          - name: Install app
            ansible.builtin.apt:
              name: app=1.0
              allow_downgrade: true
proof_runs:
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that
      the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [Install app] *************************************************************
      fatal: [localhost]: FAILED! => {"cache_update_time": 1798230717, "cache_updated": false, "changed": false, "msg": "'/usr/bin/apt-get -y -o \"Dpkg::Options::=--force-confdef\" -o \"Dpkg::Options::=--force-confold\"       install 'app=1.0'' failed: E: Packages were downgraded and -y was used without --allow-downgrades.\n", "rc": 100, "stderr": "E: Packages were downgraded and -y was used without --allow-downgrades.\n", "stderr_lines": ["E: Packages were downgraded and -y was used without --allow-downgrades."], "stdout": "Reading package lists...\nBuilding dependency tree...\nThe following packages will be DOWNGRADED:\n  app\n0 upgraded, 0 newly installed, 1 downgraded, 0 to remove and 0 not upgraded.\n", "stdout_lines": ["Reading package lists...", "Building dependency tree...", "The following packages will be DOWNGRADED:", "  app", "0 upgraded, 0 newly installed, 1 downgraded, 0 to remove and 0 not upgraded."]}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
  - recorded: ansible-core 2.20.3
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [Install app] *************************************************************
      [ERROR]: Task failed: Module failed: '/usr/bin/apt-get -y -o "Dpkg::Options::=--force-confdef" -o "Dpkg::Options::=--force-confold" -o DPkg::Lock::Timeout=60       install 'app=1.0'' failed: E: Packages were downgraded and -y was used without --allow-downgrades.

      Origin: /home/ci/project/site.yml:4:7

      2   gather_facts: false
      3   tasks:
      4     - name: Install app
              ^ column 7

      fatal: [localhost]: FAILED! => {"cache_update_time": 1798230726, "cache_updated": false, "changed": false, "msg": "'/usr/bin/apt-get -y -o \"Dpkg::Options::=--force-confdef\" -o \"Dpkg::Options::=--force-confold\" -o DPkg::Lock::Timeout=60       install 'app=1.0'' failed: E: Packages were downgraded and -y was used without --allow-downgrades.\n", "rc": 100, "stderr": "E: Packages were downgraded and -y was used without --allow-downgrades.\n", "stderr_lines": ["E: Packages were downgraded and -y was used without --allow-downgrades."], "stdout": "Reading package lists...\nBuilding dependency tree...\nThe following packages will be DOWNGRADED:\n  app\n0 upgraded, 0 newly installed, 1 downgraded, 0 to remove and 0 not upgraded.\n", "stdout_lines": ["Reading package lists...", "Building dependency tree...", "The following packages will be DOWNGRADED:", "  app", "0 upgraded, 0 newly installed, 1 downgraded, 0 to remove and 0 not upgraded."]}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
