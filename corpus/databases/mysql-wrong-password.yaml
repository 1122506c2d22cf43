schema: 1
id: mysql-wrong-password
title: MySQL rejected the user name or password
confidence: medium
modules: [mysql_db, mysql_user, mysql_query]
match:
  pattern:
    - '\b1045\b.{0,30}Access denied for user [\\"'']*(?P<user>[^''\\@]*)'
    - 'Access denied for user [\\"'']*(?P<user>[^''\\@]*)[\\"'']*@\S+ \(using password'
    - 'mysqladmin: connect to server at \S+ failed\serror: [\\'']*Access denied for user [\\'']*(?P<user>[^''\\@]*)'
unless:
  # The login worked and a privilege is missing.
  - pattern: '\b1227\b|\b1044\b|Error granting privileges'
values:
  nopassword: {pattern: 'using password: (NO)'}
  client: {pattern: 'Access denied for user \S*@[\\"'']*([^''\\\s]+)'}
cause: >-
  MySQL refused the login of `%{user|the user}`%{?client: from %{client}}%{?nopassword:, and no password was sent}.
  %{?nopassword:An earlier run has usually set a root password, and this task has neither `login_password` nor a
  `~/.my.cnf` for the user it runs as.}%{!nopassword:Most often the password is not the one that the server has now: a
  fresh root has none yet, or a temporary one. Otherwise the account exists only for another client host.}
fix:
  - do: >-
      Pass the current credentials. `check_implicit_admin` (only mysql_db, mysql_user and mysql_role)
      first tries root with no password, so both the first and later runs work. On Red Hat the
      socket is `/var/lib/mysql/mysql.sock`:
    yaml: |
      login_user: root
      login_password: "{{ mysql_root_password }}"
      login_unix_socket: /run/mysqld/mysqld.sock
      check_implicit_admin: true
  - do: >-
      Or write them to `/root/.my.cnf` right after setting the password, and use `become: true`.
      Correct a stale password in that file.
  - do: 'MySQL''s own RPMs give root a temporary password:'
    run: sudo grep 'temporary password' /var/log/mysqld.log
  - do: 'List the accounts; `localhost` and `%` are separate:'
    run: sudo mysql -e 'SELECT user, host, plugin FROM mysql.user'
causes:
  - when: {speaker: program}
    unless: {command: '\b(?:mysql|mariadb)'}
    confidence: medium
    cause: >-
      The program that the task ran logs in to MySQL as `%{user|its user}` with credentials from its own
      configuration, and the server does not accept them.
    fix:
      - do: >-
          Make the password in the program's settings the same as the account's, and check that the
          account exists for %{client|this client}.
      - do: 'List the accounts; `localhost` and `%` are separate:'
        run: sudo mysql -e 'SELECT user, host, plugin FROM mysql.user'
  - when: {pattern: '(?P<options>/home/[^/\s]+/\.my\.cnf)', value: {nopassword: .}}
    confidence: medium
    cause: >-
      The task did not run as root, so it looked for credentials in %{options} and then logged in to MySQL as `%{user}` with no password.
    fix:
      - do: 'Run it as root through the socket (`/var/lib/mysql/mysql.sock` on Red Hat), with `become: true` and:'
        yaml: |
          login_unix_socket: /run/mysqld/mysqld.sock
      - do: Or pass `login_user` and `login_password`.
  - when: {value: {user: '.', nopassword: '^$'}}
    unless: {value: {user: '^(?:root|\*+)$'}}
    confidence: medium
    cause: >-
      MySQL refused the password of `%{user}`%{?client: from %{client}}. The account has another password than the task sends, or does not
      exist for that client host.
    fix:
      - do: As an administrator, create the account for %{client|this client} or set its password with mysql_user, before this task.
      - do: 'List the accounts; `localhost` and `%` are separate:'
        run: sudo mysql -e 'SELECT user, host, plugin FROM mysql.user'
  - when: {speaker: program, value: {nopassword: .}}
    confidence: medium
    cause: >-
      The `mysql` command logged in as `%{user|root}` with no password, and was refused. Most likely an earlier run or install set one, and
      the `~/.my.cnf` that should supply it is missing or belongs to another user.
    fix:
      - do: 'Write the current password to `/root/.my.cnf`, with mode 600, and run with `become: true`:'
        code: |
          [client]
          user=root
          password="CURRENT_PASSWORD"
      - do: 'MySQL''s own RPMs give root a temporary password:'
        run: sudo grep 'temporary password' /var/log/mysqld.log
references:
  - https://github.com/ansible-collections/community.mysql/blob/4.1.0/plugins/modules/mysql_user.py
  - https://github.com/geerlingguy/ansible-role-mysql/issues/40
examples:
  - recorded: ansible-core 2.14.18, MariaDB 10.11.19
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "unable to find /root/.my.cnf. Exception message: (1045, \"Access denied for user 'app'@'localhost' (using password: YES)\")"}
  - recorded: ansible-core 2.14.18, MariaDB 10.11.19
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": ["mysql", "-uapp", "-e", "select 1"], "msg": "non-zero return code", "rc": 1, "stderr": "ERROR 1045 (28000): Access denied for user 'app'@'localhost' (using password: NO)", "stdout": ""}
  - reported: https://github.com/geerlingguy/ansible-role-mysql/issues/40
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "cmd": ["mysql", "-NBe", "SELECT Host FROM mysql.user WHERE User = \"\""], "rc": 1, "stderr": "ERROR 1045 (28000): Access denied for user 'root'@'localhost' (using password: NO)"}
  - source: MariaDB 10.11.19, the messages in mariadb-admin
    log: |
      fatal: [host1]: FAILED! => {"cmd": "mysqladmin status", "rc": 1, "stderr": "mysqladmin: connect to server at 'localhost' failed\nerror: 'Access denied for user 'root'@'localhost' (using password: YES)'", "msg": "non-zero return code"}
  - source: MariaDB 10.11.19, errmsg-utf8.txt, through PyMySQL
    log: |
      fatal: [host1]: FAILED! => {"cmd": "python3 manage.py migrate", "rc": 1, "stderr": "pymysql.err.OperationalError: (1045, \"Access denied for user 'app'@'localhost' (using password: YES)\")", "msg": "non-zero return code"}
  - source: community.mysql 4.1.0, plugins/modules/mysql_db.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "unable to find /home/deploy/.my.cnf. Exception message: (1045, \"Access denied for user 'root'@'localhost' (using password: NO)\")"}
near_misses:
  - like: mysql-root-uses-socket-auth
  - like: mysql-privilege-missing
