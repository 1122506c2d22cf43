schema: 1
id: systemd-start-timeout
title: The service never told systemd that it was ready
confidence: medium
modules: [systemd, service]
match:
  pattern: 'Job for (?P<service>[\w@.:-]+?)(?:\.service)? failed because (?:a timeout was exceeded|the service did not take the steps required)'
cause: >-
  systemd gave up waiting for `%{service}` to report ready on %{host}. Most often it is stuck waiting for
  something that it cannot reach, such as a cluster peer or a database. If its log shows it running well, it is
  only slow or the unit's `Type=` or `PIDFile=` is wrong.
fix:
  - do: 'See what it was waiting for, and check the firewall between peers:'
    run: sudo journalctl -u %{service} -n 50 --no-pager
  - do: 'If it is only slow, raise `TimeoutStartSec=` in a drop-in and set `daemon_reload: true`.'
  - do: A program that stays in the foreground needs `Type=simple`, not `forking` or `notify`.
causes:
  - when: {text: did not take the steps required}
    confidence: medium
    title: The service does not behave as its unit says
    cause: >-
      `%{service}` started on %{host}, but did not leave the PID file or send the notice that its unit's `Type=` promises. Most often
      `PIDFile=` is not the path that the program writes; otherwise the program exited at once.
    fix:
      - do: 'Make `PIDFile=` and `Type=` fit the program (`simple` if it stays in the foreground), and set `daemon_reload: true`. The log names the file, or the program''s error:'
        run: sudo journalctl -u %{service} -n 50 --no-pager
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/modules/systemd_service.py
  - https://github.com/geerlingguy/ansible-role-mysql/issues/94
examples:
  - source: ansible-core 2.20.3, modules/systemd_service.py, with systemd 252's message
    log: |
      Unable to start service etcd: Job for etcd.service failed because a timeout was exceeded.
  - source: systemd 252, systemctl
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Unable to start service tomcat: Job for tomcat.service failed because the service did not take the steps required by its unit configuration."}
near_misses:
  - like: service-failed-to-start
