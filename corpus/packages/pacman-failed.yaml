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
    - 'error: failed to synchronize all databases \(no servers configured'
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
  - when: {text: no servers configured for repository}
    title: pacman has no mirror
    cause: No `Server` line is active in /etc/pacman.d/mirrorlist on %{host}.
    fix:
      - do: Uncomment or add a mirror there before any pacman task.
  - when: {pattern: 'database file for ''(?P<repo>[\w-]+)'' does not exist'}
    title: pacman's database has never been downloaded
    cause: '%{host} has not downloaded the database of `%{repo}` yet, as in a new image or after a repository was enabled.'
    fix:
      - do: 'Run `community.general.pacman` with `update_cache: true` and `upgrade: true` in an earlier task.'
  - when: {pattern: 'retrieving file ''(?P<repo>community|community-testing|testing)\.db'' .{0,120}404'}
    title: pacman.conf names a repository that Arch has removed
    cause: /etc/pacman.conf on %{host} still has `[%{repo}]`, which Arch has merged into others and removed from the mirrors.
    fix:
      - do: Delete that section from /etc/pacman.conf.
  - when: {pattern: '(?P<new>\S+) and (?P<old>\S+) are in conflict'}
    title: Two packages exclude each other
    cause: '`%{new}` and `%{old}` cannot both be on %{host}, and without a terminal pacman declines to replace one.'
    fix:
      - do: Remove the installed one in an earlier task, or leave the new one out.
  - when: {pattern: '(?P<action>installing|removing) (?P<changed>\S+) (?:\S+ )?breaks dependency \S+ required by (?P<user>\S+)'}
    confidence: medium
    cause: '`%{user}` on %{host} needs the present `%{changed}`, which the task would change. Most often the system is only partly upgraded, or `%{user}` is from the AUR.'
    fix:
      - do: 'Upgrade everything together (`upgrade: true`). If `%{user}` is from the AUR or no longer needed, remove it first.'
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
  - source: pacman 6.0.2
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "pacman -Sy", "msg": "non-zero return code", "rc": 1, "stderr": "error: failed to synchronize all databases (no servers configured for repository)"}
  - source: pacman 6.0.2
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "pacman -S git", "msg": "non-zero return code", "rc": 1, "stderr": "warning: database file for 'core' does not exist (use '-Sy' to download)\nerror: target not found: git"}
  - source: pacman 6.0.2
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "pacman -Sy", "msg": "non-zero return code", "rc": 1, "stderr": "error: failed retrieving file 'community.db' from mirror.example.com : The requested URL returned error: 404"}
  - source: pacman 6.0.2
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "pacman -S iptables-nft", "msg": "non-zero return code", "rc": 1, "stderr": "error: failed to prepare transaction (conflicting dependencies)\n:: iptables-nft and iptables are in conflict"}
  - source: pacman 6.0.2
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "pacman -S icu", "msg": "non-zero return code", "rc": 1, "stderr": "error: failed to prepare transaction (could not satisfy dependencies)\n:: installing icu (75.1-1) breaks dependency 'libicuuc.so=74-64' required by shop"}
near_misses:
  - like: dnf-command-failed
  - source: pacman 6.0.2
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "cmd": "pacman -S shop", "msg": "non-zero return code", "rc": 1, "stderr": "error: could not extract /usr/bin/shop (No space left on device)\nerror: failed to commit transaction (transaction aborted)"}
