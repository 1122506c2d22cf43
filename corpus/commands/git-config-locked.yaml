schema: 1
id: git-config-locked
title: Two git config commands wrote the same file at once
confidence: medium
retryable: true
match:
  pattern: 'could not lock config file (?P<file>\S+): File exists'
cause: >-
  `%{file}.lock` exists. Most often the task runs for several hosts on one machine or shared home; otherwise an interrupted git
  left it.
fix:
  - do: 'Give the task `run_once: true` or `throttle: 1`. If no git is running, remove that lock file.'
references:
  - https://git-scm.com/docs/git-config
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": "git config --global user.name ci", "msg": "non-zero return code", "rc": 255, "stderr": "error: could not lock config file /srv/app/.gitconfig: File exists", "stdout": ""}
near_misses:
  - like: git-dubious-ownership
