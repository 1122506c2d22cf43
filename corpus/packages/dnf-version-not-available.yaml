schema: 1
id: dnf-version-not-available
title: The repositories do not have the pinned version
confidence: medium
modules: [dnf, yum, package]
match:
  pattern:
    - 'No package matching ''+(?P<pkg>[a-z][\w+-]*?)-(?P<version>(?:\d+:)?v?\d+\.[\d*][^\s'']*?)''+ found available'
    - 'No package (?P<pkg>[a-z][\w+-]*?)-(?P<version>(?:\d+:)?v?\d+\.[\d*][^\s'']*?) available\.'
unless:
  # The number is part of the name.
  - pattern: 'java-1\.\d'
  # The host has no subscription, so it has no repositories.
  - pattern: 'This system is not registered|no enabled repos'
cause: >-
  No repository enabled on %{host} offers `%{pkg}` at version %{version}. Most often the repository does not carry that version: it was dropped, is not
  published yet, or belongs to another series. Otherwise the vendor's repository is not in effect (not added, disabled, or only simulated by `--check`).
fix:
  - do: >-
      Set the role's version variable to one that this lists; or add the repository that has %{version} in an earlier task, and run without
      `--check`:
    run: sudo yum clean all && yum --enablerepo='*' --showduplicates list %{pkg}\*
  - do: If it is listed and enabled, look for an `exclude=` line or a version lock that hides it.
causes:
  - when: {value: {pkg: '^kernel(?:-|$)'}}
    confidence: medium
    cause: >-
      The task wants `%{pkg}` for kernel %{version}, most likely the running one. The repositories on %{host} have moved on to a newer
      minor release, and no longer carry it.
    fix:
      - do: Upgrade the kernel and reboot before this task, or take the package from the distribution's vault.
      - do: In a container the kernel is the host's, so skip the task there.
  - when: {value: {pkg: '^docker-engine'}}
    confidence: medium
    cause: '`%{pkg}` was replaced by `docker-ce` in 2017, and its repository is gone.'
    fix:
      - do: Install `docker-ce` from download.docker.com, in a version that it lists, or upgrade the role.
  - when: {value: {pkg: '^nodejs$', version: '^[1-3]\.'}}
    confidence: medium
    cause: Node.js has no version `%{version}`. Most likely the role kept only the first digit of a two-digit version.
    fix:
      - do: Upgrade the role, or correct the expression that builds the package's name.
  - when: {value: {pkg: '^nodejs$'}}
    confidence: medium
    cause: >-
      %{host} sees no Node.js `%{version}`. On EL8 and later the distribution's `nodejs` module most often hides NodeSource's builds;
      otherwise the NodeSource repository in use is for another major version.
    fix:
      - do: Run `dnf -y module disable nodejs` before the install, or upgrade the role.
      - do: Remove the NodeSource repository of any other major version from /etc/yum.repos.d, and run `yum clean all`.
  - when: {value: {pkg: '^kube(?:adm|ctl|let)$', version: '^v?1\.(?:\d|1\d|2[0-3])\.'}}
    confidence: medium
    cause: >-
      %{host} has no working repository with `%{pkg}` %{version}. Versions before 1.24 were only in Google's Kubernetes repository, which is shut down,
      so they need a mirror of your own.
    fix:
      - do: 'Move to a version from pkgs.k8s.io, or repair the repository that should have it; this shows its errors and accepts its key:'
        run: sudo yum -y makecache
  - when: {value: {pkg: '^kube(?:adm|ctl|let)$'}}
    confidence: medium
    cause: >-
      The Kubernetes repository on %{host} does not offer `%{pkg}` %{version}. pkgs.k8s.io has one repository for each minor
      version, and its .repo file excludes these packages.
    fix:
      - do: 'Put the same minor version in the repository''s address, and set `disable_excludes: kubernetes` on the task.'
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/modules/dnf.py
  - https://github.com/openshift/openshift-ansible/issues/8888
examples:
  - reported: https://github.com/openshift/openshift-ansible/issues/8888
    log: |
      No package matching 'origin-node-3.10*' found available, installed or updated
  - reported: https://github.com/openshift/openshift-ansible/issues/2540
    log: |
      No package origin-1.3.0 available.
  - reported: https://github.com/geerlingguy/ansible-role-nodejs/pull/95
    log: |
      No package nodejs-10.* available.
  - reported: https://github.com/geerlingguy/ansible-role-nodejs/pull/80
    log: |
      No package matching 'nodejs-1.*' found available, installed or updated
  - reported: https://github.com/kairen/kubeadm-ansible/issues/79
    log: |
      No package matching 'docker-engine-17.03.*' found available, installed or updated
  - reported: https://github.com/confluentinc/cp-ansible/issues/43
    log: |
      No package matching 'confluent-platform-2.11' found available, installed or updated
  - reported: https://github.com/geerlingguy/ansible-role-kubernetes/issues/66
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "No package matching 'kubelet-1.16.4-0' found available, installed or updated"}
  - source: ansible-core 2.14.18, modules/dnf.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "failures": ["No package kernel-devel-5.14.0-284.11.1.el9_2.x86_64 available."], "msg": "Failed to install some of the specified packages"}
  - source: ansible-core 2.14.18, modules/dnf.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "failures": ["No package kubelet-1.30.2 available."], "msg": "Failed to install some of the specified packages"}
near_misses:
  - like: dnf-python2-package-gone
  - source: ansible-core 2.14.18, modules/yum.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "No package matching 'java-1.8.0-openjdk' found available, installed or updated"}
  - source: subscription-manager 1.30.15, src/plugins/dnf/subscription_manager.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "cmd": "yum -y install httpd-2.4.6", "msg": "non-zero return code", "rc": 1, "stderr": "Error: Nothing to do", "stdout": "This system is not registered with an entitlement server. You can use subscription-manager to register.\nNo package httpd-2.4.6 available."}
