schema: 1
id: cron-user-not-allowed
title: The user may not have a crontab
confidence: high
modules: [cron]
match:
  pattern: 'You \((?P<account>[^)\s]+)\) are not allowed to use this program \(\S*crontab\)'
cause: >-
  `%{account}` may not use `crontab` on %{host}: /etc/cron.allow exists and does not list that user, or /etc/cron.deny does. Hardened images
  allow only root.
fix:
  - do: Add `%{account}` to /etc/cron.allow, and take it out of /etc/cron.deny, in an earlier task with `become`.
  - do: 'Or write the job into /etc/cron.d as root, with `cron_file` and `user: %{account}`.'
references:
  - https://man7.org/linux/man-pages/man1/crontab.1.html
examples:
  - source: cron 3.0pl1, crontab
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "You (bob) are not allowed to use this program (crontab)\n"}
near_misses:
  - like: cron-schedule-invalid
