schema: 1
id: pkgng-package-not-found
title: FreeBSD's pkg knows no package by that name
confidence: medium
modules: [pkgng]
match:
  pattern: 'No packages available to install matching ''(?P<pkg>[^'']+)'' have been found'
cause: No repository on %{host} offers `%{pkg}`. Most often FreeBSD has another name for it, or the version in its name has left the ports tree.
fix:
  - do: Look the name up with `pkg search`, and use it for FreeBSD in the task or the role's package list.
causes:
  - when: {value: {pkg: '^py\d+-(?P<library>.+)'}}
    confidence: medium
    cause: '`%{pkg}` is for one Python version, and FreeBSD builds packages only for its default one, which has most likely changed.'
    fix:
      - do: 'Use the prefix that this shows:'
        run: pkg search %{library}
references:
  - https://man.freebsd.org/cgi/man.cgi?query=pkg-install
examples:
  - source: pkg at 13f9f9867, libpkg/pkg_jobs.c
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "pkg install -y shop", "msg": "non-zero return code", "rc": 1, "stderr": "pkg: No packages available to install matching 'shop' have been found in the repositories"}
  - source: pkg at 13f9f9867, libpkg/pkg_jobs.c
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "pkg install -y py39-pip", "msg": "non-zero return code", "rc": 1, "stderr": "pkg: No packages available to install matching 'py39-pip' have been found in the repositories"}
near_misses:
  - like: pkgng-catalogue-failed
