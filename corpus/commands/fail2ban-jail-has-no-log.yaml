schema: 1
id: fail2ban-jail-has-no-log
title: A Fail2Ban jail's log file does not exist
confidence: medium
match:
  pattern: 'Have not found any log file for (?P<jail>\S+) jail'
cause: The jail `%{jail}` watches a log file that %{host} does not have. Its service is not installed or has not logged yet, or logs only to the journal.
fix:
  - do: Set `backend = systemd` for the jail, and install `python3-systemd`. Without rsyslog, as on Debian 12, there is no auth.log.
    when: {value: {jail: '^(?:ssh|postfix|dovecot|pam)'}}
  - do: Correct the jail's `logpath`, or start its service before Fail2Ban. Enable the jail only where that service runs.
references:
  - https://github.com/fail2ban/fail2ban
examples:
  - source: Fail2Ban 1.0.2, fail2ban/client/jailreader.py
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "fail2ban-client reload", "msg": "non-zero return code", "rc": 255, "stderr": "ERROR   Failed during configuration: Have not found any log file for sshd jail", "stdout": ""}
near_misses:
  - like: daemon-not-answering
