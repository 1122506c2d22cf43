schema: 1
id: dnf-package-excluded
title: An exclude rule or version lock hides the package
confidence: high
modules: [dnf]
match:
  pattern:
    - 'filtered out by exclude filtering for argument: (?P<pkg>[\w.+*-]+)'
    - 'package (?P<pkg>\S+)(?: from \S+)? is filtered out by exclude filtering'
cause: '`%{pkg}` exists, but an `exclude=` line or a version lock on %{host} hides it.'
fix:
  - do: 'If this change is intended, name the exact version and lift the excludes for this task (for a version lock, `disable_plugin: versionlock`):'
    yaml: |
      disable_excludes: all
  - do: 'Or find the rule and remove it:'
    run: grep -ri exclude /etc/dnf/dnf.conf /etc/yum.repos.d; dnf versionlock list
causes:
  - when: {text: cannot install the best update candidate}
    confidence: medium
    cause: An update on %{host} needs `%{pkg}`, which an `exclude` rule or a version lock hides, and dnf insists on the newest version of everything.
    fix:
      - do: 'Let dnf keep the versions that fit, or exclude the packages that depend on it too:'
        yaml: |
          nobest: true
references:
  - https://github.com/rpm-software-management/dnf/blob/4.14.0/dnf/base.py
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/modules/dnf.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "failures": ["app All matches were filtered out by exclude filtering for argument: app"], "msg": "Failed to install some of the specified packages", "rc": 1, "results": []}
  - source: dnf5 at 8a8e234809, libdnf5/base/solver_problems.cpp
    log: |
      fatal: [host1]: FAILED! => {"changed": false, "msg": "package kubelet-1.30.14-1.x86_64 from kubernetes is filtered out by exclude filtering"}
  - source: ansible-core 2.14.18, modules/dnf.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Depsolve Error occurred: \n Problem: cannot install the best update candidate for package shop-1.0-1.x86_64\n  - package shop-libs-2.0-1.x86_64 is filtered out by exclude filtering"}
near_misses:
  - like: dnf-modular-filtering
