schema: 1
id: postgresql-script-unreadable
title: psql may not read the SQL file
confidence: medium
modules: [postgresql_db]
match:
  pattern: 'psql: (?:error: )?(?P<file>/[^\s:]*[^\s:\d]): Permission denied'
cause: >-
  psql runs as another user, usually `postgres`, who may not read `%{file}` or enter a folder above it, such as a home
  folder.
fix:
  - do: 'Copy the file to a folder that this user can enter, with `owner: postgres`.'
references:
  - https://www.postgresql.org/docs/current/app-psql.html
examples:
  - source: PostgreSQL 15.20, psql
    log: |
      fatal: [host1]: FAILED! => {"cmd": "psql -f /root/schema.sql", "rc": 1, "stderr": "psql: error: /root/schema.sql: Permission denied", "msg": "non-zero return code"}
near_misses:
  - like: postgresql-privilege-missing
