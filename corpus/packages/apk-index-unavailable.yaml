schema: 1
id: apk-index-unavailable
title: apk, pacman or opkg could not fetch a repository index
level: family
confidence: medium
retryable: true
modules: [apk]
match:
  pattern:
    - 'could not update package db'
    - '(?:ERROR|WARNING): .{0,160}(?:temporary error \(try again later\)|UNTRUSTED signature)'
unless:
  # The lock has its own entry, and no mirror was asked.
  - text: Unable to lock database
cause: The package index could not be refreshed on %{host}.
fix:
  - do: Read `stderr`, which names the repository and the reason.
causes:
  - when: {pattern: 'UNTRUSTED signature|\b404\b|No such file or directory'}
    usual: true
    unless: {text: try again later}
    confidence: medium
    retryable: false
    cause: A repository's address or key does not fit this release.
    fix:
      - do: Correct /etc/apk/repositories and /etc/apk/keys, or /etc/pacman.d/mirrorlist on Arch.
  - when: {pattern: 'temporary error|Could not resolve|DNS lookup error'}
    usual: true
    confidence: medium
    retryable: true
    cause: '%{host} could not reach its package mirror. Usually its DNS fails or it needs a proxy.'
    fix:
      - do: >-
          Run again. If it persists, repair the host's or container's DNS, or set `http_proxy` under
          `environment`.
references:
  - https://github.com/ansible-collections/community.general/blob/12.4.0/plugins/modules/apk.py
examples:
  - source: community.general 12.4.0, plugins/modules/apk.py
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "could not update package db", "stderr": "", "stdout": ""}
  - source: apk-tools 2.14.4, src/database.c
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "cmd": "apk update", "msg": "non-zero return code", "rc": 1, "stderr": "WARNING: updating and opening https://mirror.example.com/alpine/v3.20/main: temporary error (try again later)"}
  - source: apk-tools 2.14.4, src/database.c
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "could not update package db", "stderr": "WARNING: updating and opening https://mirror.example.com/alpine/edge/testing: UNTRUSTED signature"}
near_misses:
  - source: apk-tools 2.14.4, src/database.c
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "apk add shop", "msg": "non-zero return code", "rc": 1, "stderr": "ERROR: Unable to lock database: temporary error (try again later)"}
  - source: apk-tools 2.14.4, src/print.c
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "cmd": "apk add shop", "msg": "non-zero return code", "rc": 1, "stderr": "ERROR: shop-1.0-r0: BAD signature"}
