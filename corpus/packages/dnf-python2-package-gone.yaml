schema: 1
id: dnf-python2-package-gone
title: The task asks for an EL7 Python package name on a newer release
confidence: medium
modules: [dnf, yum, package]
match:
  pattern:
    - 'No package (?P<pkg>python-[\w-]+|python2[\w-]*|python|[\w-]+-python) available'
    - 'No match for argument:? (?P<pkg>python2-[\w-]+)'
values:
  successor:
    of: pkg
    table:
      libselinux-python: python3-libselinux
      libsemanage-python: python3-libsemanage
      policycoreutils-python: policycoreutils-python-utils
      MySQL-python: python3-PyMySQL
      python-docker-py: python3-docker
      rpm-python: python3-rpm
      libvirt-python: python3-libvirt
      libxml2-python: python3-libxml2
      dbus-python: python3-dbus
      python: python3
      python2: python3
  stem: {pattern: '^python2?-(.+)', in: pkg}
cause: >-
  `%{pkg}` is a Python 2 package name from EL7. RHEL 8 and later, their rebuilds and Fedora renamed
  these to `python3-*`, so the role does not know the release on %{host}.
fix:
  - do: >-
      Install `%{successor|python3-%{stem|NAME}}` instead. If the name comes from a role, update the
      role or override its package list.
  - do: If that is missing too, or the host is EL7, enable EPEL or CRB first.
causes:
  - when: {pattern: 'Loaded plugins: |Error: Nothing to do'}
    confidence: medium
    title: A Python package for EL7 is in a repository that is not enabled
    cause: '%{host} uses yum, so it is EL7 or older. There `%{pkg}` most likely comes from EPEL, which is not enabled.'
    fix:
      - do: Install `epel-release` in an earlier task of its own.
  # EL7 has these in its base repository, so a host that lacks them is newer.
  - when: {value: {pkg: '^(?:libselinux|libsemanage|policycoreutils|MySQL|rpm|libvirt|libxml2|dbus)-python$'}}
    cause: '`%{pkg}` is EL7''s name for a Python 2 package. %{host} runs a later release, which has `%{successor}` instead.'
    fix:
      - do: Install `%{successor}` on this release. If the name comes from a role, update the role or override its package list.
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/modules/dnf.py
examples:
  - source: ansible-core 2.20.3, modules/dnf.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "failures": ["No package libselinux-python available."], "msg": "Failed to install some of the specified packages", "rc": 1, "results": []}
  - source: yum 3.4.3, cli.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "cmd": "yum -y install python-pip", "msg": "non-zero return code", "rc": 1, "stderr": "Error: Nothing to do", "stdout": "No package python-pip available."}
  - source: dnf at 5ad76abc9, dnf/cli/commands/install.py
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "dnf install -y python2-lxml", "msg": "non-zero return code", "rc": 1, "stderr": "No match for argument: python2-lxml\nError: Unable to find a match: python2-lxml"}
near_misses:
  - like: dnf-package-not-found
