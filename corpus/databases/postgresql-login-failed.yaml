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
values:
  known: {pattern: '(too many clients|connection slots are reserved|not permitted to log in|does not support SSL|root certificate file|server closed the connection unexpectedly|invalid response to SSL negotiation|invalid integer value)'}
  meaning:
    of: known
    table:
      'too many clients': 'All the server''s connections are in use.'
      'connection slots are reserved': 'All the server''s ordinary connections are in use.'
      'not permitted to log in': 'The role lacks the LOGIN attribute.'
      'does not support SSL': 'The task demands TLS, and the server has it off.'
      'root certificate file': 'This `ssl_mode` verifies the server, and the client has no usable CA file.'
      'server closed the connection unexpectedly': 'Something took the connection with no server ready behind it: a container that is still starting, or a proxy with no healthy backend.'
      'invalid response to SSL negotiation': 'That port belongs to another service.'
      'invalid integer value': 'The port is not a number.'
  remedy:
    of: known
    table:
      'too many clients': 'Close idle sessions or raise `max_connections`; if many hosts run this task, add `throttle`.'
      'connection slots are reserved': 'Close idle sessions or raise `max_connections`; if many hosts run this task, add `throttle`.'
      'not permitted to log in': 'Give it `role_attr_flags: LOGIN` with postgresql_user, or use another `login_user`.'
      'does not support SSL': 'Set `ssl = on` on the server and reload it or, on a trusted network, use `ssl_mode: prefer`.'
      'root certificate file': 'Copy the server''s CA to the host that runs the task, and name it in `ca_cert`.'
      'server closed the connection unexpectedly': 'Wait for it with postgresql_ping and `until`; behind HAProxy, check that a primary is up.'
      'invalid response to SSL negotiation': 'Set the task''s port to PostgreSQL''s, normally 5432.'
      'invalid integer value': 'Correct the variable behind it.'
cause: 'The module could not log in to PostgreSQL: %{reason}.'
fix:
  - do: >-
      Try the same login on %{host}, and read the server's log, which says more than the client is
      told:
    run: sudo -u postgres psql -c 'SELECT 1'; sudo tail -n 20 /var/log/postgresql/*.log
  - do: >-
      On the database host, use `become: true` and `become_user: postgres` with no `login_host`. For
      a remote server, check `login_host`, `login_port` and `ssl_mode`.
causes:
  - when: {value: {meaning: .}}
    confidence: medium
    cause: 'The module could not log in to PostgreSQL: %{reason}. %{meaning}'
    fix:
      - do: '%{remedy}'
references:
  - https://github.com/ansible-collections/community.postgresql/blob/4.2.0/plugins/module_utils/postgres.py
examples:
  - source: community.postgresql 4.2.0, plugins/module_utils/postgres.py
    log: |
      fatal: [node1]: FAILED! => {"changed": false, "msg": "unable to connect to database: server closed the connection unexpectedly"}
  - source: PostgreSQL 15, the messages in postgres, through community.postgresql 4.2.0
    log: |
      fatal: [host1]: FAILED! => {"changed": false, "msg": "unable to connect to database: FATAL:  role \"app\" is not permitted to log in\n"}
near_misses:
  - like: mysql-login-failed
  - like: redis-auth-failed
  - source: community.mongodb 1.7.12, plugins/modules/mongodb_user.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "Unable to connect to database: SSL handshake failed: db1:27017"}
