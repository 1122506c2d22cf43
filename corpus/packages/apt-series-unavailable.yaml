schema: 1
id: apt-series-unavailable
title: The package name holds a version that this OS release does not ship
confidence: medium
modules: [apt, package]
match:
  pattern:
    - 'No package matching ''(?P<pkg>(?P<series>openjdk|gcc|g\+\+|clang|postgresql|python3|ruby|linux-headers|linux-image|linux-modules|mysql-server|mariadb-server)(?:-client|-contrib|-server-dev|-extra)?[-.]?\d[\w.+-]*)'' is available'
    - 'Unable to locate package (?P<pkg>(?P<series>openjdk|gcc|g\+\+|clang|postgresql|python3|ruby|linux-headers|linux-image|linux-modules|mysql-server|mariadb-server)(?:-client|-contrib|-server-dev|-extra)?[-.]?\d[\w.+-]*)'
    - 'Package ''+(?P<pkg>(?P<series>openjdk|gcc|g\+\+|clang|postgresql|python3|ruby|linux-headers|linux-image|linux-modules|mysql-server|mariadb-server)(?:-client|-contrib|-server-dev|-extra)?[-.]?\d[\w.+-]*)''+ has no installation candidate'
unless:
  # These Python 3 libraries only start with a digit.
  - pattern: 'python3-\d'
values:
  kernel: {pattern: '^(linux)-', in: series}
  way:
    of: series
    table:
      openjdk: Install `default-jdk` or `default-jre-headless`, or add Adoptium's repository for that exact Java
      postgresql: Install plain `postgresql`, or add apt.postgresql.org for that exact version
      python3: Use the `python3` packages, or on Ubuntu add `ppa:deadsnakes/ppa` for that exact version
      gcc: Install `build-essential`, which brings this release's compiler
      g++: Install `build-essential`, which brings this release's compiler
      clang: Install plain `clang`
      ruby: Install `ruby` and `ruby-dev`, or build that exact version with rbenv
      mysql-server: Install `mysql-server` (`default-mysql-server` on Debian), or add the vendor's repository
      mariadb-server: Install `mariadb-server`, or add the vendor's repository
    default: Upgrade the kernel and reboot before this task; in a container, skip it
cause: >-
  `%{pkg}` has a version in its name, and no apt source on %{host} carries that version.
  %{?kernel:Most often the host runs an older kernel, whose packages the mirror has dropped; a container
  has its host's kernel, which may be another distribution's.}%{!kernel:Each Debian or Ubuntu
  release ships its own, so the role's default or your variable was chosen for another release.} An
  empty or stale index gives the same message.
fix:
  - do: '%{way}.'
  - do: >-
      Refresh the index and see what exists, then set the role's version variable or package list to
      match:
    run: sudo apt-get update && apt-cache search --names-only %{series}
causes:
  - when: {value: {pkg: '^(?P<major>postgresql(?:-client|-contrib|-server-dev)?-(?:[1-9]\d|9\.\d))\.\d+'}}
    cause: '`%{pkg}` has a minor version in its name, and PostgreSQL''s packages carry only the major one.'
    fix:
      - do: Set the version variable to the major version alone, so that the name becomes `%{major}`.
  - when: {value: {pkg: '^postgresql-[\d.]+-(?P<extension>[a-z].*)'}}
    confidence: medium
    cause: >-
      No apt source on %{host} has the extension `%{pkg}`. The distribution builds extensions only for its own PostgreSQL version, so most likely the
      PostgreSQL project's repository (PGDG), or your mirror of it, is missing or lacks this one.
    fix:
      - do: 'Add apt.postgresql.org, or put the package in your mirror, and install with `update_cache: true`. To see which versions have it:'
        run: sudo apt-get update && apt-cache search --names-only %{extension}
  - when: {value: {pkg: '^linux-image-extra-'}}
    confidence: medium
    cause: '`%{pkg}` does not exist for the kernel on %{host}. Ubuntu 18.04 renamed these packages to `linux-modules-extra-*`, and other systems never had them.'
    fix:
      - do: Use the new name, or drop the package if it was only for Docker's old aufs driver; or upgrade the role.
  - when: {value: {pkg: '^linux-headers-[\d.]+(?:-v[678]l?)?\+$'}}
    confidence: medium
    cause: '%{host} most likely runs a Raspberry Pi kernel, whose headers are not packaged as `%{pkg}`.'
    fix:
      - do: Install `raspberrypi-kernel-headers` on this host instead.
  - when: {value: {pkg: '^linux-(?:headers|image|modules)(?:-extra)?-(?P<release>\d.*)'}}
    # How Debian, Ubuntu and Kali name their own kernels.
    unless: {value: {pkg: '\.0-(?:\d{1,4}|0\.(?:bpo|deb\d+)\.\d+)-[a-z6]|\+(?:deb\d|bpo|rpt|kali)|-kali\d|-(?:amd64|arm64)$'}}
    confidence: medium
    cause: >-
      Kernel %{release} on %{host} is not one of the distribution's, so apt has no `%{pkg}`. It is a hosting provider's or a hand-installed kernel, or that
      of the machine beneath a container (OpenVZ, LXC, WSL).
    fix:
      - do: >-
          Boot the distribution's own kernel, which on OpenVZ or LXC takes a full virtual machine; or install the headers from whoever built this one. If
          nothing needs a kernel module, skip the task.
  - when: {value: {pkg: '^python3\.(?:1[2-9])-distutils$'}}
    cause: '`%{pkg}` does not exist, because Python 3.12 dropped distutils.'
    fix:
      - do: Take it out of the package list, and install `python3-setuptools` if something still imports distutils.
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/modules/apt.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "No package matching 'openjdk-8-jdk' is available"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "No package matching 'linux-headers-5.10.0-8-amd64' is available"}
  - reported: https://github.com/retronas/retronas/issues/345
    log: |
      No package matching 'g++-9' is available
  - recorded: apt 2.6.1
    log: |
      E: Package 'openjdk-8-jdk' has no installation candidate
  - recorded: apt 2.6.1
    log: |
      E: Unable to locate package postgresql-12
  - reported: https://github.com/githubixx/ansible-role-wireguard/issues/140
    log: |
      fatal: [host]: FAILED! => {"changed": false, "msg": "No package matching 'linux-headers-5.10.63-v8+' is available"}
  - reported: https://github.com/githubixx/ansible-role-wireguard/issues/134
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "No package matching 'linux-headers-4.19.0' is available"}
  - reported: https://github.com/StreisandEffect/discussions/issues/152
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "No package matching 'linux-headers-4.9.131-0409131-generic' is available"}
  - source: ansible-core 2.14.18, modules/apt.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "No package matching 'linux-image-extra-4.15.0-20-generic' is available"}
  - source: ansible-core 2.14.18, modules/apt.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "No package matching 'python3.12-distutils' is available"}
  - reported: https://github.com/autobase-tech/autobase/issues/287
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "No package matching 'postgresql-12.13' is available"}
  - reported: https://github.com/pgsty/pigsty/issues/404
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "No package matching 'postgresql-16-repack' is available"}
near_misses:
  - like: apt-package-not-found
  - like: apt-python2-package-gone
  - source: ansible-core 2.14.18, modules/apt.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "No package matching 'python3-2to3' is available"}
