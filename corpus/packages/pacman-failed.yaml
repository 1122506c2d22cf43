schema: 1
id: pacman-failed
title: pacman could not find or install a package
level: family
confidence: medium
modules: [pacman]
match:
  pattern:
    - 'error: target not found: (?P<pkg>[\w.+@/<>=:-]+)'
    - 'Failed to (?:install package\(s\)|list package\(s\) to install)'
    - 'Failed to list package (?P<pkg>[\w.+@-]+)'
    - 'error: failed to (?:commit|prepare) transaction'
    - 'error: failed retrieving file '''
unless:
  # The system entries advise better on a full or read-only disk.
  - pattern: 'No space left on device|Read-only file system'
values:
  reason: {pattern: 'error: (target not found: [\w.+@/<>=:-]+|failed retrieving file .{1,160}|failed to (?:commit|prepare) transaction \([^)]+\))'}
  clash: {pattern: '(conflicting (?:files|dependencies))'}
cause: >-
  pacman could not install %{?pkg:`%{pkg}`}%{!pkg:the packages} on %{host}%{?reason:: "%{reason}"}.%{!clash:
  %{?pkg:Most often Arch has no package of that name: it is part of another, was renamed, or is only in the AUR; otherwise
  the}%{!pkg:Most often the} package database is stale.}
fix:
  - do: Remove the package or file that `stdout` names as conflicting, if nothing needs it.
    if: clash
  - do: 'Take it out of the package list for Arch, or use the name that this finds (an AUR package needs an AUR helper):'
    run: pacman -Ss %{pkg}
    if: pkg
  - do: 'Sync and upgrade together in an earlier task; Arch does not support partial upgrades:'
    yaml: |
      - community.general.pacman:
          update_cache: true
          upgrade: true
causes:
  - when: {text: "'pacman' failed to install missing dependencies", value: {pkg: .}}
    title: A package to build needs one that the repositories lack
    confidence: medium
    cause: The build needs `%{pkg}`, and pacman's repositories do not have it. Most likely it is in the AUR, from which makepkg installs nothing.
    fix:
      - do: Build and install `%{pkg}` first, or use an AUR helper such as yay or paru, which resolves AUR dependencies.
      - do: If `pacman -Ss` should find it, sync and upgrade in an earlier task.
  - when: {pattern: '(?P<file>/\S+) exists in filesystem(?: \(owned by (?P<owner>[^)\s]+)\))?'}
    title: A package's file is on the host already
    cause: The new package ships %{file}, which on %{host} %{?owner:already belongs to `%{owner}`}%{!owner:was put there outside pacman, as by pip or npm}.
    fix:
      - do: 'Remove %{?owner:`%{owner}`}%{!owner:that copy} first, or leave the new package out.'
references:
  - https://github.com/ansible-collections/community.general/blob/12.4.0/plugins/modules/pacman.py
examples:
  - source: community.general 12.4.0, plugins/modules/pacman.py
    log: |
      Failed to install package(s)
  - reported: https://github.com/pigmonkey/spark/issues/39
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "failed to install package magic-wormhole, because: ==> Installing missing dependencies...\nerror: target not found: python-hkdf\n==> ERROR: 'pacman' failed to install missing dependencies.\n"}
  - reported: https://github.com/spantaleev/matrix-docker-ansible-deploy/commit/0ed585baa7c63b9dd1743c513540aa3184a19144
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "failed to install systemd-timesyncd: error: target not found: systemd-timesyncd"}
  - source: community.general 12.4.0, plugins/modules/pacman.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Failed to list package shop"}
  - source: pacman 6.0.2
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "cmd": "pacman -S shop", "msg": "non-zero return code", "rc": 1, "stderr": "error: failed to commit transaction (conflicting files)\nshop: /usr/bin/shop exists in filesystem"}
  - source: pacman 6.0.2
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "cmd": "pacman -S shop", "msg": "non-zero return code", "rc": 1, "stderr": "error: failed retrieving file 'shop-1.0-1-x86_64.pkg.tar.zst' from mirror.example.com : The requested URL returned error: 404"}
near_misses:
  - like: dnf-command-failed
  - source: pacman 6.0.2
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "cmd": "pacman -S shop", "msg": "non-zero return code", "rc": 1, "stderr": "error: could not extract /usr/bin/shop (No space left on device)\nerror: failed to commit transaction (transaction aborted)"}
