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
    - '\((?P<code>[1-4]\d{3}), u?[\\"'']*(?P<reason>(?:Variable|Unknown|Specified key|The MySQL server|The MariaDB server|This operation|Cannot add|WSREP)[^"\n]{1,200}?)[\\"'']+\)'
    - '^(?:\w+ \w+ failed: )?\((?P<code>(?:1[0-9]|3[0-9]|4[01])\d\d)L?, u?["''](?P<reason>[A-Z][^\n]{10,200}?)["'']\)'
    - 'SQLSTATE\[[0-9A-Z]{5}\]: [\w ,-]{5,60}: (?P<code>[1-4]\d{3}) (?P<reason>.{1,200})'
unless:
  # The system's own entries advise better on these.
  - pattern: 'no space left on device|read-only file system|cannot allocate memory'
values:
  meaning:
    of: code
    table:
      '1040': 'All its connections are in use.'
      '1047': 'This Galera node has not joined a primary component yet.'
      '1054': 'The schema is not the version that this SQL expects.'
      '1067': 'A zero date as a default is refused under NO_ZERO_DATE.'
      '1071': 'The index is too long for this row format.'
      '1193': 'This server version has no such variable.'
      '1198': 'The replica is running.'
      '1200': 'The replica has no primary set.'
      '1205': 'Another session holds a lock on those rows.'
      '1213': 'Two sessions deadlocked.'
      '1238': 'The variable cannot be changed while the server runs.'
      '1290': 'The server option that it names forbids this.'
      '1364': 'The statement leaves out a NOT NULL column, which a strict `sql_mode` refuses.'
      '1372': 'With `encrypted: true` the password must be a hash.'
      '1418': 'With binary logging on, a function must declare whether it changes data.'
      '1419': 'With binary logging on, this needs SUPER.'
      '1452': 'The row refers to a parent row that does not exist yet.'
      '1470': 'MySQL 5.6 allows 16 characters for a user, and later versions 32.'
      '1709': 'The index is too long for this row format.'
      '1840': 'The dump sets GTID_PURGED, and this server has transactions of its own.'
      '2026': 'Client and server do not agree on TLS; MariaDB''s client demands it from 11.4.'
      '3546': 'The dump sets GTID_PURGED, and this server has transactions of its own.'
      '1005': 'With errno 150, a foreign key names a table that is missing, or a column of another type.'
      '1030': 'The storage engine failed; error 28 is a full disk.'
      '1114': 'The disk or the tablespace is full.'
      '1118': 'The table''s rows are too wide for its row format.'
      '1141': 'The account does not have the grant that is being revoked.'
      '1201': 'The replica has stale connection or relay log files, as after a changed host name.'
      '1215': 'A foreign key names a table that is missing, or a column of another type.'
      '1231': 'This server does not take that value, as MySQL 8 no longer takes NO_AUTO_CREATE_USER in `sql_mode`.'
      '1232': 'The variable is a number, and got text.'
      '1366': 'The value does not fit the column''s type or character set.'
      '1381': 'Binary logging is off.'
      '1406': 'The value is longer than the column.'
      '1449': 'A view, trigger or routine is defined by an account that this server lacks.'
      '1451': 'Other rows still refer to this one.'
      '1777': 'Auto-positioning needs GTIDs.'
      '1794': 'The replica has no `server_id`, or its replication tables are damaged.'
      '1872': 'The relay logs are named after an earlier host name, or are gone.'
      '3021': 'The replica is running.'
      '3056': 'A replication password may have 32 characters at most.'
      '3948': '`LOAD DATA LOCAL` is off by default.'
      '1298': 'The server knows time zones by name only once their tables are loaded.'
      '1699': 'The account logs in through its socket, so it has no password to set.'
      '1827': 'The value was given as a hash, and is none for this plugin.'
  remedy:
    of: code
    table:
      '1040': 'Close idle sessions, or raise `max_connections`.'
      '1047': 'Wait until `wsrep_cluster_status` is Primary, or bootstrap the cluster.'
      '1054': 'Run the migrations first, or use a release of the role that fits this server.'
      '1067': 'Give the column a valid default, or take NO_ZERO_DATE out of `sql_mode`.'
      '1071': 'Use ROW_FORMAT=DYNAMIC, or shorter utf8mb4 columns.'
      '1193': 'Remove the setting, or use its present name.'
      '1198': 'Stop it first, with mysql_replication and `mode: stopreplica`.'
      '1200': 'Run mysql_replication with `mode: changeprimary` before starting it.'
      '1205': 'Find it with `SHOW PROCESSLIST`, let it finish, and run again.'
      '1213': 'Run again; if several hosts share the server, add `run_once: true`.'
      '1238': 'Set it in my.cnf, and restart the server.'
      '1290': 'For read-only, run the task on the primary. Otherwise restart the server without that option.'
      '1364': 'Give that column a value or a default.'
      '1372': 'Drop that option for a plain password.'
      '1418': 'Declare it DETERMINISTIC or READS SQL DATA, or set `log_bin_trust_function_creators=1`.'
      '1419': 'Log in as an administrator, or set `log_bin_trust_function_creators=1`.'
      '1452': 'Load the parent table first.'
      '1470': 'Shorten the name.'
      '1709': 'Use ROW_FORMAT=DYNAMIC, or shorter utf8mb4 columns.'
      '1840': 'Make the dump with `--set-gtid-purged=OFF`.'
      '2026': 'Give the client the server''s CA with `--ssl-ca` or, on a trusted network, pass `--skip-ssl`.'
      '3546': 'Make the dump with `--set-gtid-purged=OFF`.'
      '1005': 'Create the parent table first, with the same column type and collation. `perror` explains any other errno.'
      '1030': 'Free space in the data and temporary folders, and read the error log.'
      '1114': 'Free space in the data and temporary folders.'
      '1118': 'Use ROW_FORMAT=DYNAMIC, or TEXT for the widest columns.'
      '1141': 'Check its host part with `SHOW GRANTS`, or use mysql_user, which compares first.'
      '1201': 'Run `RESET REPLICA`, which forgets its position, and set the primary again.'
      '1215': 'Create the parent table first, with the same column type and collation.'
      '1231': 'Remove it from the setting or the dump.'
      '1232': 'Give a plain number, without quotes or a unit such as M.'
      '1366': 'For text, use utf8mb4 for the table and the connection.'
      '1381': 'Set `log_bin` and `server_id` in my.cnf, and restart the server first.'
      '1406': 'Shorten it, or widen the column.'
      '1449': 'Create that account first, or strip `DEFINER=` from the dump. For `mysql.infoschema`, finish the server upgrade.'
      '1451': 'Remove those first.'
      '1777': 'Set `gtid_mode=ON` and `enforce_gtid_consistency=ON` on both servers, and restart them.'
      '1794': 'Give each server its own `server_id`, and restart it.'
      '1872': 'Run `RESET REPLICA`, which forgets its position, and set the primary again.'
      '3021': 'Stop it first, with mysql_replication and `mode: stopreplica`.'
      '3056': 'Give the replication user a shorter one.'
      '3948': 'Set `local_infile=1` on the server and the client.'
      '1298': 'Pipe `mysql_tzinfo_to_sql /usr/share/zoneinfo` into `mysql mysql`, or give an offset such as `+00:00`.'
      '1699': 'Use `ALTER USER ... IDENTIFIED WITH` a password plugin, or leave it so and use `login_unix_socket`.'
      '1827': 'For a plain password, drop `encrypted` and `plugin_hash_string`; use `password` or `plugin_auth_string`.'
cause: >-
  MySQL or MariaDB returned error %{code}: %{reason}. SQL that works elsewhere usually meets
  a different server version, sql_mode or existing schema here.
fix:
  - do: 'Compare this server with the one that the SQL was written for:'
    run: sudo mysql -e 'SELECT VERSION(), @@sql_mode, @@read_only'
  - do: 'Run the statement by hand as the task''s `login_user`, and look the number up:'
    run: perror %{code}
causes:
  - when: {value: {code: '1290', reason: 'secure-file-priv'}}
    confidence: medium
    cause: MySQL reads and writes files only in the folder that `secure_file_priv` names.
    fix:
      - do: Put the file in that folder, usually /var/lib/mysql-files, or use `LOAD DATA LOCAL`.
  - when: {value: {meaning: .}}
    confidence: medium
    cause: 'MySQL or MariaDB returned error %{code}: %{reason}. %{meaning}'
    fix:
      - do: '%{remedy}'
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
  - source: MariaDB 10.11.19, errmsg.sys
    log: |
      fatal: [host1]: FAILED! => {"cmd": "mysql -e x", "msg": "non-zero return code", "rc": 1, "stderr": "ERROR 1290 (HY000): The MariaDB server is running with the --secure-file-priv option so it cannot execute this statement"}
near_misses:
  - like: postgresql-statement-failed
  - source: MariaDB 10.11.19, errmsg-utf8.txt
    log: |
      fatal: [host1]: FAILED! => {"cmd": "mysql app", "rc": 1, "stderr": "ERROR 1004 (HY000) at line 1: Can't create file 'users' (errno: 28 \"No space left on device\")", "msg": "non-zero return code"}
