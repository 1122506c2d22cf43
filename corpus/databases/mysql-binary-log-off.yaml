schema: 1
id: mysql-binary-log-off
title: The primary has no binary log
confidence: medium
modules: [mysql_replication]
match:
  pattern: 'Server is not configured as mysql (?:primary|master)'
cause: >-
  The server on %{host} has binary logging off, so it has no position to replicate from. If the play has just set
  `log_bin`, the restart handler has not run yet.
fix:
  - do: >-
      Set `log_bin` and a `server_id` under `[mysqld]`, and restart the server before this task, with `meta:
      flush_handlers`.
references:
  - https://dev.mysql.com/doc/refman/8.4/en/replication-howto-masterbaseconfig.html
examples:
  - source: community.mysql 4.1.0, plugins/modules/mysql_replication.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "Server is not configured as mysql primary."}
near_misses:
  - like: mysql-server-unreachable
