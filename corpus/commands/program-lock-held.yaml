schema: 1
id: program-lock-held
title: Another process holds the lock that a program needs
level: wrapper
confidence: medium
retryable: true
match:
  speaker: program
  pattern:
    - '(?P<said>database is locked|(?:could not|couldn''t|couldn’t|failed to|unable to|cannot) (?:acquire|obtain) (?:\w+ ){0,2}lock\b|locked by another|repository is already locked)'
    - '(?P<said>another (?:instance|process)\b.{0,60}(?:running|in progress))'
    - '(?P<said>another \S+ (?:instance|process) (?:is |is already |is still |is currently |seems to be |already )?(?:running|in progress))'
also:
  # The words are the program's last, not a remark on the way.
  - jq: '$last_error == "" or ([$last_error, (.stderr // "" | tostring | split("\n")[-3:][])] | any(contains($said)))'
unless:
  # The program succeeded, and failed_when overruled it.
  - value: {rc: '^0$'}
values:
  line: {jq: '[.msg, .stdout, .stderr | strings | split("\n")[] | select(contains($said))] | last // $last_error | .[:240] | sub("[.\\s]+$"; "")'}
cause: >-
  Another process holds the lock that the program needs: "%{line}". It is the running service or a timer, this same
  task for another host, or a run that was interrupted.
fix:
  - do: 'See what holds it, and wait for that or stop it before this task:'
    run: sudo lslocks
  - do: 'If several hosts run the task against one machine or shared folder, add `throttle: 1`.'
  - do: Delete a lock file only if no such process is left.
references:
  - https://docs.ansible.com/ansible/latest/playbook_guide/playbooks_error_handling.html#defining-failure
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": "python3 lock.py", "msg": "non-zero return code", "rc": 5, "stderr": "Error: in prepare, database is locked (5)", "stdout": ""}
  - source: git 2.39.5, the git binary
    log: |
      fatal: [host1]: FAILED! => {"changed": true, "cmd": "./deploy.sh", "msg": "non-zero return code", "rc": 1, "stderr": "Another git process seems to be running in this repository, e.g.", "stdout": ""}
  - source: Timeshift 22.11.2, the timeshift binary
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": ["timeshift", "--create"], "msg": "non-zero return code", "rc": 1, "stderr": "Another instance of timeshift is currently running!", "stdout": ""}
  - source: restic 0.14.0, the program's messages
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "restic forget --prune", "msg": "non-zero return code", "rc": 1, "stderr": "repository is already locked by PID 812 on web1 by root", "stdout": ""}
near_misses:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": "echo \"The database is locked.\"", "failed_when_result": true, "msg": "", "rc": 0, "stderr": "", "stdout": "The database is locked."}
