schema: 1
id: network-config-locked
title: Another session holds or has changed the device's configuration
confidence: high
retryable: true
match:
  pattern:
    - 'configuration database (?:locked by|modified)'
    - 'Maximum number of pending sessions has been reached'
cause: >-
  The module needs the configuration to itself, but another session has locked it or left
  uncommitted changes. That may be a colleague, a parallel job or an earlier run that broke off.
fix:
  - do: >-
      See who it is. On Junos, `status` in configuration mode lists the sessions and `show |
      compare` the pending changes.
  - do: 'Have them commit or `rollback 0`, or end a dead Junos session and run again:'
    code: request system logout pid PID
  - do: >-
      On EOS, abort the stale entries of `show configuration sessions`. On IOS, end a pending
      rollback with `configure confirm` or `configure revert now`.
causes:
  - when: {pattern: pending sessions has been reached}
    retryable: false
    cause: EOS keeps only a few uncommitted configuration sessions, and earlier runs that broke off have used them up.
    fix:
      - do: List them with `show configuration sessions`, and end each stale one with `configure session NAME abort`.
references:
  - https://github.com/Juniper/py-junos-eznc/issues/843
  - https://github.com/napalm-automation/napalm/issues/1445
examples:
  - reported: https://github.com/napalm-automation/napalm/issues/1445
    log: |
      configuration database locked by:
        admin terminal  (pid 32260) on since 2021-05-06 11:04:06 UTC, idle 00:04:48
  - source: arista.eos 12.0.1, plugins/terminal/eos.py
    log: |
      fatal: [sw1]: FAILED! => {"changed": false, "msg": "configure session ansible_1\r\n% Maximum number of pending sessions has been reached\r\nsw1#"}
near_misses:
  - like: apt-lock-held
