schema: 1
id: apt-release-date-invalid
title: A repository's Release file is not valid at the host's current time
confidence: medium
modules: [apt]
match:
  pattern:
    - 'Release file for (?P<url>\S+) is (?P<problem>not valid yet|expired)'
    - 'verification failed: (?P<url>\S+) (?s:.{0,300})(?P<problem>Not live) until'
values:
  behind: {pattern: '(not valid yet|not live)', in: problem}
cause: >-
  By the clock on %{host}, %{url} is %{?behind:not valid yet}%{!behind:expired}. %{?behind:The clock is behind, as after a resumed VM or
  snapshot, or on a board with no real-time clock.}%{!behind:Most often the release is archived or the mirror
  has stopped syncing; otherwise the clock is ahead.}
fix:
  - do: >-
      Use another mirror. For an archived release or a snapshot, mark only that source `[check-valid-until=no]`.
    unless: {value: {behind: .}}
  - do: 'Compare `date -u` with the real time, and turn on time sync before any apt task:'
    run: sudo timedatectl set-ntp true
references:
  - https://github.com/projectcalico/toolchain/pull/394
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": ["apt-get", "-q", "update"], "msg": "non-zero return code", "rc": 100, "stderr": "E: Release file for http://127.0.0.1:8080/./InRelease is not valid yet (invalid for another 2928d 4h 55min 57s). Updates for this repository will not be applied.", "stdout": "Get:1 http://127.0.0.1:8080 ./ InRelease [421 B]\nReading package lists..."}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": ["apt-get", "-q", "update"], "msg": "non-zero return code", "rc": 100, "stderr": "E: Release file for http://127.0.0.1:8080/./InRelease is expired (invalid since 1082d 19h 3min 54s). Updates for this repository will not be applied.", "stdout": "Get:1 http://127.0.0.1:8080 ./ InRelease [464 B]\nReading package lists..."}
  - source: apt 3.1.12, methods/sqv.cc, with a reason from sqv 1.3.0
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Failed to update apt cache: W:OpenPGP signature verification failed: https://apt.example.com trixie InRelease: Sub-process /usr/bin/sqv returned an error code (1), error message is: Verifying signature: Not live until 2025-08-09T09:00:00Z"}
near_misses:
  - like: apt-no-release-file
