schema: 1
id: service-action-unsupported
title: The service command has no such action under systemd
confidence: high
match:
  text: The service command supports only basic LSB actions
cause: On %{host} `service` only passes the standard actions on to systemd. An old init script's own, such as `save` or `initdb`, are not among them.
fix:
  - do: For `service iptables save`, install `iptables-services` first.
    when: {command: 'ip6?tables'}
  - do: For `initdb`, run `postgresql-setup --initdb`.
    when: {command: initdb}
  - do: Use the program's own command for that action. For `enable`, `start` and their like, use `ansible.builtin.service`.
references:
  - https://github.com/fedora-sysv/initscripts
examples:
  - source: initscripts 10.27, usr/sbin/service
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "service iptables save", "msg": "non-zero return code", "rc": 2, "stderr": "", "stdout": "The service command supports only basic LSB actions (start, stop, restart, try-restart, reload, reload-or-restart, try-reload-or-restart, force-reload, status, condrestart). For other actions, please try to use systemctl."}
near_misses:
  - like: service-cannot-reload
