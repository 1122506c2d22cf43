schema: 1
id: copr-has-no-build-for-release
title: A Copr project has no repository for the host's release
confidence: high
modules: [command, copr]
match:
  pattern:
    - 'Chroot not found in the given Copr project \((?P<chroot>[\w.+-]+)\)'
    - 'possible to enable this project\. Repository ''(?P<chroot>[\w.+-]+)'' does not exist in project'
cause: The Copr project does not build for `%{chroot}`, which is the release and processor that dnf asked for on %{host}.
fix:
  - do: If the message lists a chroot that fits the host, name it after the project in `dnf copr enable`. Otherwise use another project, or the software's own release.
references:
  - https://dnf-plugins-core.readthedocs.io/en/latest/copr.html
examples:
  - source: dnf5 5.4.4.0, dnf5-plugins/copr_plugin/copr_repo.cpp
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "dnf copr enable -y acme/shop", "msg": "non-zero return code", "rc": 1, "stderr": "Chroot not found in the given Copr project (fedora-43-x86_64)."}
  - source: dnf-plugins-core 4.10.1, plugins/copr.py
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "dnf copr enable -y acme/shop", "msg": "non-zero return code", "rc": 1, "stderr": "Error: It wasn't possible to enable this project.\nRepository 'epel-9-x86_64' does not exist in project 'acme/shop'."}
near_misses:
  - like: dnf-repository-unknown
