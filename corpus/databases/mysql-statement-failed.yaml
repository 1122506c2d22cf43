schema: 1
id: mysql-statement-failed
title: MySQL rejected a statement
level: family
confidence: medium
modules: [mysql_query, mysql_db, mysql_user, mysql_variables, mysql_replication]
match:
  pattern:
    - 'ERROR (?P<code>[1-4]\d{3}) \([0-9A-Z]{5}\)(?: at line \d+[^:\n]*)?: (?P<reason>.{1,200})'
    - '(?:mysqldump|mariadb-dump): Got error: (?P<code>\d{4}): (?P<reason>.{1,200})'
    - '(?:pymysql\.err|MySQLdb|mysql_exceptions)[\w.]*: \((?P<code>[1-4]\d{3}), u?[\\"'']*(?P<reason>[^"\n]{1,200})'
    - '(?:Cannot execute SQL .*|error (?:creating|deleting) database|Module failed): \((?P<code>[1-4]\d{3}), u?[\\"'']*(?P<reason>[^"\n]{1,200})'
    - '\((?P<code>[1-4]\d{3}), u?[\\"'']*(?P<reason>(?:Variable|Unknown|Specified key|The MySQL server|The MariaDB server|This operation|Cannot add|WSREP)[^"\n]{1,200})'
    - '^(?:\w+ \w+ failed: )?\((?P<code>(?:1[0-9]|3[0-9]|4[01])\d\d)L?, u?["''](?P<reason>[A-Z][^\n]{10,200}?)["'']\)'
    - 'SQLSTATE\[[0-9A-Z]{5}\]: [\w ,-]{5,60}: (?P<code>[1-4]\d{3}) (?P<reason>.{1,200})'
unless:
  # The system's own entries advise better on these.
  - pattern: 'no space left on device|read-only file system|cannot allocate memory'
values:
  hint:
    of: code
    table:
      '1071': 'The index is too long for this row format: use ROW_FORMAT=DYNAMIC or shorter utf8mb4 columns.'
      '1709': 'The index is too long for this row format: use ROW_FORMAT=DYNAMIC or shorter utf8mb4 columns.'
      '1238': Set this variable in my.cnf and restart the server.
      '1193': This server version has no such variable.
      '1290': 'The server option that it names forbids this; for read-only, run the task on the primary.'
      '1200': Point the replica at its primary (mysql_replication, mode changeprimary) before starting it.
      '1198': Stop the replica before changing its settings.
      '1047': 'This Galera node has not joined a primary component yet: check wsrep_cluster_status.'
      '1067': 'A zero date as a default is refused under NO_ZERO_DATE in sql_mode.'
      '1364': The statement leaves out a NOT NULL column, which strict sql_mode refuses.
      '1452': The row refers to a parent row that does not exist yet, so check the import's order.
      '1205': Another session holds a lock on those rows.
      '1213': Two sessions deadlocked; from several hosts, run the task once.
      '1040': Raise max_connections or close idle sessions.
      '1470': Shorten the name; MySQL 5.6 allows 16 characters for a user, and later versions 32.
      '1372': 'With `encrypted: true` the password must be a hash; drop that option for a plain one.'
      '1054': 'The schema is not the version that this SQL expects: run the migrations first.'
      '1419': With binary logging on, this needs SUPER or log_bin_trust_function_creators=1.
cause: >-
  MySQL or MariaDB returned error %{code}: %{reason}. %{hint|SQL that works elsewhere usually meets
  a different server version, sql_mode or existing schema here.}
fix:
  - do: 'Compare this server with the one that the SQL was written for:'
    run: sudo mysql -e 'SELECT VERSION(), @@sql_mode, @@read_only'
  - do: 'Run the statement by hand as the task''s `login_user`, and look the number up:'
    run: perror %{code}
references:
  - https://github.com/ansible-collections/community.mysql/blob/4.1.0/plugins/modules/mysql_query.py
examples:
  - recorded: ansible-core 2.14.18, MariaDB 10.11.19
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": ["mysql", "app", "-e", "create table k (a varchar(255) primary key) row_format=compact charset=utf8mb4"], "msg": "non-zero return code", "rc": 1, "stderr": "--------------\ncreate table k (a varchar(255) primary key) row_format=compact charset=utf8mb4\n--------------\n\nERROR 1709 (HY000) at line 1: Index column size too large. The maximum column size is 767 bytes", "stdout": ""}
  - recorded: ansible-core 2.14.18, MariaDB 10.11.19
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "(1238, \"Variable 'datadir' is a read only variable\")"}
  - recorded: ansible-core 2.14.18, MariaDB 10.11.19
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": ["mysql", "-e", "start slave"], "msg": "non-zero return code", "rc": 1, "stderr": "--------------\nstart slave\n--------------\n\nERROR 1200 (HY000) at line 1: Misconfigured slave: MASTER_HOST was not set; Fix in config file or with CHANGE MASTER TO", "stdout": ""}
  - source: MariaDB 10.11.19, the messages in mariadb-dump
    log: |
      fatal: [host1]: FAILED! => {"cmd": "mariadb-dump app", "rc": 1, "stderr": "mariadb-dump: Got error: 1205: \"Lock wait timeout exceeded; try restarting transaction\" when using LOCK TABLES", "msg": "non-zero return code"}
  - source: MariaDB 10.11.19, errmsg-utf8.txt, through PyMySQL
    log: |
      fatal: [host1]: FAILED! => {"cmd": "python3 migrate.py", "rc": 1, "stderr": "pymysql.err.OperationalError: (1205, 'Lock wait timeout exceeded; try restarting transaction')", "msg": "non-zero return code"}
  - source: community.mysql 4.1.0, plugins/modules/mysql_query.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "Cannot execute SQL 'DELETE FROM jobs' args [None]: (1205, 'Lock wait timeout exceeded; try restarting transaction')"}
  - source: Doctrine DBAL at afcd62473, tests/Functional/Platform/NewPrimaryKeyWithNewAutoIncrementColumnTest.php
    log: |
      fatal: [host1]: FAILED! => {"cmd": "bin/console doctrine:migrations:migrate", "rc": 1, "stderr": "SQLSTATE[42000]: Syntax error or access violation: 1075 Incorrect table definition", "msg": "non-zero return code"}
near_misses:
  - like: postgresql-statement-failed
  - source: MariaDB 10.11.19, errmsg-utf8.txt
    log: |
      fatal: [host1]: FAILED! => {"cmd": "mysql app", "rc": 1, "stderr": "ERROR 1004 (HY000) at line 1: Can't create file 'users' (errno: 28 \"No space left on device\")", "msg": "non-zero return code"}
