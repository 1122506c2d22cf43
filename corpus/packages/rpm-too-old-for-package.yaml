schema: 1
id: rpm-too-old-for-package
title: The host's rpm is too old for the package's format
confidence: high
modules: [yum, dnf]
match:
  pattern: '(?:You need to update rpm to handle|transaction check vs depsolve):(?s:.{0,200})rpmlib\((?P<feature>\w+)\) <= \S+ is needed by (?P<pkg>\S+)'
cause: '`%{pkg}` uses the RPM feature `%{feature}`, which the rpm on %{host} does not have. The package was built for a newer OS release.'
fix:
  - do: Use the package or repository for this host's release (its `el` number), and run `yum clean all`.
references:
  - https://rpm-software-management.github.io/rpm/manual/format.html
examples:
  - source: yum at 4ed25525, cli.py
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "yum install -y shop", "msg": "non-zero return code", "rc": 1, "stderr": "ERROR You need to update rpm to handle:\nrpmlib(PayloadIsZstd) <= 5.4.18-1 is needed by shop-1.0-1.el9.x86_64"}
near_misses:
  - like: rpm-dependency-missing
