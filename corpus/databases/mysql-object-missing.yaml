schema: 1
id: mysql-object-missing
title: The MySQL database or table does not exist
confidence: medium
modules: [mysql_db, mysql_query]
match:
  pattern:
    - 'Unknown database [\\"'']*(?P<name>[^\\"''\s]+)'
    - '(?:1146|42S02).{0,60}Table [\\"'']*(?P<name>[^\\"''\s]+)[\\"'']* doesn.{1,3}t exist'
    - 'Cannot dump database\(s\) \[?u?[\\"'']*(?P<name>[^\\"''\s]+)'
    - '\b1046\b.{0,30}No database selected'
    - 'Mysql2::Error: Table [\\"'']*(?P<name>[^\\"''\s]+)[\\"'']* doesn.{1,3}t exist'
unless:
  # A malformed priv string also ends in "No database selected".
  - pattern: 'invalid priv'
cause: >-
  %{?name:The server has no `%{name}`. Most often the task that creates the database or loads its schema has not
  run, or was skipped after a half-finished first run; otherwise it used another name or server.}%{!name:The
  statement named no database, and the task selected none with `login_db`.}
fix:
  - do: Name the database with `login_db`, after the client's options, or with `USE` at the top of the SQL.
    when: {text: No database selected}
  - do: 'Create the database and load the schema before this task:'
    yaml: |
      - community.mysql.mysql_db:
          name: app
          state: import
          target: /tmp/schema.sql
  - do: 'Check the name, which is case-sensitive on Linux, and `login_db`:'
    run: sudo mysql -e 'SHOW DATABASES'
  - do: If a table of the `mysql` schema is missing, run `mariadb-upgrade` or `mysql_upgrade`.
probes:
  - ask: value-source
references:
  - https://github.com/ansible-collections/community.mysql/blob/4.1.0/plugins/modules/mysql_db.py
examples:
  - recorded: ansible-core 2.14.18, MariaDB 10.11.19
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": ["mysql", "shop", "-e", "select 1"], "msg": "non-zero return code", "rc": 1, "stderr": "ERROR 1049 (42000): Unknown database 'shop'", "stdout": ""}
  - recorded: ansible-core 2.14.18, MariaDB 10.11.19
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "Cannot execute SQL 'select * from orders' args [None]: (1146, \"Table 'app.orders' doesn't exist\")"}
  - source: community.mysql 4.1.0, plugins/modules/mysql_db.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "Cannot dump database(s) 'shop' - not found"}
  - source: MariaDB 10.11.19, errmsg-utf8.txt
    log: |
      fatal: [host1]: FAILED! => {"cmd": "mysql app", "rc": 1, "stderr": "ERROR 1046 (3D000) at line 1: No database selected", "msg": "non-zero return code"}
  - source: MariaDB 10.11.19, errmsg-utf8.txt, through mysql2 0.5.3
    log: |
      fatal: [host1]: FAILED! => {"cmd": "rake db:seed", "rc": 1, "stderr": "Mysql2::Error: Table 'app.users' doesn't exist", "msg": "non-zero return code"}
near_misses:
  - like: mysql-object-exists
  - like: mysql-invalid-priv
