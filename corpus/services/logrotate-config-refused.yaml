schema: 1
id: logrotate-config-refused
title: logrotate refuses a rule
confidence: high
match:
  pattern:
    - 'skipping "(?P<log>[^"]+)" because parent directory has insecure permissions'
    - '(?P<place>\S+:\d+) duplicate log entry for (?P<log>\S+)'
cause: >-
  %{?place:Two of logrotate's rules on %{host} cover `%{log}`: the one at %{place}, and an earlier one, often its package's.}%{!place:The folder of `%{log}` on
  %{host} is writable by others than root, and logrotate then needs to be told which user to work as.}
fix:
  - do: Keep one rule for that file, as by giving yours the file name of the package's in /etc/logrotate.d.
    if: place
  - do: Add `su USER GROUP`, with the folder's owner, to the rule.
    unless: {value: {place: .}}
references:
  - https://man7.org/linux/man-pages/man8/logrotate.8.html
examples:
  - source: logrotate 3.21.0, sbin/logrotate
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "logrotate -f /etc/logrotate.d/app", "msg": "non-zero return code", "rc": 1, "stderr": "error: skipping \"/var/log/app/app.log\" because parent directory has insecure permissions"}
  - source: logrotate 3.21.0, sbin/logrotate
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "logrotate -d /etc/logrotate.conf", "msg": "non-zero return code", "rc": 1, "stderr": "error: site:1 duplicate log entry for /var/log/nginx/access.log"}
near_misses:
  - source: logrotate 3.21.0, sbin/logrotate
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "logrotate -d /etc/logrotate.conf", "msg": "non-zero return code", "rc": 1, "stderr": "warning: site:1 ignore duplicate log entry for /var/log/app.log"}
