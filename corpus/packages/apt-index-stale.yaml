schema: 1
id: apt-index-stale
title: The apt index is stale and lists files that the mirror has removed
confidence: high
modules: [apt, package]
match:
  pattern: 'Failed to fetch \S*/(?P<file>[^/\s]+\.deb) (?:HttpError)?404'
cause: >-
  The package index on %{host} is out of date: it lists `%{file}`, which the mirror has since
  replaced with a newer version. Images and machines that have not run `apt-get update` lately fail
  this way.
fix:
  - do: 'Refresh the index before installing, and shorten any long `cache_valid_time`:'
    yaml: |
      - ansible.builtin.apt:
          update_cache: true
  - do: >-
      If a fresh index still gives 404, the mirror is mid-sync or the release has reached its end of
      life; retry, or change mirror.
causes:
  - when: [{jq: '.cache_updated == true'}, {earlier: '\b(?:update|refresh)\b.*\b(?:apt|cache|index|package lists?)\b|\bapt(?:-get)? update\b'}]
    confidence: medium
    retryable: true
    cause: >-
      This run has refreshed the index on %{host}, and the mirror still lacks `%{file}`. Most likely the mirror is incomplete: in the middle of a sync, or
      emptied at the release's end of life.
    fix:
      - do: Run again later, resync the mirror, or use another. For a retired release, use `archive.debian.org` or `old-releases.ubuntu.com`.
      - do: If the refresh has a `cache_valid_time`, it may have done nothing; take that out.
  - when: {pattern: '(?:deb|security)\.debian\.org/\S+(?:\+|%2b|~|%7e)deb(?P<release>[89]|10)u\d\S*\.deb (?:HttpError)?404'}
    confidence: medium
    cause: >-
      `%{file}` is for Debian %{release}, which has left the mirrors for archive.debian.org. The index on %{host} dates from before that, and cannot be
      refreshed there either.
    fix:
      - do: 'Move to a supported release, or point /etc/apt/sources.list at `archive.debian.org`; then install with `update_cache: true`.'
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/modules/apt.py
examples:
  - source: apt 2.6.1, libapt-private and methods/http
    log: |
      E: Failed to fetch http://deb.debian.org/debian/pool/main/c/curl/curl_7.88.1-10_amd64.deb  404  Not Found
  - recorded: ansible-core 2.14.18
    log: |
      TASK [Refresh the index] ***
      ok: [web1]

      TASK [Install the agent] ***
      fatal: [web1]: FAILED! => {"cache_updated": false, "changed": false, "msg": "'/usr/bin/apt-get -y install 'shop-agent=1.0'' failed: E: Failed to fetch http://127.0.0.1:8080/apt/./shop-agent_1.0_all.deb  404  File not found [IP: 127.0.0.1 8080]\n"}
  - source: ansible-core 2.14.18, modules/apt.py
    log: |
      fatal: [web1]: FAILED! => {"cache_updated": true, "changed": false, "msg": "'/usr/bin/apt-get -y install 'shop'' failed: E: Failed to fetch http://apt.example.com/pool/shop_1.0_all.deb  404  Not Found"}
  - source: apt 2.6.1, libapt-private and methods/http
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "non-zero return code", "cmd": "apt-get -y install unzip", "rc": 100, "stderr": "E: Failed to fetch http://deb.debian.org/debian/pool/main/u/unzip/unzip_6.0-23+deb10u2_amd64.deb  404  Not Found"}
near_misses:
  - like: apt-download-refused
  - like: apt-no-release-file
proof:
  setup: |
    make-apt-repo app=1.0
    start-http /srv/repo
    echo 'deb [trusted=yes] http://127.0.0.1:8080 ./' >/etc/apt/sources.list
    apt-get -qq update
    # The mirror moves on to a newer version.
    cd /srv/repo
    sed -i 's/^Version: .*/Version: 1.1/' /srv/build/app/DEBIAN/control
    rm app_1.0_all.deb
    dpkg-deb --build /srv/build/app .
    dpkg-scanpackages . >Packages
    touch -d tomorrow Packages
  broken:
    playbook: |
      - hosts: localhost
        gather_facts: false
        tasks:
          - name: Install app
            ansible.builtin.apt:
              name: app
  fixed:
    playbook: |
      - hosts: localhost
        gather_facts: false
        tasks:
          - name: Install app
            ansible.builtin.apt:
              name: app
              update_cache: true
proof_runs:
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that
      the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [Install app] *************************************************************
      fatal: [localhost]: FAILED! => {"cache_update_time": 1798230696, "cache_updated": false, "changed": false, "msg": "'/usr/bin/apt-get -y -o \"Dpkg::Options::=--force-confdef\" -o \"Dpkg::Options::=--force-confold\"       install 'app=1.0'' failed: E: Failed to fetch http://127.0.0.1:8080/./app_1.0_all.deb  404  File not found [IP: 127.0.0.1 8080]\nE: Unable to fetch some archives, maybe run apt-get update or try with --fix-missing?\n", "rc": 100, "stderr": "E: Failed to fetch http://127.0.0.1:8080/./app_1.0_all.deb  404  File not found [IP: 127.0.0.1 8080]\nE: Unable to fetch some archives, maybe run apt-get update or try with --fix-missing?\n", "stderr_lines": ["E: Failed to fetch http://127.0.0.1:8080/./app_1.0_all.deb  404  File not found [IP: 127.0.0.1 8080]", "E: Unable to fetch some archives, maybe run apt-get update or try with --fix-missing?"], "stdout": "Reading package lists...\nBuilding dependency tree...\nThe following NEW packages will be installed:\n  app\n0 upgraded, 1 newly installed, 0 to remove and 0 not upgraded.\nNeed to get 20.7 kB of archives.\nAfter this operation, 0 B of additional disk space will be used.\nErr:1 http://127.0.0.1:8080 ./ app 1.0\n  404  File not found [IP: 127.0.0.1 8080]\n", "stdout_lines": ["Reading package lists...", "Building dependency tree...", "The following NEW packages will be installed:", "  app", "0 upgraded, 1 newly installed, 0 to remove and 0 not upgraded.", "Need to get 20.7 kB of archives.", "After this operation, 0 B of additional disk space will be used.", "Err:1 http://127.0.0.1:8080 ./ app 1.0", "  404  File not found [IP: 127.0.0.1 8080]"]}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
  - recorded: ansible-core 2.20.3
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [Install app] *************************************************************
      [ERROR]: Task failed: Module failed: '/usr/bin/apt-get -y -o "Dpkg::Options::=--force-confdef" -o "Dpkg::Options::=--force-confold" -o DPkg::Lock::Timeout=60       install 'app=1.0'' failed: E: Failed to fetch http://127.0.0.1:8080/./app_1.0_all.deb  404  File not found [IP: 127.0.0.1 8080]
      E: Unable to fetch some archives, maybe run apt-get update or try with --fix-missing?

      Origin: /home/ci/project/site.yml:4:7

      2   gather_facts: false
      3   tasks:
      4     - name: Install app
              ^ column 7

      fatal: [localhost]: FAILED! => {"cache_update_time": 1798230705, "cache_updated": false, "changed": false, "msg": "'/usr/bin/apt-get -y -o \"Dpkg::Options::=--force-confdef\" -o \"Dpkg::Options::=--force-confold\" -o DPkg::Lock::Timeout=60       install 'app=1.0'' failed: E: Failed to fetch http://127.0.0.1:8080/./app_1.0_all.deb  404  File not found [IP: 127.0.0.1 8080]\nE: Unable to fetch some archives, maybe run apt-get update or try with --fix-missing?\n", "rc": 100, "stderr": "E: Failed to fetch http://127.0.0.1:8080/./app_1.0_all.deb  404  File not found [IP: 127.0.0.1 8080]\nE: Unable to fetch some archives, maybe run apt-get update or try with --fix-missing?\n", "stderr_lines": ["E: Failed to fetch http://127.0.0.1:8080/./app_1.0_all.deb  404  File not found [IP: 127.0.0.1 8080]", "E: Unable to fetch some archives, maybe run apt-get update or try with --fix-missing?"], "stdout": "Reading package lists...\nBuilding dependency tree...\nThe following NEW packages will be installed:\n  app\n0 upgraded, 1 newly installed, 0 to remove and 0 not upgraded.\nNeed to get 20.7 kB of archives.\nAfter this operation, 0 B of additional disk space will be used.\nErr:1 http://127.0.0.1:8080 ./ app 1.0\n  404  File not found [IP: 127.0.0.1 8080]\n", "stdout_lines": ["Reading package lists...", "Building dependency tree...", "The following NEW packages will be installed:", "  app", "0 upgraded, 1 newly installed, 0 to remove and 0 not upgraded.", "Need to get 20.7 kB of archives.", "After this operation, 0 B of additional disk space will be used.", "Err:1 http://127.0.0.1:8080 ./ app 1.0", "  404  File not found [IP: 127.0.0.1 8080]"]}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
