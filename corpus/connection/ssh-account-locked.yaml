schema: 1
id: ssh-account-locked
title: PAM on the host keeps the account out
confidence: medium
match:
  pattern:
    - 'The account is locked due to \d+ failed logins'
    - 'too many logins for '''
also:
  - pattern: '(?:host via|reached over) (?:ssh|scp|sftp)|SSH Error|SSH encountered'
cause: >-
  pam_faillock on %{host} has locked the account after several wrong passwords, and refuses the right one too for now. A run
  with a stale login or sudo password causes that.
fix:
  - do: Correct `ansible_password` and `ansible_become_password` first, or the next run locks it again.
  - do: 'Wait for the lock to end (ten minutes by default), or clear it as root on the host:'
    run: faillock --user USER --reset
causes:
  - when: {text: too many logins}
    confidence: medium
    cause: The account already has as many sessions on %{host} as `maxlogins` in /etc/security/limits.conf allows.
    fix:
      - do: Close its other sessions, or raise `maxlogins` for this account.
references:
  - https://github.com/linux-pam/linux-pam/blob/v1.5.2/modules/pam_faillock/pam_faillock.c
examples:
  - source: Linux-PAM 1.5.2, pam_faillock
    log: |
      fatal: [web1]: UNREACHABLE! => {"changed": false, "msg": "Failed to connect to the host via ssh: The account is locked due to 3 failed logins.\r\ndeploy@192.0.2.10: Permission denied (publickey,keyboard-interactive).", "unreachable": true}
  - source: Linux-PAM 1.5.2, pam_limits
    log: |
      fatal: [web1]: UNREACHABLE! => {"changed": false, "msg": "Failed to connect to the host via ssh: There were too many logins for 'deploy'.\r\nConnection closed by 192.0.2.10 port 22", "unreachable": true}
near_misses:
  - like: ssh-account-expired
