schema: 1
id: systemd-job-conflicts
title: systemd is busy with a conflicting job
confidence: medium
retryable: true
modules: [systemd, service]
match:
  pattern: 'Failed to (?:start|restart|reload|stop) (?P<unit>\S+): Transaction (?:for \S+ )?is destructive'
cause: systemd refused to act on `%{unit}`, because that would cancel a job that is queued. Most likely %{host} is shutting down or rebooting.
fix:
  - do: Reboot with `ansible.builtin.reboot`, which waits until the host is back, and run this task after it. `systemctl list-jobs` shows what is queued.
references:
  - https://www.freedesktop.org/software/systemd/man/latest/systemctl.html
examples:
  - source: libsystemd-shared 252.39, libsystemd-core-252.so
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Unable to start service app: Failed to start app.service: Transaction for app.service/start is destructive (reboot.target has 'start' job queued, but 'stop' is included in transaction)."}
near_misses:
  - like: systemd-dependency-failed
