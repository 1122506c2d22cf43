schema: 1
id: sshpass-in-task-refused
title: The password that a task gave to sshpass was refused
confidence: medium
match:
  text: Permission denied, please try again
  speaker: program
  jq: '.rc == 5'
cause: >-
  Exit code 5 is sshpass's way to say that the SSH server refused the password. It is wrong for that user, or the server does not
  let that user log in with one.
fix:
  - do: >-
      Correct the user and password in the command, or for a `raw` or `script` task in `ansible_user` and `ansible_password`. Pass
      it through the `quote` filter.
  - do: For root, check `PermitRootLogin` on the server.
references:
  - https://manpages.debian.org/bookworm/sshpass/sshpass.1.en.html
examples:
  - source: sshpass 1.09, sshpass.1, with OpenSSH's sshconnect2.c
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "sshpass -e ssh admin@db1 date", "msg": "non-zero return code", "rc": 5, "stderr": "Permission denied, please try again.", "stdout": ""}
near_misses:
  - like: ssh-in-task-login-failed
