schema: 1
id: kubernetes-legacy-package-repository
title: The Google-hosted Kubernetes package repositories are gone
confidence: medium
modules: [apt, apt_repository, yum, dnf]
match:
  pattern:
    - '(?:apt\.kubernetes\.io|kubernetes-xenial).{0,60}(?:a Release file|404)'
    - '(?:packages\.cloud\.google\.com/yum/repos/kubernetes|yum\.kubernetes\.io)\S*.{0,30}404'
    - 'Status code: 404 for \S*packages\.cloud\.google\.com/yum/repos/kubernetes'
cause: >-
  The host still uses apt.kubernetes.io or yum.kubernetes.io (packages.cloud.google.com), which were
  shut down on 4 March 2024. Their replacement, pkgs.k8s.io, has one repository for each Kubernetes
  minor version.
fix:
  - do: >-
      Delete the old source from /etc/apt/sources.list.d or /etc/yum.repos.d, and update the role
      that adds it.
  - do: >-
      Add the new one, with your minor version in both addresses:
    yaml: |
      - ansible.builtin.deb822_repository:
          name: kubernetes
          uris: https://pkgs.k8s.io/core:/stable:/v1.33/deb/
          suites: /
          signed_by: https://pkgs.k8s.io/core:/stable:/v1.33/deb/Release.key
  - do: >-
      For dnf, use `yum_repository` with a `baseurl` that ends in `/rpm/` instead, and a `gpgkey`
      that ends in `/rpm/repodata/repomd.xml.key`.
references:
  - https://v1-30.docs.kubernetes.io/blog/2023/08/31/legacy-package-repository-deprecation
examples:
  - reported: https://github.com/kubernetes/release/issues/3513
    log: |
      Failed to update apt cache: E:The repository 'https://apt.kubernetes.io kubernetes-xenial Release' does not have a Release file.
  - source: ansible-core 2.14.18, modules/yum.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Failure talking to yum: https://packages.cloud.google.com/yum/repos/kubernetes-el7-x86_64/repodata/repomd.xml: [Errno 14] HTTPS Error 404 - Not Found"}
  - source: librepo 1.20.0, librepo/downloader.c
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "cmd": "dnf makecache", "msg": "non-zero return code", "rc": 1, "stderr": "Status code: 404 for https://packages.cloud.google.com/yum/repos/kubernetes-el7-x86_64/repodata/repomd.xml"}
near_misses:
  - like: apt-no-release-file
