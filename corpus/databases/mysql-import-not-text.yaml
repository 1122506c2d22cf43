schema: 1
id: mysql-import-not-text
title: The file given to mysql is not plain SQL
confidence: medium
modules: [mysql_db]
match:
  pattern: 'ASCII ''\\+0'' appeared in the statement, but this is not allowed'
cause: >-
  The file is not plain SQL text. Most often it is compressed or an archive under a `.sql` name; one written with `>`
  in PowerShell is UTF-16.
fix:
  - do: >-
      See what it is, then unpack it or convert it to UTF-8; mysql_db unpacks only by the ending `.gz`, `.bz2` or
      `.xz`:
    run: file DUMP
references:
  - https://dev.mysql.com/doc/refman/8.4/en/mysql-command-options.html
examples:
  - source: MySQL 9.7.1, mysql
    log: |
      fatal: [host1]: FAILED! => {"cmd": "mysql app", "msg": "non-zero return code", "rc": 1, "stderr": "ERROR: ASCII '\\0' appeared in the statement, but this is not allowed unless option --binary-mode is enabled"}
near_misses:
  - like: mysql-dump-client-mismatch
