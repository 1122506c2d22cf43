schema: 1
id: ssh-account-expired
title: The login account has expired
confidence: high
match:
  pattern: 'via ssh: (?:.*\n)*?Your account has expired'
cause: The account that Ansible logs in with on %{host} is past its expiry date, so the host refuses it whatever the key or password.
fix:
  - do: 'As root on the host, remove the date, or connect as another user:'
    run: chage -E -1 USER
  - do: 'If a `user` task set it, correct its `expires`; -1 means never.'
references:
  - https://man7.org/linux/man-pages/man1/chage.1.html
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: UNREACHABLE! => {"changed": false, "msg": "Failed to connect to the host via ssh: Your account has expired; please contact your system administrator.\nConnection closed by 127.0.0.1 port 2222", "unreachable": true}
near_misses:
  - like: ssh-password-expired
