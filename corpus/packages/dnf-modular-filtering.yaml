schema: 1
id: dnf-modular-filtering
title: A dnf module stream hides the package
confidence: medium
modules: [dnf]
match:
  pattern:
    - 'filtered out by modular filtering for argument: (?P<pkg>[\w.+-]+)'
    - 'package (?P<pkg>\S+)(?: from \S+)? is filtered out by modular filtering'
    - 'It is not possible to switch enabled streams'
    - 'Cannot enable multiple streams for module'
    # Without this heading it is a warning that dnf prints on every run.
    - 'Problems in request:(?s:.{0,400})Modular dependency problem'
    - 'No available modular metadata for modular package'
unless:
  # The filtered builds are only noise around a conflict.
  - pattern: 'conflicts with|obsoletes|problem with installed package'
values:
  successor:
    of: pkg
    table:
      libselinux-python: python3-libselinux
      libsemanage-python: python3-libsemanage
      policycoreutils-python: policycoreutils-python-utils
  stream: {pattern: '^(postgresql|mysql|mariadb|php|nginx|nodejs|redis|ruby|varnish)', in: pkg}
cause: >-
  dnf on %{host} hides %{?pkg:`%{pkg}`}%{!pkg:the package} because of its module streams. %{?successor:That is
  the EL7 name, which now belongs to a stream that is not enabled.}%{!successor:Most often an enabled AppStream
  module has a package of the same name as a vendor's, as for PostgreSQL, MySQL, PHP and nginx on EL8. Otherwise
  it belongs to a stream that is not enabled.}
fix:
  - do: That is the EL7 name; install `%{successor}` instead, or update the role.
    if: successor
  - do: >-
      To use a vendor's build, disable the distribution's module first (or set `module_hotfixes=1`
      in the vendor's .repo file):
    run: sudo dnf -y module disable %{stream|MODULE}
    unless: {value: {successor: .}}
  - do: >-
      To use another stream, find it with `dnf module list`, run `dnf -y module reset MODULE`, and
      install `@MODULE:STREAM`.
    unless: {value: {successor: .}}
causes:
  - when: {text: No available modular metadata}
    title: A repository has modular packages without their metadata
    cause: The package belongs to a module, and the repository on %{host} has no module metadata for it. That happens to a mirror or folder of RPMs that was indexed afresh with createrepo.
    fix:
      - do: Mirror it with `reposync --download-metadata`, or add the module data with `repo2module` and `modifyrepo_c`.
  - when: {pattern: 'switching of module ''(?P<name>[\w.+-]+)'' stream ''(?P<old>[^'']+)'' to stream ''(?P<new>[^'']+)'}
    title: Another stream of the module is enabled
    cause: Stream `%{old}` of the module `%{name}` is enabled on %{host}, and dnf does not change to `%{new}` unasked.
    fix:
      - do: 'Reset the module in an earlier task, then enable or install `%{name}:%{new}`:'
        run: sudo dnf -y module reset %{name}
references:
  - https://github.com/rpm-software-management/dnf/blob/4.14.0/dnf/base.py
  - https://github.com/zaki-lknr/initialize-kubeadm-ansible/issues/18
examples:
  - source: dnf 4.14.0, dnf/base.py
    log: |
      All matches were filtered out by modular filtering for argument: postgresql15-server
  - reported: https://github.com/zaki-lknr/initialize-kubeadm-ansible/issues/18
    log: |
      Depsolve Error occured:
       Problem: package docker-ce-3:19.03.8-3.el7.x86_64 requires containerd.io >= 1.2.2-3, but none of the providers can be installed
        - cannot install the best candidate for the job
        - package containerd.io-1.2.10-3.2.el7.x86_64 is filtered out by modular filtering
  - source: dnf at 5ad76abc9, dnf/cli/cli.py
    log: |
      It is not possible to switch enabled streams of a module unless explicitly enabled via configuration option module_stream_switch.
  - source: ci-dnf-stack, dnf-behave-tests/dnf/module/enable-errors.feature
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "cmd": "dnf module enable nodejs:8 nodejs:10", "msg": "non-zero return code", "rc": 1, "stderr": "Cannot enable multiple streams for module 'nodejs'"}
  - source: dnf 4.24.0, dnf/exceptions.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "cmd": "dnf -y module enable php:8.2", "msg": "non-zero return code", "rc": 1, "stderr": "Error: Problems in request:\nModular dependency problems:"}
  - source: dnf at 5ad76abc9, dnf/cli/cli.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "non-zero return code", "cmd": "dnf -y module enable nodejs:18", "rc": 1, "stderr": "The operation would result in switching of module 'nodejs' stream '10' to stream '18'\nError: It is not possible to switch enabled streams of a module unless explicitly enabled via configuration option module_stream_switch."}
  - source: dnf 4.24.0, dnf/db/group.py
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "dnf install -y shop", "msg": "non-zero return code", "rc": 1, "stderr": "Error: No available modular metadata for modular package"}
near_misses:
  - like: dnf-package-excluded
  - source: ansible-core 2.14.18, modules/dnf.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Depsolve Error occurred: \n Problem: problem with installed package podman-4.2.0-8.el8.x86_64\n  - package runc-1.0.0-56.el8.x86_64 is filtered out by modular filtering"}
