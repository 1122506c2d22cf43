schema: 1
id: postgresql-locale-missing
title: PostgreSQL cannot use that locale
confidence: medium
modules: [postgresql_db]
match:
  pattern:
    - 'invalid (?:LC_COLLATE |LC_CTYPE )?locale name:? [\\"'']*(?P<locale>[\w.@-]+)'
    - 'initdb: (?:error: )?invalid locale settings'
    - 'encoding [\\"'']*[\w-]+[\\"'']* does not match locale [\\"'']*(?P<locale>[\w.@-]+)'
    - 'The locale requested by the environment is invalid'
cause: >-
  The locale%{?locale: `%{locale}`} is not usable on the database host, most often because it is not generated:
  minimal images ship only C and C.UTF-8. One that was generated after PostgreSQL started needs a restart.
fix:
  - do: >-
      If `locale -a` does not list it, add it and restart PostgreSQL. On Red Hat, install
      `glibc-langpack-en` or the like; on Debian and Ubuntu:
    yaml: |
      - community.general.locale_gen:
          name: %{locale|en_US.UTF-8}
  - do: >-
      Or set `lc_collate` and `lc_ctype` to a UTF-8 locale that `locale -a` lists, with `template:
      template0`.
causes:
  - when: {pattern: 'encoding \W*(?P<encoding>[\w-]+)\W* does not match locale'}
    cause: The encoding %{encoding} does not go with the locale `%{locale}`, which has another character set.
    fix:
      - do: >-
          Set `lc_collate` and `lc_ctype` to a locale of that encoding that `locale -a` lists, with `template:
          template0`.
references:
  - https://github.com/ansible-collections/community.postgresql/blob/4.2.0/plugins/modules/postgresql_db.py
examples:
  - recorded: ansible-core 2.14.18, PostgreSQL 15.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "Database query failed: invalid locale name: \"de_DE.UTF-8\"\n"}
  - recorded: PostgreSQL 15.18
    log: |
      fatal: [host1]: FAILED! => {"msg": "initdb: error: invalid locale settings; check LANG and LC_* environment variables"}
  - reported: https://github.com/XSCE/xsce/issues/203
    log: |
      Database query failed: encoding "UTF8" does not match locale "en_US"
      DETAIL:  The chosen LC_CTYPE setting requires encoding "LATIN1".
  - source: postgresql-common 248, pg_createcluster
    log: |
      fatal: [host1]: FAILED! => {"cmd": "pg_createcluster 15 main", "rc": 1, "stderr": "Error: The locale requested by the environment is invalid:\n  LANG: de_DE.UTF-8", "msg": "non-zero return code"}
near_misses:
  - like: postgresql-template-mismatch
