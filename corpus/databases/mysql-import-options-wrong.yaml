schema: 1
id: mysql-import-options-wrong
title: A mysql_db import or dump lacks its file, or has several databases
modules: [mysql_db]
match:
  pattern:
    - 'with state=(?:import|dump) target is required'
    - 'Multiple databases are not supported with state=import'
cause: An import or dump needs `target`, and it is missing or empty.
fix:
  - do: Set `target` to the SQL file's path on %{host}.
causes:
  - when: {pattern: 'Multiple databases'}
    cause: An import goes into one database, and `name` lists several.
    fix:
      - do: 'Loop over the databases, or use `name: all` for a dump that selects its own.'
references:
  - https://github.com/ansible-collections/community.mysql/blob/4.1.0/plugins/modules/mysql_db.py
examples:
  - source: community.mysql 4.1.0, plugins/modules/mysql_db.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "with state=import target is required"}
  - source: community.mysql 4.1.0, plugins/modules/mysql_db.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Multiple databases are not supported with state=import"}
near_misses:
  - like: mysql-import-file-missing
