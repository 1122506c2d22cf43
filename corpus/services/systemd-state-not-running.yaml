schema: 1
id: systemd-state-not-running
title: systemd is degraded or still starting
confidence: medium
modules: [command, shell]
match:
  command: 'systemctl (?:--\S+ )*is-system-running'
  pattern:
    - '^(?:stdout: )?(?P<state>degraded)$'
    - '^(?:stdout: )?(?P<state>starting|initializing)$'
cause: >-
  systemd on %{host} has started, but some unit has failed. `systemctl is-system-running` then says `degraded` and exits 1,
  even if that unit has nothing to do with this play.
fix:
  - do: 'See which unit it is, and repair it or clear it with `systemctl reset-failed`:'
    run: systemctl --failed
  - do: 'If it does not matter, accept that state, in any `until` too:'
    yaml: |
      register: result
      failed_when: result.stdout not in ['running', 'degraded']
causes:
  - when: {value: {state: 'ing$'}}
    retryable: true
    cause: '%{host} is still booting, and `systemctl is-system-running` fails until that is over.'
    fix:
      - do: Add `--wait` to the command. If it never returns, `systemctl list-jobs` shows what the boot waits for.
references:
  - https://manpages.debian.org/bookworm/systemd/systemctl.1.en.html
examples:
  - reported: https://github.com/artis3n/ansible-role-tailscale/issues/275
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "cmd": ["systemctl", "is-system-running"], "msg": "non-zero return code", "rc": 1, "stderr": "", "stdout": "degraded"}
  - source: systemd 252, src/systemctl/systemctl-is-system-running.c
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "cmd": ["systemctl", "is-system-running"], "msg": "non-zero return code", "rc": 1, "stderr": "", "stdout": "starting"}
near_misses:
  - source: systemd 252, src/systemctl/systemctl-is-system-running.c
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "cmd": ["systemctl", "is-system-running"], "msg": "non-zero return code", "rc": 1, "stderr": "", "stdout": "offline"}
