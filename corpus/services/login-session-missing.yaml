schema: 1
id: login-session-missing
title: The user has no systemd session
confidence: medium
match:
  pattern: 'User ID (?P<uid>\d+) is not logged in or lingering'
cause: The user with the id %{uid} has no session on %{host}, so logind knows nothing of it. `become` starts none.
fix:
  - do: 'Let the user''s manager run without a login, before this task:'
    run: sudo loginctl enable-linger %{uid}
  - do: If the task only asks whether that is on, `stat` the user's file in /var/lib/systemd/linger instead.
references:
  - https://man7.org/linux/man-pages/man1/loginctl.1.html
examples:
  - source: systemd 252.39, lib/systemd/systemd-logind
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "loginctl show-user app", "msg": "non-zero return code", "rc": 1, "stderr": "Failed to get user: User ID 1001 is not logged in or lingering"}
near_misses:
  - like: systemd-user-bus-missing
