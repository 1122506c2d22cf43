schema: 1
id: dnf-lock-vanished
title: dnf's lock was removed while it ran
level: system
confidence: medium
retryable: true
match:
  pattern: 'No such file or directory: .(?P<file>/var/(?:lib|cache)/dnf/\w+_lock\.pid)'
cause: '`%{file}` is dnf''s own lock, and it vanished while dnf ran. Most likely %{host} is a container that was still booting, and systemd-tmpfiles cleared it.'
fix:
  - do: Wait for the boot with `systemctl is-system-running --wait` before installing, or retry the task with `until`.
references:
  - https://github.com/rpm-software-management/dnf/blob/master/dnf/lock.py
examples:
  - source: dnf 4.25.0, dnf/lock.py
    log: |
      An exception occurred during task execution. To see the full traceback, use -vvv. The error was: FileNotFoundError: [Errno 2] No such file or directory: '/var/lib/dnf/rpmdb_lock.pid'
      fatal: [web1]: FAILED! => {"changed": false, "msg": "MODULE FAILURE"}
near_misses:
  - like: file-not-found
