schema: 1
id: postgresql-extension-missing
title: The PostgreSQL extension's files are not installed on the server
confidence: high
modules: [postgresql_ext]
match:
  pattern:
    - 'could not open extension control file [\\"'']*\S*/(?P<extension>[\w-]+)\.control'
    - 'extension \\*"(?P<extension>[\w-]+)\\*" is not available'
    - '^(?:.*failed: )?Extension (?P<extension>[\w-]+) is not (?:available|installed)$'
    - 'could not access file \\*"\$libdir/(?P<extension>[\w.-]+)\\*": No such file'
cause: >-
  The server has no files for `%{extension}`: its package is not installed on the database host for the
  PostgreSQL major version that runs.
fix:
  - do: >-
      Install the package for the running version, such as `postgresql-16-postgis-3`. On Red Hat,
      hstore, pg_trgm and the like are in `postgresql-contrib` or `postgresql16-contrib`.
  - do: 'Check the version and the extension''s exact name:'
    run: sudo -u postgres psql -c 'SHOW server_version' -c 'SELECT name FROM pg_available_extensions'
references:
  - https://github.com/ansible-collections/community.postgresql/blob/4.2.0/plugins/modules/postgresql_ext.py
examples:
  - recorded: ansible-core 2.14.18, PostgreSQL 15.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "Extension postgis is not available"}
  - recorded: ansible-core 2.14.18, PostgreSQL 15.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": ["psql", "-c", "create extension postgis"], "msg": "non-zero return code", "rc": 1, "stderr": "ERROR:  extension \"postgis\" is not available\nDETAIL:  Could not open extension control file \"/usr/share/postgresql/15/extension/postgis.control\": No such file or directory.\nHINT:  The extension must first be installed on the system where PostgreSQL is running.", "stdout": ""}
  - source: PostgreSQL 15.20, postgres
    log: |
      fatal: [host1]: FAILED! => {"cmd": "psql -f dump.sql", "msg": "non-zero return code", "rc": 1, "stderr": "ERROR:  could not access file \"$libdir/postgis-3\": No such file or directory"}
near_misses:
  - like: apt-signing-key-missing
