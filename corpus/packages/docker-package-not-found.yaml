schema: 1
id: docker-package-not-found
title: Docker's own packages are in no repository of this host
confidence: medium
modules: [apt, dnf, yum, package]
match:
  pattern:
    - 'No package matching ''(?P<pkg>docker-(?:ce|engine|compose-plugin|buildx-plugin)[\w-]*|containerd\.io)'' (?:is|found) available'
    - '(?:Unable to locate package|no available installation candidate for) (?P<pkg>docker-(?:ce|engine|compose-plugin|buildx-plugin)[a-z-]*|containerd\.io)(?:\s|$)'
    - 'Package ''+(?P<pkg>docker-(?:ce|engine|compose-plugin|buildx-plugin)[\w-]*|containerd\.io)''+ has no installation candidate'
    - 'No package (?P<pkg>docker-(?:ce|engine|compose-plugin|buildx-plugin)[a-z-]*|containerd\.io) available'
values:
  retired: {pattern: '(engine)', in: pkg}
cause: >-
  `%{pkg}` comes only from Docker's own repository, and the index on %{host} has nothing from it for this release and CPU. Either the index
  was not refreshed after the source was added, or the source does not fit: `amd64` on an ARM machine, a derivative's own codename, or a very new release.
fix:
  - do: >-
      Add the source with this host's architecture and a codename that Docker publishes (for a derivative, its Debian or Ubuntu base's), then install
      with `update_cache: true`; or upgrade the role. Under `--check` the source is not really added.
  - do: 'Compare the source with `uname -m` and /etc/os-release:'
    run: grep -r download.docker.com /etc/apt/sources.list.d /etc/yum.repos.d
  - do: If Docker has no build for this system, use the distribution's `docker.io` or `docker`.
causes:
  - when: {value: {retired: .}}
    confidence: medium
    cause: '`%{pkg}` was replaced by `docker-ce` in 2017, and its repository is gone.'
    fix:
      - do: Install `docker-ce` from download.docker.com, or upgrade the role.
  - when: {value: {pkg: '-(?:plugin|rootless-extras)$'}}
    confidence: medium
    cause: >-
      `%{pkg}` comes only from Docker's own repository, and only for releases that Docker still supported when it was introduced. %{host} either
      has its Docker from the distribution, without that repository, or runs a release that is too old.
    fix:
      - do: Add Docker's repository for this release and refresh the index before the task, or use the distribution's package (`docker-compose-v2` and `docker-buildx` on Ubuntu).
      - do: On an old release, take it out of the role's package list, or upgrade the OS.
  - when: {pattern: 'found available|No package \S+ available'}
    confidence: medium
    cause: >-
      `%{pkg}` comes only from Docker's own repository. On %{host} that is not in effect (not added, disabled, or only simulated by `--check`), or has
      no build for this release and CPU.
    fix:
      - do: Put Docker's `docker-ce.repo` for this distribution in /etc/yum.repos.d before the task, and run without `--check`.
      - do: If Docker has no build for this system, as for Amazon Linux, use the distribution's `docker`.
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/modules/apt.py
  - https://github.com/ansible/ansible/issues/69946
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "No package matching 'docker-ce' is available"}
  - recorded: apt 2.6.1
    log: |
      E: Package 'docker-ce' has no installation candidate
  - recorded: apt 2.6.1
    log: |
      E: Unable to locate package docker-compose-plugin
  - reported: https://github.com/geerlingguy/ansible-role-docker/issues/509
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "No package matching 'docker-ce' is available"}
  - source: ansible-core 2.14.18, modules/dnf.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "failures": ["No package docker-ce available."], "msg": "Failed to install some of the specified packages"}
  - source: ansible-core 2.14.18, modules/apt.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "No package matching 'docker-engine' is available"}
near_misses:
  - like: apt-package-not-found
  - like: apt-version-not-available
