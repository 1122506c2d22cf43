schema: 1
id: account-shell-refuses-login
title: A command switches to an account that has no login shell
confidence: high
match:
  text: This account is currently not available
  command: '\b(?:su|runuser) |\bsudo (?:\S+ )*(?:-\w*i\w*|--login) '
cause: The command starts the login shell of a service account on %{host}, and that shell is `nologin`.
fix:
  - do: 'Drop the switch from the command, and let Ansible make it, which needs no login shell:'
    yaml: |
      become: true
      become_user: ACCOUNT
  - do: Or give `su` a shell, with `-s /bin/sh`.
references:
  - https://man7.org/linux/man-pages/man8/nologin.8.html
examples:
  - source: login 4.13.1, sbin/nologin
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "su - www-data -c id", "msg": "non-zero return code", "rc": 1, "stderr": "", "stdout": "This account is currently not available."}
near_misses:
  - like: ssh-account-has-no-shell
