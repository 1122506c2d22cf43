schema: 1
id: mysql-connection-lost
title: The MySQL server dropped the connection
confidence: medium
retryable: true
modules: [mysql_db, mysql_query]
match:
  pattern:
    - 'MySQL server has gone away'
    - '\b2006\b.{0,30}Server has gone away'
    - 'Lost connection to (?:MySQL )?server (?:during|at)'
    - 'Got a packet bigger than [\\"'']*max_allowed_packet'
cause: >-
  The server closed the connection. During an import, one statement is usually larger than
  `max_allowed_packet`. Otherwise the server restarted, was killed for lack of memory, or sits
  behind a proxy or container port with no backend ready yet.
fix:
  - do: 'See whether it restarted or was killed:'
    run: sudo journalctl -u mariadb -u mysql -u mysqld -n 50; sudo dmesg | grep -i 'out of memory'
  - do: 'For an import, raise the limit under `[mysqld]` and restart:'
    code: max_allowed_packet = 256M
  - do: If it was only starting, repeat the task with `until`, `retries` and `delay`.
references:
  - https://github.com/ansible-collections/community.mysql/blob/4.1.0/plugins/modules/mysql_db.py
examples:
  - recorded: ansible-core 2.14.18, MariaDB 10.11.19
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": "python3 -c \"print('select \\\"'+'x'*3000000+'\\\";')\" | mysql --skip-print-query-on-error", "msg": "non-zero return code", "rc": 1, "stderr": "ERROR 2006 (HY000) at line 1: Server has gone away", "stdout": ""}
  - source: mariadb-connector-c at 53243b8a, libmariadb/ma_errmsg.c
    log: |
      fatal: [host1]: FAILED! => {"msg": "ERROR 2006 (HY000) at line 42: Server has gone away"}
  - source: mariadb-connector-c at 53243b8a, libmariadb/ma_errmsg.c
    log: |
      fatal: [host1]: FAILED! => {"msg": "ERROR 2013 (HY000) at line 42: Lost connection to server during query"}
  - source: MariaDB 10.11.19, fill_help_tables.sql
    log: |
      fatal: [host1]: FAILED! => {"cmd": "mysql app", "rc": 1, "stderr": "ERROR 2006 (HY000): MySQL server has gone away", "msg": "non-zero return code"}
  - source: MariaDB 10.11.19, errmsg-utf8.txt
    log: |
      fatal: [host1]: FAILED! => {"cmd": "mysql app", "rc": 1, "stderr": "ERROR 1153 (08S01) at line 9: Got a packet bigger than 'max_allowed_packet' bytes", "msg": "non-zero return code"}
near_misses:
  - like: mysql-server-unreachable
