schema: 1
id: postgresql-data-folder-unusable
title: PostgreSQL refuses its data folder
confidence: medium
match:
  pattern:
    - 'FATAL: data directory \S+ has (?:invalid permissions|wrong ownership)'
    - 'FATAL: database files are incompatible with server'
    - 'pg_ctl: directory \S+ is not a database cluster directory'
values:
  known: {pattern: '(has invalid permissions|has wrong ownership|incompatible with server|is not a database cluster directory)'}
  meaning:
    of: known
    table:
      'has invalid permissions': 'Its mode is too open.'
      'has wrong ownership': 'It does not belong to the user that starts the server.'
      'incompatible with server': 'It was made by another major version.'
      'is not a database cluster directory': 'It has not been initialised, or the path is for another version.'
  remedy:
    of: known
    table:
      'has invalid permissions': 'Set `mode: "0700"` on it.'
      'has wrong ownership': 'Give it to `postgres`, recursively, and start the server as that user.'
      'incompatible with server': 'Run that version again, or convert the data with pg_upgrade. Do not delete the folder.'
      'is not a database cluster directory': 'Correct the path, or run `initdb` there first.'
cause: PostgreSQL on %{host} cannot use its data folder. %{meaning}
fix:
  - do: '%{remedy}'
references:
  - https://www.postgresql.org/docs/current/creating-cluster.html
examples:
  - source: PostgreSQL 15.20, postgres
    log: |
      fatal: [host1]: FAILED! => {"cmd": "pg_ctl start", "msg": "non-zero return code", "rc": 1, "stderr": "FATAL:  data directory \"/srv/pg\" has invalid permissions"}
  - source: PostgreSQL 15.20, postgres
    log: |
      fatal: [host1]: FAILED! => {"cmd": "pg_ctl start", "msg": "non-zero return code", "rc": 1, "stderr": "FATAL:  database files are incompatible with server"}
  - source: PostgreSQL 15.20, pg_ctl
    log: |
      fatal: [host1]: FAILED! => {"cmd": "pg_ctl start -D /srv/pg", "msg": "non-zero return code", "rc": 1, "stderr": "pg_ctl: directory \"/srv/pg\" is not a database cluster directory"}
near_misses:
  - like: postgresql-already-initialised
