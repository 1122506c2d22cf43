schema: 1
id: postgresql-psql-too-old-for-dump
title: psql is older than the dump
confidence: high
match:
  pattern: 'invalid command \\+(?:un)?restrict\b'
cause: >-
  Since the releases of August 2025, pg_dump writes `\restrict` lines into plain dumps, and the psql on %{host} is
  older than that.
fix:
  - do: Upgrade the PostgreSQL client there to the latest minor release.
  - do: Or, if you trust the dump, remove its `\restrict` and `\unrestrict` lines.
references:
  - https://www.postgresql.org/docs/current/app-pgdump.html
examples:
  - source: PostgreSQL 15.20, psql
    log: |
      fatal: [host1]: FAILED! => {"cmd": "psql -f dump.sql", "rc": 1, "stderr": "psql:dump.sql:5: error: invalid command \\restrict", "msg": "non-zero return code"}
near_misses:
  - source: PostgreSQL 15.20, psql
    log: |
      fatal: [host1]: FAILED! => {"cmd": "psql -f dump.sql", "rc": 1, "stderr": "psql:dump.sql:5: error: invalid command \\N", "msg": "non-zero return code"}
