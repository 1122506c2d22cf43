schema: 1
id: freshclam-already-running
title: The freshclam service is already running
confidence: high
match:
  pattern: 'Failed to lock the log file \S*freshclam\.log'
cause: Another `freshclam` holds its log on %{host}. That is the `clamav-freshclam` service, which Debian and Ubuntu start when it is installed.
fix:
  - do: Leave the update to the service and `wait_for` its files in /var/lib/clamav. Or stop the service before this task, and start it after.
references:
  - https://manpages.debian.org/bookworm/clamav-freshclam/freshclam.1.en.html
examples:
  - source: libclamav12 1.4.6, libfreshclam.so.3.0.2
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "freshclam", "msg": "non-zero return code", "rc": 2, "stderr": "ERROR: Failed to lock the log file /var/log/clamav/freshclam.log: Resource temporarily unavailable"}
near_misses:
  - source: libclamav12 1.4.6, libfreshclam.so.3.0.2
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "freshclam", "msg": "non-zero return code", "rc": 2, "stderr": "ERROR: Failed to open log file /var/log/clamav/freshclam.log: Permission denied"}
