schema: 1
id: service-status-not-active
title: A status command found the service stopped or failed
level: family
confidence: medium
modules: [command, shell]
match:
  pattern: '^rc: 3$'
  command: '^(?:sudo )?(?:\S*/)?(?:systemctl (?:-\S+ )*(?:status|is-active) (?:-\S+ )*(?P<service>[\w@.:-]+)|service (?P<service>[\w@.-]+) status)(?: -\S+)*\s*$'
cause: >-
  `%{service}` is not running on %{host}. The command says so with exit code 3, which Ansible counts as a failure.
fix:
  - do: 'If the task only asks, accept that answer and test `result.rc` later:'
    yaml: |
      register: result
      failed_when: result.rc not in [0, 3]
      changed_when: false
  - &log
    do: 'If it should be running, read its log and correct what stops it:'
    run: sudo journalctl -u %{service} -n 50 --no-pager
causes:
  - when: [{pattern: 'Active: (?:failed|activating)|^(?:stdout: )?(?:failed|activating)$'}, {jq: '(.attempts // 0) > 1'}]
    unless: {pattern: 'Active: inactive \(dead\)$'}
    confidence: medium
    title: The service does not stay up
    cause: '`%{service}` was started on %{host}, but is not running. Most often it exits at once on its configuration, and only its own log says why.'
    fix:
      - *log
  - when: {pattern: 'Active: inactive \(dead\)$', jq: '(.attempts // 0) > 1'}
    confidence: medium
    title: The service has not been started
    cause: '`%{service}` stayed stopped on %{host} through all the retries, and has not failed. Nothing has started it.'
    fix:
      - do: 'Start it first, with `ansible.builtin.service` and `state: started`, or with `meta: flush_handlers` if a handler does that.'
references:
  - https://github.com/ansible/ansible/issues/38134
  - https://github.com/ansible/ansible/issues/24450
examples:
  - source: systemd 252, systemctl-is-active.c
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": ["systemctl", "is-active", "app"], "msg": "non-zero return code", "rc": 3, "stderr": "", "stdout": "inactive"}
  - source: systemd 252, systemctl-is-active.c
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": ["systemctl", "is-active", "app"], "msg": "non-zero return code", "rc": 3, "stderr": "", "stdout": "failed"}
  - source: systemd 252, systemctl
    log: |
      fatal: [web1]: FAILED! => {"attempts": 5, "cmd": ["systemctl", "is-active", "shop"], "msg": "non-zero return code", "rc": 3, "stdout": "activating"}
  - source: systemd 252.39, bin/systemctl
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "systemctl status httpd", "msg": "non-zero return code", "rc": 3, "stderr": "", "attempts": 5, "stdout": "httpd.service - The Apache HTTP Server\n   Active: inactive (dead)"}
near_misses:
  - like: systemd-state-not-running
