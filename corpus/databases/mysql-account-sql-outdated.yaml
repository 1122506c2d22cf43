schema: 1
id: mysql-account-sql-outdated
title: The SQL that manages accounts is too old for this MySQL or MariaDB
confidence: medium
modules: [mysql_user]
match:
  pattern:
    - 'Unknown column [\\"'']*password[\\"'']* in [\\"'']*(?:field list|where clause)'
    - 'View [\\"'']*mysql\.user[\\"'']* references invalid table'
    - 'Column [\\"'']*(?:password|plugin|authentication_string)[\\"'']* is not updatable'
    - 'right syntax to use near [\\"'']*(?:IDENTIFIED BY|PASSWORD ?[\\(''"])'
    - 'unable to parse the MySQL grant string'
    - 'You are not allowed to create a user with GRANT'
cause: >-
  The role or module manages accounts in a way that this server has dropped. MySQL 5.7 renamed the
  `password` column, MySQL 8 removed `PASSWORD()` and `GRANT ... IDENTIFIED BY`, and MariaDB 10.4
  made `mysql.user` a view that cannot be updated.
fix:
  - do: >-
      If mysql_user failed, upgrade it (the copy in Ansible 2.9 and older gets no fixes), and the
      role too:
    run: ansible-galaxy collection install community.mysql --upgrade
  - do: 'In your own SQL, replace `UPDATE mysql.user` and `GRANT ... IDENTIFIED BY` with:'
    code: |
      CREATE USER IF NOT EXISTS 'app'@'localhost';
      ALTER USER 'app'@'localhost' IDENTIFIED BY 'secret';
      GRANT ALL ON app.* TO 'app'@'localhost';
references:
  - https://github.com/ansible/ansible/issues/43255
  - https://github.com/ansible-collections/ansible.mysql/pull/79
  - https://github.com/DoliCloud/SellYourSaas/issues/258
examples:
  - recorded: ansible-core 2.14.18, MariaDB 10.11.19
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": ["mysql", "-e", "update mysql.user set plugin='mysql_native_password' where user='app'"], "msg": "non-zero return code", "rc": 1, "stderr": "--------------\nupdate mysql.user set plugin='mysql_native_password' where user='app'\n--------------\n\nERROR 1356 (HY000) at line 1: View 'mysql.user' references invalid table(s) or column(s) or function(s) or definer/invoker of view lack rights to use them", "stdout": ""}
  - reported: https://github.com/ansible/ansible/issues/43255
    log: |
      fatal: [db1]: FAILED! => {"changed": false, "msg": "(1054, \"Unknown column 'password' in 'field list'\")"}
  - reported: https://github.com/ansible/ansible/issues/57693
    log: |
      (1064, "You have an error in your SQL syntax; check the manual that corresponds to your MySQL server version for the right syntax to use near 'PASSWORD '********'' at line 1")
  - reported: https://github.com/geerlingguy/ansible-role-mysql/issues/189
    log: |
      unable to parse the MySQL grant string: GRANT ALL PRIVILEGES ON *.* TO `app`@`127.0.0.1`
  - source: MariaDB 10.11.19, errmsg-utf8.txt
    log: |
      fatal: [host1]: FAILED! => {"cmd": "mysql app", "rc": 1, "stderr": "ERROR 1348 (HY000) at line 1: Column 'Password' is not updatable", "msg": "non-zero return code"}
  - source: MariaDB 10.11.19, errmsg-utf8.txt
    log: |
      fatal: [host1]: FAILED! => {"cmd": "mysql app", "rc": 1, "stderr": "ERROR 1410 (42000) at line 1: You are not allowed to create a user with GRANT", "msg": "non-zero return code"}
near_misses:
  - like: mysql-sql-syntax
