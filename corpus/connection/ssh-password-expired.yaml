schema: 1
id: ssh-password-expired
title: The login user's password has expired
confidence: high
match:
  pattern:
    - 'Your password has expired'
    - 'You are required to change your password immediately'
    - 'Password change required but no TTY available'
unless:
  # Those are a database's or sudo's words.
  - pattern: 'mysql|\b1862\b|\b1820\b|sudo: '
  # A program that the task ran said it, so the login worked.
  - jq: 'has("cmd")'
cause: >-
  The account on %{host} must change its password before it may run anything, even after a login by
  key. Some providers' images demand that at the first login.
fix:
  - do: 'Log in by hand once and set a new password:'
    run: ssh USER@%{host}
  - do: 'For an account that uses only keys, stop the expiry, as root on the host:'
    run: chage -d "$(date +%F)" -M -1 USER
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/plugins/connection/ssh.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "msg": "non-zero return code", "rc": 1, "stderr": "You are required to change your password immediately (administrator enforced).\nWARNING: Your password has expired.\nPassword change required but no TTY available.\n", "stderr_lines": ["You are required to change your password immediately (administrator enforced).", "WARNING: Your password has expired.", "Password change required but no TTY available."], "stdout": "", "stdout_lines": []}
near_misses:
  - like: ssh-password-rejected
  - like: mysql-password-expired
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": "su - old -c id", "delta": "0:00:01.057359", "end": "2026-12-31 00:40:06.970750", "msg": "non-zero return code", "rc": 1, "start": "2026-12-31 00:40:05.913391", "stderr": "You are required to change your password immediately (administrator enforced).\nCurrent password: su: Authentication token manipulation error", "stderr_lines": ["You are required to change your password immediately (administrator enforced).", "Current password: su: Authentication token manipulation error"], "stdout": "Changing password for old.", "stdout_lines": ["Changing password for old."]}
