schema: 1
id: sqlite-file-not-writable
title: SQLite cannot open or write its database file
confidence: medium
match:
  pattern:
    - 'unable to open database file'
    - 'attempt to write a readonly database'
unless:
  # The system's own entries advise better on these.
  - pattern: 'no space left on device|read-only file system|cannot allocate memory'
  # The package manager's own database is a matter of privileges.
  - pattern: 'rpmdb|/var/lib/(?:dnf|yum|rpm)|\b(?:dnf|yum)\b'
cause: >-
  The task's user on %{host} cannot create or write the SQLite file. Most often the file or its folder belongs
  to another user, such as root after an earlier run; SQLite writes its journal in the folder. Otherwise the
  folder does not exist.
fix:
  - do: Create the folder, and give both it and the file to the user that runs the command.
  - do: >-
      Run the task as that user with `become_user`, and set `chdir` if the application's path is
      relative.
references:
  - https://github.com/gillarkod/panopuppet/issues/96
  - https://github.com/unfoldadmin/formula/issues/13
examples:
  - reported: https://github.com/gillarkod/panopuppet/issues/96
    log: |
      sqlite3.OperationalError: unable to open database file
  - reported: https://github.com/unfoldadmin/formula/issues/13
    log: |
      sqlite3.OperationalError: attempt to write a readonly database
near_misses:
  - source: SQLite's message, through Python's sqlite3
    log: |
      fatal: [host1]: FAILED! => {"cmd": "python3 manage.py migrate", "rc": 1, "stderr": "OSError: [Errno 30] Read-only file system\nsqlite3.OperationalError: unable to open database file", "msg": "non-zero return code"}
  - source: SQLite's message, through Python's sqlite3
    log: |
      fatal: [host1]: FAILED! => {"cmd": "yum install -y git", "rc": 1, "stderr": "sqlite3.OperationalError: unable to open database file: /var/lib/yum/history/history.sqlite", "msg": "non-zero return code"}
