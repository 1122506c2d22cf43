schema: 1
id: apt-version-not-available
title: The pinned package version is not in any apt source
confidence: medium
modules: [apt]
match:
  pattern:
    - 'no available installation candidate for (?P<pkg>[\w.+:-]+)>?=(?P<quote>["''])?(?P<version>[^\s"'']+)'
    - 'Version ''+(?P<version>[^'']+)''+ for ''+(?P<pkg>[^'']+)''+ was not found'
cause: >-
  The apt index on %{host} does not list `%{pkg}`%{?version: at version `%{version}`}. Repositories drop superseded versions and carry different ones for
  each OS release, and a version that is newer than the index is unknown until that is refreshed.
fix:
  - do: 'Refresh the index and list the versions. If yours is there, add `update_cache: true` to the task; if not, pin one of them or drop the pin:'
    run: sudo apt-get update && apt-cache madison %{pkg}
  - do: A pin is the whole version, with its epoch (`5:`) and revision. End it with `*` to accept any revision, as in `%{pkg}=1.2.*`.
  - do: If the whole series is missing, add the repository for that series.
causes:
  - when: {value: {quote: .}}
    cause: The version of `%{pkg}` has quotes around it. No shell removes them, so the apt module takes them for part of the version.
    fix:
      - do: Take out the inner quotes, and write `%{pkg}=%{version}`.
  - when: {value: {version: '^(?:latest|present|None|\*?-\d*\*?)$'}}
    cause: The task pins `%{pkg}` to `%{version}`, which is not a version. The variable that should hold one is empty or holds a state.
    fix:
      - do: 'Set the role''s version variable to a real version, or leave out `=` and use `state: latest`. To list the versions:'
        run: apt-cache madison %{pkg}
  - when: {value: {pkg: '^kube(?:adm|ctl|let)$'}}
    confidence: medium
    cause: >-
      The Kubernetes repository on %{host} does not offer `%{pkg}` %{version}. pkgs.k8s.io has one repository for each minor version, and its
      revisions look like `-1.1`, where the retired repository had `-00`.
    fix:
      - do: 'Put the same minor version in the repository''s address, and end the pin in `-*`. To list the versions:'
        run: apt-cache madison %{pkg}
  - when: {value: {pkg: '^docker-ce'}}
    confidence: medium
    cause: >-
      Docker's repository has no `%{pkg}` `%{version}` for the release on %{host}. It builds each version only for the releases of its day,
      and a pin needs the whole string, as in `5:27.3.1-1~ubuntu.24.04~noble`.
    fix:
      - do: 'Set the role''s version variable to one of these, or to its start followed by `*`:'
        run: apt-cache madison %{pkg}
  - when: {value: {pkg: '^(?:elasticsearch|kibana|logstash|\w+beat|mongodb-org.*|nodejs|opensearch|zabbix-.+)$', version: '^(?:\d+:)?\d+\.\d'}}
    confidence: medium
    cause: >-
      The apt index on %{host} has no `%{pkg}` %{version}. Its vendor keeps one repository for each release series, and most likely the one that is
      configured is for another series.
    fix:
      - do: 'Set the role''s version and its repository to the same series, and pin a whole version that this lists:'
        run: sudo apt-get update && apt-cache madison %{pkg}
  - when: {jq: '.cache_updated == true'}
    cause: >-
      The task refreshed the index, and the apt sources on %{host} do not offer `%{pkg}` at version `%{version}`. Repositories drop superseded versions and
      carry different ones for each OS release.
    fix:
      - do: 'Pin one of the versions on offer, whole or ending in `*`, or drop the pin:'
        run: apt-cache madison %{pkg}
      - do: If the whole series is missing, add the repository for that series.
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/modules/apt.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": ["apt-get", "install", "-y", "app=3.0"], "msg": "non-zero return code", "rc": 100, "stderr": "E: Version '3.0' for 'app' was not found", "stdout": "Reading package lists...\nBuilding dependency tree...\nPackage app is not available, but is referred to by another package.\nThis may mean that the package is missing, has been obsoleted, or\nis only available from another source"}
  - reported: https://github.com/ansible/ansible/issues/82763
    log: |
      no available installation candidate for docker-ce-cli='5:25.0.3-1~ubuntu.22.04~jammy'
  - reported: https://github.com/Graylog2/graylog-ansible-role/issues/84
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "'/usr/bin/apt-get -y install 'elasticsearch=6.1.3'' failed: E: Version '6.1.3' for 'elasticsearch' was not found\n"}
  - reported: https://github.com/hystax/optscale/issues/17
    log: |
      fatal: [web1]: FAILED! => {"cache_updated": true, "changed": false, "msg": "E: Version '5:19.03.*' for 'docker-ce' was not found\n"}
  - source: ansible-core 2.14.18, modules/apt.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "no available installation candidate for shop=latest"}
  - source: ansible-core 2.14.18, modules/apt.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "no available installation candidate for kubelet=1.28.2-00"}
  - source: ansible-core 2.14.18, modules/apt.py
    log: |
      fatal: [web1]: FAILED! => {"cache_updated": true, "changed": false, "msg": "no available installation candidate for shop=1.1"}
near_misses:
  - like: apt-package-not-found
proof:
  setup: |
    make-apt-repo app=2.0-1
  broken:
    playbook: |
      - hosts: localhost
        gather_facts: false
        tasks:
          - name: Install app
            ansible.builtin.apt:
              name: app=1.0-1
  fixed:
    playbook: |
      - hosts: localhost
        gather_facts: false
        tasks:
          - name: Install app
            ansible.builtin.apt:
              name: app=2.0-1
proof_runs:
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that
      the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [Install app] *************************************************************
      fatal: [localhost]: FAILED! => {"cache_update_time": 1798230198, "cache_updated": false, "changed": false, "msg": "no available installation candidate for app=1.0-1"}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
  - recorded: ansible-core 2.20.3
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [Install app] *************************************************************
      [ERROR]: Task failed: Module failed: no available installation candidate for app=1.0-1
      Origin: /home/ci/project/site.yml:4:7

      2   gather_facts: false
      3   tasks:
      4     - name: Install app
              ^ column 7

      fatal: [localhost]: FAILED! => {"cache_update_time": 1798230211, "cache_updated": false, "changed": false, "msg": "no available installation candidate for app=1.0-1"}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
