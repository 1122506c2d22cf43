schema: 1
id: mysql-variable-unknown
title: This MySQL or MariaDB version has no such variable
confidence: medium
modules: [mysql_variables]
match:
  pattern:
    - 'Variable not available \\*"(?P<name>\w+)'
    - 'Unknown system variable [\\"'']*(?P<name>\w+)'
cause: >-
  The server has no variable `%{name}`. Most often it exists only in another version, or in the other of MySQL
  and MariaDB: MySQL 8 dropped `query_cache_*` and `tx_isolation`, for example. Otherwise it is misspelt, or
  belongs to a plugin that is not loaded.
fix:
  - do: >-
      Remove or rename it in the role's settings or the dump. If a driver or application sets it,
      upgrade that.
  - do: 'Look up its name on this server:'
    run: sudo mysql -e 'SELECT VERSION(); SHOW VARIABLES'
references:
  - https://github.com/ansible-collections/community.mysql/blob/4.1.0/plugins/modules/mysql_variables.py
examples:
  - source: community.mysql 4.1.0, plugins/modules/mysql_variables.py
    log: |
      fatal: [node1]: FAILED! => {"changed": false, "msg": "Variable not available \"query_cache_size\""}
  - source: MariaDB 10.11.19, mariadbd
    log: |
      fatal: [host1]: FAILED! => {"changed": false, "msg": "(1193, \"Unknown system variable 'validate_password_policy'\")"}
near_misses:
  - like: mysql-collation-unknown
