schema: 1
id: pgbackrest-not-ready
title: pgBackRest and the cluster are not set up for each other
confidence: medium
match:
  pattern:
    - 'info files exist but do not match the database'
    - 'WAL segment \w+ was not archived before the'
    - 'has a stanza-create been performed'
    - '\]: archive_mode must be enabled'
values:
  known: {pattern: '(do not match the database|was not archived|has a stanza-create|archive_mode must)'}
  meaning:
    of: known
    table:
      'do not match the database': 'The repository holds backups of another cluster under this stanza''s name, as after a rebuild or a major upgrade.'
      'was not archived': 'PostgreSQL did not deliver its WAL: `archive_command` is unset, names another stanza, or fails.'
      'has a stanza-create': 'The repository has no readable stanza of that name.'
      'archive_mode must': 'The running server has `archive_mode` off.'
  remedy:
    of: known
    table:
      'do not match the database': 'After an upgrade, run `stanza-upgrade`. For a new cluster, use another stanza or repository path, so that the old backups stay.'
      'was not archived': 'Read the `archive-push` error in PostgreSQL''s log, and correct that command or its access to the repository.'
      'has a stanza-create': 'Run `stanza-create` first, as the user who owns the repository.'
      'archive_mode must': 'Turn it on and restart PostgreSQL before this task; a reload is not enough.'
cause: pgBackRest stopped. %{meaning}
fix:
  - do: '%{remedy}'
references:
  - https://pgbackrest.org/user-guide.html
examples:
  - source: pgBackRest at bd22b6809d, src/command/check/common.c
    log: |
      fatal: [host1]: FAILED! => {"cmd": "pgbackrest --stanza=main check", "rc": 1, "stderr": "ERROR: [028]: backup and archive info files exist but do not match the database", "msg": "non-zero return code"}
  - source: pgBackRest at bd22b6809d, src/command/archive/find.c
    log: |
      fatal: [host1]: FAILED! => {"cmd": "pgbackrest --stanza=main check", "rc": 1, "stderr": "ERROR: [082]: WAL segment 000000010000000000000001 was not archived before the 60000ms timeout", "msg": "non-zero return code"}
  - source: pgBackRest at bd22b6809d, src/info/infoArchive.c
    log: |
      fatal: [host1]: FAILED! => {"cmd": "pgbackrest --stanza=main check", "rc": 1, "stderr": "HINT: has a stanza-create been performed?", "msg": "non-zero return code"}
  - source: pgBackRest at bd22b6809d, src/command/check/common.c
    log: |
      fatal: [host1]: FAILED! => {"cmd": "pgbackrest --stanza=main check", "rc": 1, "stderr": "ERROR: [087]: archive_mode must be enabled", "msg": "non-zero return code"}
near_misses:
  - like: postgresql-data-folder-unusable
