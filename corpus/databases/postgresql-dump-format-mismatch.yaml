schema: 1
id: postgresql-dump-format-mismatch
title: The dump is not in the format that the restore expects
confidence: medium
modules: [postgresql_db]
match:
  pattern:
    - 'input file appears to be a text format dump'
    - 'The input is a PostgreSQL custom-format dump'
    - 'input file does not appear to be a valid archive'
cause: pg_restore was given a file that is no archive of pg_dump's. It is plain SQL, compressed, empty or cut short.
fix:
  - do: 'See what it is. Plain SQL goes to psql, which postgresql_db chooses for a `target` that ends in `.sql` or `.sql.gz`:'
    run: file DUMP
causes:
  - when: {text: text format dump}
    cause: The dump is plain SQL, and pg_restore reads only pg_dump's archive formats.
    fix:
      - do: Load it with `psql -f`. For postgresql_db, which chooses the program by the file's ending, name it `.sql`.
  - when: {text: custom-format dump}
    cause: The dump is in pg_dump's custom format, and psql reads only plain SQL.
    fix:
      - do: Load it with `pg_restore`. For postgresql_db, which chooses the program by the file's ending, name it `.pgc`.
references:
  - https://github.com/ansible-collections/community.postgresql/blob/4.2.0/plugins/modules/postgresql_db.py
examples:
  - source: PostgreSQL 15, the messages in pg_restore, through community.postgresql 4.2.0
    log: |
      fatal: [host1]: FAILED! => {"changed": false, "msg": "pg_restore: error: input file appears to be a text format dump. Please use psql.\n"}
  - source: PostgreSQL 15, the messages in psql, through community.postgresql 4.2.0
    log: |
      fatal: [host1]: FAILED! => {"changed": false, "msg": "The input is a PostgreSQL custom-format dump.\nUse the pg_restore command-line client to restore this dump to a database.\n"}
  - source: PostgreSQL 15, the messages in pg_restore, through community.postgresql 4.2.0
    log: |
      fatal: [host1]: FAILED! => {"changed": false, "msg": "pg_restore: error: input file does not appear to be a valid archive\n"}
near_misses:
  - source: PostgreSQL 15, the messages in pg_restore, through community.postgresql 4.2.0
    log: |
      fatal: [host1]: FAILED! => {"changed": false, "msg": "pg_restore: error: could not open input file \"/tmp/app.pgc\": No such file or directory\n"}
