schema: 1
id: mysql-dump-client-mismatch
title: The dump and the MySQL client are of different makes or versions
confidence: medium
modules: [mysql_db]
match:
  pattern:
    - 'at line 1(?: in file: \S+)?: Unknown command ''\\+-'''
    - 'Couldn''t execute [\s\S]*Unknown table ''COLUMN_STATISTICS'''
cause: >-
  The dump begins with the sandbox line that MariaDB's dump tool has written since May 2024. The client on %{host}, MySQL's or
  an older MariaDB's, does not know it.
fix:
  - do: 'Upgrade the MariaDB client on %{host}, or import a copy without the first line, if you trust the dump:'
    run: tail -n +2 dump.sql > import.sql
causes:
  - when: {pattern: 'COLUMN_STATISTICS'}
    title: mysqldump is newer than the server
    cause: The mysqldump on %{host} is from MySQL 8 or later, and asks for a table that MariaDB and MySQL 5.7 lack.
    fix:
      - do: Pass `--column-statistics=0` (`dump_extra_args` in mysql_db), or use the server's own dump program.
references:
  - https://mariadb.org/mariadb-dump-file-compatibility-change/
examples:
  - source: MariaDB 10.11.19, the messages in the mariadb client
    log: |
      fatal: [host1]: FAILED! => {"changed": false, "msg": "ERROR at line 1: Unknown command '\\-'.\n"}
  - source: MySQL 9.7.1, mysqldump
    log: |
      fatal: [host1]: FAILED! => {"cmd": "mysqldump app", "msg": "non-zero return code", "rc": 1, "stderr": "mysqldump: Couldn't execute 'SELECT COLUMN_NAME FROM information_schema.COLUMN_STATISTICS': Unknown table 'COLUMN_STATISTICS' in information_schema (1109)"}
near_misses:
  - source: MariaDB 10.11.19, the messages in the mariadb client
    log: |
      fatal: [host1]: FAILED! => {"changed": false, "msg": "ERROR at line 212: Unknown command '\\0'.\n"}
