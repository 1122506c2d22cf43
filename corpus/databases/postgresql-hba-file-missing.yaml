schema: 1
id: postgresql-hba-file-missing
title: pg_hba.conf is not where the task looks for it
confidence: medium
modules: [postgresql_pg_hba]
match:
  pattern: 'pg_hba file ''(?P<file>[^'']+)'' doesn''t exist'
cause: >-
  There is no `%{file}` on %{host}. Most often the path is for another PostgreSQL version or distribution; otherwise the cluster
  has not been created yet. `create: true` would only write a file that the server does not read.
fix:
  - do: 'Set `dest` to the path that the server gives, and run the task with `become: true`:'
    run: sudo -u postgres psql -Atc 'SHOW hba_file'
  - do: If there is no cluster yet, create it first (`postgresql-setup --initdb` on Red Hat).
references:
  - https://github.com/ansible-collections/community.postgresql/blob/4.2.0/plugins/modules/postgresql_pg_hba.py
examples:
  - source: community.postgresql 4.2.0, plugins/modules/postgresql_pg_hba.py
    log: |
      fatal: [host1]: FAILED! => {"changed": false, "msg": "pg_hba file '/etc/postgresql/14/main/pg_hba.conf' doesn't exist. Use the create option to autocreate."}
near_misses:
  - source: community.postgresql 4.2.0, plugins/modules/postgresql_pg_hba.py
    log: |
      fatal: [host1]: FAILED! => {"changed": false, "msg": "Failed to write file:\n[Errno 13] Permission denied: '/etc/postgresql/15/main/pg_hba.conf'"}
