schema: 1
id: service-not-enabled
title: A status command found that the service is not enabled
level: family
confidence: high
modules: [command, shell]
match:
  pattern: '^(?:stdout: )?(?P<state>disabled|masked)$'
  command: 'systemctl (?:-\S+ )*is-enabled (?:-\S+ )*(?P<service>[\w@.:-]+)\s*$'
cause: >-
  `%{service}` is %{state} on %{host}. `systemctl is-enabled` gives that answer with a non-zero exit code, which Ansible counts as a failure.
fix:
  - do: 'If the task only asks, accept that answer and test `result.stdout` later:'
    yaml: |
      register: result
      failed_when: false
      changed_when: false
  - do: 'If it should start at boot, use `ansible.builtin.systemd` with `enabled: true` and `masked: false`.'
references:
  - https://www.freedesktop.org/software/systemd/man/latest/systemctl.html
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": ["systemctl", "is-enabled", "bar"], "msg": "non-zero return code", "rc": 1, "stderr": "", "stdout": "disabled"}
near_misses:
  - source: systemd 252, systemctl
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": ["systemctl", "is-enabled", "disabled-app"], "msg": "non-zero return code", "rc": 1, "stderr": "Failed to get unit file state for disabled-app.service: No such file or directory", "stdout": ""}
