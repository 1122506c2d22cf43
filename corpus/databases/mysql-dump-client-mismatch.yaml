schema: 1
id: mysql-dump-client-mismatch
title: The dump and the MySQL client are of different makes or versions
confidence: medium
modules: [mysql_db]
match:
  pattern: 'at line 1(?: in file: \S+)?: Unknown command ''\\+-'''
cause: >-
  The dump begins with the sandbox line that MariaDB's dump tool has written since May 2024. The client on %{host}, MySQL's or
  an older MariaDB's, does not know it.
fix:
  - do: 'Upgrade the MariaDB client on %{host}, or import a copy without the first line, if you trust the dump:'
    run: tail -n +2 dump.sql > import.sql
references:
  - https://mariadb.org/mariadb-dump-file-compatibility-change/
examples:
  - source: MariaDB 10.11.19, the messages in the mariadb client
    log: |
      fatal: [host1]: FAILED! => {"changed": false, "msg": "ERROR at line 1: Unknown command '\\-'.\n"}
near_misses:
  - source: MariaDB 10.11.19, the messages in the mariadb client
    log: |
      fatal: [host1]: FAILED! => {"changed": false, "msg": "ERROR at line 212: Unknown command '\\0'.\n"}
