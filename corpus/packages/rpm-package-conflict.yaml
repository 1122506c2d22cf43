schema: 1
id: rpm-package-conflict
title: The package conflicts with one that is installed
confidence: medium
modules: [dnf, yum]
match:
  pattern:
    - 'package (?P<pkg>\S+)(?: from \S+)? (?:conflicts with|obsoletes) (?P<other>\S+)(?: [<>=]+ \S+)? provided by'
    - 'problem with installed package (?P<other>\S+)'
    - 'Error: (?P<pkg>\w\S*) conflicts with (?P<other>\w\S*)$'
    - 'file \S+ from install of (?P<pkg>\S+) conflicts with file from package (?P<other>\S+)'
    - 'file \S+ conflicts between attempted installs of (?P<pkg>\S+) and (?P<other>\S+)'
cause: >-
  %{?pkg:`%{pkg}`}%{!pkg:The new package} cannot be installed beside `%{other}` on %{host}. Most often they are two builds of the same
  software, such as a vendor's and the distribution's.
fix:
  - do: >-
      If the installed one will do, drop the new one from the task. Otherwise let dnf replace it,
      which also removes packages that need the old one:
    yaml: |
      allowerasing: true
  - do: >-
      With yum, or when the two only share a file, remove the old package in an earlier task
      (`state: absent`), and take all related packages from one repository.
causes:
  - when: {pattern: '\b(?P<tool>curl|libcurl|gnupg2|coreutils)-(?P<small>minimal|single)\b'}
    cause: The image on %{host} ships `%{tool}-%{small}`, which conflicts with the full `%{tool}` package.
    fix:
      - do: 'Drop `%{tool}` from the task, since the small build has the same commands, or let dnf replace it:'
        yaml: |
          allowerasing: true
  - when: {pattern: 'containerd\.io\S* (?:from \S+ )?(?:conflicts with|obsoletes) runc'}
    cause: Docker's `containerd.io` conflicts with the `runc` that podman and buildah brought to %{host}.
    fix:
      - do: 'Remove `podman`, `buildah` and `runc` first, or let dnf do it:'
        yaml: |
          allowerasing: true
  - when: {pattern: 'file (?P<file>/\S+) (?:from install of|conflicts between)'}
    confidence: medium
    cause: >-
      `%{pkg}` and `%{other}` both contain %{file}, so rpm on %{host} refuses the second. Most often two repositories offer the same software under
      different names or versions.
    fix:
      - do: Take both from one repository, hiding the other build with `exclude` or `disablerepo`, or remove `%{other}` in an earlier task.
      - do: If they are parts of one product, upgrade the installed part first.
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/modules/dnf.py
  - https://github.com/geerlingguy/ansible-role-awx/issues/37
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "failures": [], "msg": "Depsolve Error occurred: \n Problem: problem with installed package curl-minimal-7.76-1.noarch\n  - package curl-7.76-1.noarch conflicts with curl-minimal provided by curl-minimal-7.76-1.noarch\n  - conflicting requests", "rc": 1, "results": []}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "failures": [], "msg": "Unknown Error occurred: Transaction test error:\n  file /opt/tool from install of two-1.0-1.noarch conflicts with file from package one-1.0-1.noarch\n", "rc": 1, "results": []}
  - source: rpm at a8f0192ae, lib/rpmprob.cc
    log: |
      file /usr/bin/runc conflicts between attempted installs of containerd.io-1.6.9-3.1.el8.x86_64 and runc-1.1.4-1.el8.x86_64
  - source: yum 3.4.3, yum/depsolve.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "cmd": "yum -y install shop", "msg": "non-zero return code", "rc": 1, "stderr": "Error: shop conflicts with shop-legacy-1.0-1.x86_64"}
  - source: ansible-core 2.14.18, modules/dnf.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Depsolve Error occurred: \n Problem: package containerd.io-1.6.9-3.1.el8.x86_64 conflicts with runc provided by runc-1.1.4-1.el8.x86_64"}
near_misses:
  - like: rpm-dependency-missing
  - like: apt-unmet-dependencies
