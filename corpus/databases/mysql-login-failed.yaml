schema: 1
id: mysql-login-failed
title: A mysql module could not log in
level: family
confidence: medium
modules: [mysql_db, mysql_user, mysql_query]
match:
  pattern:
    - 'unable to connect(?: to database)?, check login_user'
    - 'unable to find \S*my\.cnf\. Exception message'
values:
  reason: {pattern: 'Exception message: (.{1,160})'}
  code: {pattern: 'Exception message: \((\d{4})'}
  meaning:
    of: code
    table:
      '1040': 'All the server''s connections are in use.'
      '1129': 'The server has blocked this client after too many broken connections, such as bare port checks.'
      '2026': 'Client and server could not agree on TLS.'
      '3118': 'The account is locked.'
      '3159': 'The server takes TCP connections only with TLS.'
      '4151': 'The account is locked.'
  remedy:
    of: code
    table:
      '1040': 'Close idle sessions, or raise `max_connections`.'
      '1129': 'Run `mysqladmin flush-hosts` on the server, and raise `max_connect_errors`.'
      '2026': 'Give the task the server''s CA as `ca_cert`, and connect by the name in its certificate.'
      '3118': 'Unlock it with `ALTER USER ... ACCOUNT UNLOCK`, or use another `login_user`.'
      '3159': 'Give the task the server''s CA as `ca_cert`, or connect with `login_unix_socket`.'
      '4151': 'Unlock it with `ALTER USER ... ACCOUNT UNLOCK`, or use another `login_user`.'
cause: >-
  The module could not open a MySQL session%{?reason:: %{reason}}. It blames the credentials or `.my.cnf` for
  any such failure. Most often root accepts only the socket; otherwise its password differs from the one given,
  or the server is not running.
fix:
  - do: 'Log in through the socket (`/var/lib/mysql/mysql.sock` on Red Hat), with `become: true` and:'
    yaml: |
      login_unix_socket: /run/mysqld/mysqld.sock
  - do: Otherwise pass the current `login_user` and `login_password`, or correct `/root/.my.cnf`.
  - do: 'Try the same login on %{host}, which shows the real error:'
    run: sudo mysql -e 'SELECT CURRENT_USER(), @@socket'
causes:
  - when: {pattern: '''latin-1'' codec can.t encode'}
    confidence: medium
    cause: The login's password has a character outside Latin-1, and PyMySQL encodes passwords only that way.
    fix:
      - do: Use a password of plain ASCII for `login_password`, or log in through `login_unix_socket`.
  - when: {text: Packet sequence number wrong - got 1 expected 0}
    confidence: medium
    title: MariaDB refused the client's address
    cause: >-
      The server turned the TCP connection away before any login, in a form that PyMySQL misreads. Most often it has no account for the
      client's address: with `skip_name_resolve`, root@localhost does not cover 127.0.0.1.
    fix:
      - do: 'Log in through the socket (`/var/lib/mysql/mysql.sock` on Red Hat), or create an account for that address:'
        yaml: |
          login_unix_socket: /run/mysqld/mysqld.sock
  - when: {value: {meaning: .}}
    confidence: medium
    cause: '%{meaning} The password is not at fault, whatever the module says: %{reason}.'
    fix:
      - do: '%{remedy}'
references:
  - https://github.com/ansible-collections/community.mysql/blob/4.1.0/plugins/modules/mysql_db.py
examples:
  - reported: https://github.com/geerlingguy/ansible-role-mysql/issues/18
    log: |
      msg: unable to connect to database, check login_user and login_password are correct or ~/.my.cnf has the credentials
  - source: ansible-modules-core at eac316800c, database/mysql_db.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "unable to connect, check login_user and login_password are correct, or alternatively check ~/.my.cnf contains credentials"}
  - reported: https://github.com/ansible-collections/ansible.mysql/issues/73
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "unable to connect to database, check login_user and login_password are correct or /root/.my.cnf has the credentials. Exception message: Packet sequence number wrong - got 1 expected 0"}
  - source: community.mysql 4.1.0, plugins/modules/mysql_db.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "unable to find /root/.my.cnf. Exception message: Packet sequence number wrong - got 1 expected 0"}
  - source: community.mysql 4.1.0, plugins/modules/mysql_db.py, with the text of MariaDB 10.11.19
    log: |
      fatal: [host1]: FAILED! => {"changed": false, "msg": "unable to connect to database, check login_user and login_password are correct or /root/.my.cnf has the credentials. Exception message: (1040, 'Too many connections')"}
  - source: community.mysql 4.1.0, plugins/modules/mysql_user.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "unable to connect to database, check login_user and login_password are correct or /root/.my.cnf has the credentials. Exception message: 'latin-1' codec can't encode character '\\u20ac' in position 3: ordinal not in range(256)"}
near_misses:
  - like: postgresql-server-unreachable
