schema: 1
id: borg-repository-unusable
title: Borg cannot open its repository
confidence: medium
match:
  pattern:
    - 'is not a valid repository\. Check repo config'
    - '(?P<passphrase>passphrase supplied in BORG_PASSPHRASE.{0,80} is incorrect)'
    - '(?P<lock>Failed to create/acquire the lock) \S+ \(timeout\)'
    - '(?P<remote>Is borg working on the server)'
unless:
  # ssh's own reason says more.
  - pattern: 'Permission denied|Host key verification|resolve hostname|Connection (?:refused|timed out)|No route to host'
cause: The path is not a Borg repository. Most often `borg init` has not run there; otherwise its disk is not mounted, or the path is its parent.
fix:
  - do: Check the path and its mount. For a new repository, run `borg init` once, guarded by `creates:` or a check with `borg info`.
causes:
  - when: {value: {passphrase: .}}
    cause: The repository was made with another passphrase than the task gives, often one that an earlier run generated.
    fix:
      - do: Give the original one in `BORG_PASSPHRASE`. Without it the backups cannot be read, so keep them and use a new location.
  - when: {value: {lock: .}}
    confidence: medium
    retryable: true
    cause: Another Borg is using the repository, such as a scheduled backup or this task for another host, or one was interrupted.
    fix:
      - do: 'Wait with `--lock-wait`, or add `throttle: 1`. Run `borg break-lock` only once no Borg on any machine uses the repository.'
  - when: {value: {remote: .}}
    confidence: medium
    cause: Borg could not start its counterpart on the backup server. Most often it is not installed there, or not on that user's `PATH`.
    fix:
      - do: Install Borg on the server, or name it with `--remote-path`. Check any `command=` in that user's authorized_keys.
references:
  - https://borgbackup.readthedocs.io/en/stable/faq.html
examples:
  - source: BorgBackup 1.2.4, borg/repository.py
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "borg list", "msg": "non-zero return code", "rc": 2, "stderr": "/srv/backup is not a valid repository. Check repo config.", "stdout": ""}
  - source: BorgBackup 1.2.4, borg/crypto/key.py
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "borg list", "msg": "non-zero return code", "rc": 2, "stderr": "passphrase supplied in BORG_PASSPHRASE, by BORG_PASSCOMMAND or via BORG_PASSPHRASE_FD is incorrect.", "stdout": ""}
  - source: BorgBackup 1.2.4, borg/locking.py
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "borg list", "msg": "non-zero return code", "rc": 2, "stderr": "Failed to create/acquire the lock /srv/backup/lock.exclusive (timeout).", "stdout": ""}
  - source: BorgBackup 1.2.4, borg/remote.py
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "borg list", "msg": "non-zero return code", "rc": 2, "stderr": "Connection closed by remote host. Is borg working on the server?", "stdout": ""}
near_misses:
  - like: restic-repository-unusable
