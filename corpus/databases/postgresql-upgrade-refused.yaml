schema: 1
id: postgresql-upgrade-refused
title: pg_upgrade's checks refuse the old or the new cluster
confidence: medium
match:
  pattern:
    - '(?P<differs>old cluster (?:uses|does not use) data checksums but the new one does(?: not)?)'
    - '(?P<differs>(?:encodings|lc_collate values|lc_ctype values|locale providers) for database "[^"]+" do not match)'
    - '(?P<differs>New cluster database "[^"]+" is not empty)'
    - '(?P<running>There seems to be a postmaster servicing the \w+ cluster|The \w+ cluster was not shut down cleanly)'
    - '(?P<libraries>references loadable libraries that are missing)'
    - '(?P<account>pg_upgrade: cannot be run as root|database user "[^"]+" is not the install user)'
    - 'check for "(?P<programs>[^"]+)" failed: [\s\S]{1,80}Failure, exiting'
cause: >-
  pg_upgrade stopped before moving any data: %{?differs:the new cluster must be empty and made with
  the old one's settings (%{differs}).}%{?running:both servers must have been stopped
  cleanly.}%{?libraries:the old databases use extensions that are not installed for the new
  version.}%{?account:it must run as the account that made the clusters.}%{?programs:it needs both
  versions' programs and cannot use `%{programs}`.}
fix:
  - do: >-
      Make the new cluster again in an empty folder, giving `initdb` the old one's `--encoding`,
      `--locale` and `--data-checksums` (from PostgreSQL 18, `--no-data-checksums` if it has none).
    if: differs
  - do: Stop both servers through their services. If one had crashed, start it once and stop it again.
    if: running
  - do: Install the new version's package for each library that `loadable_libraries.txt` lists.
    if: libraries
  - do: >-
      Keep both versions installed until the upgrade is done, and run it with `become_user: postgres`
      from a folder that this user can write. `--check` tests without changing any data.
references:
  - https://github.com/postgres/postgres/tree/REL_15_STABLE/src/bin/pg_upgrade
examples:
  - recorded: PostgreSQL 15.18
    log: |
      old cluster uses data checksums but the new one does not
      Failure, exiting
  - recorded: PostgreSQL 15.18
    log: |
      check for "/usr/lib/postgresql/13/bin" failed: No such file or directory

      Failure, exiting
  - recorded: PostgreSQL 15.18
    log: |
      pg_upgrade: cannot be run as root
      Failure, exiting
  - source: PostgreSQL 15.18, the messages in the pg_upgrade program
    log: |
      There seems to be a postmaster servicing the old cluster.
  - source: PostgreSQL 15.18, the messages in the pg_upgrade program
    log: |
      encodings for database "postgres" do not match:  old "SQL_ASCII", new "UTF8"
  - source: PostgreSQL 15.18, the messages in pg_upgrade
    log: |
      fatal: [host1]: FAILED! => {"cmd": "pg_upgrade", "rc": 1, "stderr": "", "stdout": "New cluster database \"app\" is not empty: found relation \"public.users\"", "msg": "non-zero return code"}
  - source: PostgreSQL 15.18, the messages in pg_upgrade
    log: |
      fatal: [host1]: FAILED! => {"cmd": "pg_upgrade", "rc": 1, "stderr": "", "stdout": "Your installation references loadable libraries that are missing from the\nnew installation.", "msg": "non-zero return code"}
near_misses:
  - like: postgresql-already-initialised
