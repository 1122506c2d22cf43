schema: 1
id: postgresql-login-failed
title: A postgresql module could not open a session
level: family
confidence: medium
modules: [postgresql_db, postgresql_user, postgresql_query]
match:
  pattern: 'unable to connect to database: (?P<reason>.{1,240})'
also:
  - pattern: 'FATAL|server closed the connection|connection to server|SSL|connection option|root certificate'
unless:
  # The MongoDB modules begin their message the same way.
  - pattern: 'mongo|:270\d\d|SSL handshake failed'
cause: 'The module could not log in to PostgreSQL: %{reason}.'
fix:
  - do: >-
      Try the same login on %{host}, and read the server's log, which says more than the client is
      told:
    run: sudo -u postgres psql -c 'SELECT 1'; sudo tail -n 20 /var/log/postgresql/*.log
  - do: >-
      On the database host, use `become: true` and `become_user: postgres` with no `login_host`. For
      a remote server, check `login_host`, `login_port` and `ssl_mode`.
references:
  - https://github.com/ansible-collections/community.postgresql/blob/4.2.0/plugins/module_utils/postgres.py
examples:
  - source: community.postgresql 4.2.0, plugins/module_utils/postgres.py
    log: |
      fatal: [node1]: FAILED! => {"changed": false, "msg": "unable to connect to database: server closed the connection unexpectedly"}
near_misses:
  - like: mysql-login-failed
  - like: redis-auth-failed
  - source: community.mongodb 1.7.12, plugins/modules/mongodb_user.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "Unable to connect to database: SSL handshake failed: db1:27017"}
