schema: 1
id: working-directory-closed
title: The become user may not enter the folder where the task starts
confidence: medium
match:
  pattern:
    - 'fatal: (?:failed to stat ''(?:\.|/root|/home/[^/'']+)''|Could not change back to ''[^'']*''|Cannot come back to cwd): Permission denied'
    - 'getcwd: cannot access parent directories: Permission denied'
    - '(?:Failed to restore initial working directory|cannot chdir to)\b.{0,100}Permission denied'
cause: >-
  The task starts in the login user's folder and then switches to a `become_user` that may not enter
  it, so the program cannot use its working directory.
fix:
  - do: Give the task a `chdir` that this user can enter, such as its own home or `/tmp`.
  - do: >-
      For a module without `chdir`, connect as that user; on a local connection, start Ansible from
      a folder that it can read.
references:
  - https://github.com/ansible/ansible/issues/19729
  - https://github.com/ansible/ansible/issues/6443
examples:
  - reported: https://github.com/ansible/ansible/issues/6443
    log: |
      failed: [web1] => {"cmd": ["/usr/bin/git", "ls-remote", "git@github.com:example/example.git", "-t", "refs/tags/HEAD"], "failed": true, "item": "", "rc": 128}
      stderr: fatal: failed to stat '.': Permission denied
  - recorded: findutils 4.9.0
    log: |
      find: Failed to restore initial working directory: /srv/closed: Permission denied
  - reported: https://github.com/ansible/ansible/issues/6499
    log: |
      fatal: failed to stat '.': Permission denied
  - source: bash 5.2.15, the bash binary
    log: |
      fatal: [host1]: FAILED! => {"changed": true, "cmd": "./run.sh", "msg": "non-zero return code", "rc": 1, "stderr": "shell-init: error retrieving current directory: getcwd: cannot access parent directories: Permission denied", "stdout": ""}
near_misses:
  - like: permission-denied
