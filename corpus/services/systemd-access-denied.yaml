schema: 1
id: systemd-access-denied
title: systemd answered "Access denied"
confidence: medium
modules: [service, systemd, systemd_service]
match:
  pattern: 'Failed to (?:start|stop|restart|reload|enable|disable|execute operation)[^:\n]{0,80}: Access denied'
unless:
  # That wording proves that the task is not root.
  - pattern: 'interactive authentication'
cause: >-
  systemd on %{host} refused the request, usually because the task or handler is not
  root. For root, SELinux refuses a unit file with the wrong label, and EL7 gives this answer when
  asked to enable a unit that does not exist.
fix:
  - do: >-
      Set this on the task, the handler or the play:
    yaml: |
      become: true
  - do: >-
      If it is root already, check that the unit exists under that name:
    run: systemctl cat SERVICE
  - do: >-
      If it does, restore its label and restart the manager:
    run: sudo restorecon -R /etc/systemd/system && sudo systemctl daemon-reexec
references:
  - https://github.com/ansible/ansible-modules-core/issues/4805
examples:
  - reported: https://github.com/ansible/ansible-modules-core/issues/4805
    log: |
      fatal: [127.0.0.1]: FAILED! => {"changed": false, "failed": true, "msg": "Error when trying to enable bind: rc=1 Failed to execute operation: Access denied\n"}
near_misses:
  - like: mysql-privilege-missing
