schema: 1
id: systemd-needs-root
title: Managing a system service needs root
confidence: high
modules: [systemd, service]
match:
  pattern:
    - 'Interactive authentication required'
    - 'Failed to (?:start|stop|restart|reload|enable|disable|execute operation)[^:\n]{0,80}: The name org\.freedesktop\.PolicyKit1 was not provided'
unless:
  # A rootless container's runtime lacks the user's session, not root.
  - text: 'sd-bus call: Interactive'
cause: >-
  The task asked systemd on %{host} for a change as an ordinary user, and polkit
  refused. Handlers do not inherit `become` from the task that notifies them.
fix:
  - do: 'Set this on the task, the handler or the play:'
    yaml: |
      become: true
  - do: 'For the user''s own unit, set `scope: user` instead.'
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/modules/systemd_service.py
examples:
  - source: ansible-core 2.20.3, modules/systemd_service.py, with systemd 252's message
    log: |
      Unable to restart service nginx: Failed to restart nginx.service: Interactive authentication required.
  - reported: https://github.com/systemd/systemd/issues/13865
    log: |
      fatal: [host1]: FAILED! => {"changed": false, "msg": "Failed to restart apache2.service: The name org.freedesktop.PolicyKit1 was not provided by any .service files"}
near_misses:
  - like: service-failed-to-start
  - source: crun at ba38286f7d, src/libcrun/cgroup-systemd.c
    log: |
      fatal: [host1]: FAILED! => {"stderr": "Error: crun: sd-bus call: Interactive authentication required.: Permission denied", "msg": "Can't run container web"}
