schema: 1
id: sql-percent-not-escaped
title: The database driver took a percent sign in the query for a placeholder
confidence: medium
modules: [mysql_query, postgresql_query]
match:
  pattern: 'Cannot execute SQL [\s\S]*: (?:not enough arguments for format string|unsupported format character|not all arguments converted during|(?:tuple|list) index out of range)'
cause: >-
  The query's placeholders do not fit its arguments. Once a task has `positional_args` or `named_args`, the driver reads every
  `%` as a placeholder, also in `LIKE` patterns and in `'user'@'%'`.
fix:
  - do: Write each literal percent sign as `%%`, and give one item of `positional_args` for each `%s`.
references:
  - https://github.com/ansible-collections/community.mysql/blob/4.1.0/plugins/modules/mysql_query.py
examples:
  - source: community.mysql 4.1.0, plugins/modules/mysql_query.py
    log: |
      fatal: [host1]: FAILED! => {"changed": false, "msg": "Cannot execute SQL 'SELECT id FROM users WHERE team = %s AND name LIKE 'a%'' args [['ops']]: not enough arguments for format string"}
near_misses:
  - source: community.mysql 4.1.0, plugins/modules/mysql_query.py
    log: |
      fatal: [host1]: FAILED! => {"changed": false, "msg": "Cannot execute SQL 'DELETE FROM jobs' args [None]: (1205, 'Lock wait timeout exceeded; try restarting transaction')"}
