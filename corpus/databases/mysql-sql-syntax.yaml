schema: 1
id: mysql-sql-syntax
title: MySQL could not parse the SQL
confidence: medium
modules: [mysql_query, mysql_db, mysql_user, mysql_replication]
match:
  pattern: 'You have an error in your SQL syntax'
unless:
  # These have entries of their own.
  - pattern: 'invalid priv|right syntax to use near [\\"'']*(?:IDENTIFIED BY|PASSWORD ?[\\(''"])'
values:
  near: {pattern: 'right syntax to use near \\*''(.{1,60}?)\\*'' at line'}
cause: >-
  The server stopped parsing%{?near: at `%{near}`}. Most often the statement is for another server version
  (MySQL 8.4 dropped the MASTER and SLAVE statements). In your own SQL, look for a hyphen or reserved word
  without backticks, and for a variable that was empty or held a quote.
fix:
  - do: 'If a module wrote the statement, upgrade it to match the server:'
    run: ansible-galaxy collection install community.mysql --upgrade
  - do: >-
      Run with `-vvv` and read the SQL as it was rendered. Quote names with backticks, and let the
      driver quote values:
    yaml: |
      - community.mysql.mysql_query:
          query: SELECT id FROM `my-app`.users WHERE name = %s
          positional_args: ["{{ user_name }}"]
causes:
  - when: {pattern: 'syntax to use near .{0,40}\b(?:changed|stdout|failed|rc)\\*'': '}
    title: A whole task result was put into the SQL
    cause: The SQL holds a whole registered result where one value belongs, and its quotes break the statement.
    fix:
      - do: Use the field that you mean, such as `{{ result.stdout }}`, in the task's option or query.
  - when: {value: {near: '^\\*"'}}
    confidence: medium
    cause: >-
      The server stopped parsing at `%{near}`. Most likely its `sql_mode` has `ANSI_QUOTES`, which makes double quotes mark a
      name and not a string; otherwise a name is in double quotes where it needs backticks.
    fix:
      - do: Write strings in single quotes and names in backticks. If a role holds the statement, upgrade the role.
  - when: {speaker: program}
    confidence: medium
    cause: >-
      The server stopped parsing the command's SQL%{?near: at `%{near}`}. Most often a name there needs backticks, or a variable
      was empty or held a quote; otherwise the statement is for another server version.
    fix:
      - do: >-
          Correct the statement just before that place, as the result's `cmd` or the imported file has it. If a role holds it,
          upgrade the role to match the server.
references:
  - https://github.com/ansible-collections/community.mysql/blob/4.1.0/plugins/modules/mysql_query.py
examples:
  - recorded: ansible-core 2.14.18, MariaDB 10.11.19
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": ["mysql", "-e", "create database my-app"], "msg": "non-zero return code", "rc": 1, "stderr": "--------------\ncreate database my-app\n--------------\n\nERROR 1064 (42000) at line 1: You have an error in your SQL syntax; check the manual that corresponds to your MariaDB server version for the right syntax to use near '-app' at line 1", "stdout": ""}
  - reported: https://github.com/geerlingguy/ansible-role-mysql/commit/395f9ed30d7200fbf5fe3ddfbfef5a9022175c18
    log: |
      fatal: [host1]: FAILED! => {"cmd": "mysql -u root -NBe 'ALTER USER \"root\"@\"localhost\" IDENTIFIED WITH mysql_native_password BY \"xxxxx\"; FLUSH PRIVILEGES;'", "msg": "non-zero return code", "rc": 1, "stderr": "ERROR 1064 (42000) at line 1: You have an error in your SQL syntax; check the manual that corresponds to your MySQL server version for the right syntax to use near '\"xxxxx\"' at line 1"}
  - reported: https://github.com/creatif-studio/ansible-mariadb/issues/5
    log: |
      fatal: [host1]: FAILED! => {"changed": false, "msg": "(1064, \"You have an error in your SQL syntax; check the manual that corresponds to your MariaDB server version for the right syntax to use near 'changed': True, 'stdout': '192.0.2.72', 'stderr': '', 'rc': 0, 'cmd': ['ec...' at line 1\"). Query == CHANGE MASTER TO"}
near_misses:
  - like: mysql-account-sql-outdated
