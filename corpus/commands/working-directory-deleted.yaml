schema: 1
id: working-directory-deleted
title: The folder that the command runs in was deleted
level: system
confidence: medium
match:
  pattern:
    - 'getcwd: cannot access parent directories: No such file'
    - 'getcwd\(\) failed: No such file'
    - 'Unable to read current working directory: No such file'
cause: >-
  The command's working directory no longer exists. An earlier step removed or replaced it, which on
  a local connection can be the folder that Ansible was started from.
fix:
  - do: >-
      Give the task a `chdir` that stays, and start Ansible from a folder that the play does not
      remove or replace.
references:
  - https://manpages.debian.org/bookworm/manpages-dev/getcwd.3.en.html
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": "mkdir /srv/gone; cd /srv/gone; rmdir /srv/gone; bash -c 'ls ./; pwd -P'", "delta": "0:00:00.026600", "end": "2026-12-25 21:19:49.694468", "msg": "non-zero return code", "rc": 1, "start": "2026-12-25 21:19:49.667868", "stderr": "shell-init: error retrieving current directory: getcwd: cannot access parent directories: No such file or directory\npwd: error retrieving current directory: getcwd: cannot access parent directories: No such file or directory", "stderr_lines": ["shell-init: error retrieving current directory: getcwd: cannot access parent directories: No such file or directory", "pwd: error retrieving current directory: getcwd: cannot access parent directories: No such file or directory"], "stdout": "", "stdout_lines": []}
  - recorded: git 2.39.5
    log: |
      fatal: Unable to read current working directory: No such file or directory
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "mkdir gone && cd gone && rmdir ../gone && sh -c \"git status\"", "msg": "non-zero return code", "rc": 128, "stderr": "sh: 0: getcwd() failed: No such file or directory\nfatal: Unable to read current working directory: No such file or directory", "stdout": ""}
near_misses:
  - like: working-directory-closed
