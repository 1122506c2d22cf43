schema: 1
id: mysql-privilege-missing
title: The MySQL login lacks a privilege for this statement
confidence: high
modules: [mysql_db, mysql_user, mysql_query]
match:
  pattern:
    - '(?P<privilege>\w+) command denied to user [\\"'']*(?P<user>[^''\\@]*)'
    - 'Access denied for user [\\"'']*(?P<user>[^''\\@]*)[\\"'']*@\S+ to database [\\"'']*(?P<database>[^\\"''\s]+)'
    - 'Access denied; you need \(at least one of\) the (?P<privilege>[\w, ]+?) privilege'
    # A refused global GRANT has the error number of a wrong password.
    - 'Error granting privileges.{0,600}\b1045\b.{0,30}Access denied for user [\\"'']*(?P<user>[^''\\@]*)'
cause: >-
  The login worked, but the account%{?user: `%{user}`} lacks %{?privilege:the %{privilege}
  privilege}%{!privilege:rights}%{?database: on database `%{database}`}.
fix:
  - do: >-
      Give the task an administrator's `login_user` and `login_password`, or grant the privilege
      with mysql_user's `priv`. Granting to others also needs GRANT OPTION.
  - do: 'See which account the server matched and what it may do:'
    code: SELECT CURRENT_USER(); SHOW GRANTS;
  - do: >-
      Managed servers such as RDS grant no SUPER: list privileges in place of `*.*:ALL`, and strip
      `DEFINER` clauses from dumps.
causes:
  - when: {pattern: 'when trying to dump tablespaces'}
    unless: {pattern: 'Got error: |Couldn.t execute'}
    cause: >-
      Since MySQL 5.7.31 and 8.0.21, mysqldump needs the global PROCESS privilege to list tablespaces, which few dumps
      need.
    fix:
      - do: Pass `--no-tablespaces` (`dump_extra_args` in mysql_db).
  - when: {pattern: 'denied (?:to|for) user (?:\\?''){2,4}@'}
    cause: >-
      The login matched MySQL's anonymous account, which may do almost nothing. That happens when the task has no credentials,
      or when `check_implicit_admin` tries a login without a password first.
    fix:
      - do: Give the task an administrator's `login_user` and `login_password`, and drop `check_implicit_admin`.
      - do: 'Remove the anonymous accounts, with mysql_user and `name: ""`, `host_all: true`, `state: absent`.'
  - when: {pattern: 'ERROR 1227 \(42000\) at line (?P<line>\d\d+).{0,80}\bSUPER'}
    confidence: medium
    cause: >-
      Line %{line} of the SQL needs SUPER, which this account lacks and managed servers never give. In a dump, that is
      a `DEFINER=` clause or a `SET` of `GTID_PURGED` or `SQL_LOG_BIN`.
    fix:
      - do: Make the dump with `--set-gtid-purged=OFF`, and strip its `DEFINER=` clauses.
      - do: Or import it as an administrator.
references:
  - https://github.com/ansible-collections/community.mysql/blob/4.1.0/plugins/modules/mysql_user.py
  - https://github.com/ansible-collections/community.general/issues/217
examples:
  - recorded: ansible-core 2.14.18, MariaDB 10.11.19
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "error creating database: (1044, \"Access denied for user 'app'@'localhost' to database 'shop'\")"}
  - recorded: ansible-core 2.14.18, MariaDB 10.11.19
    log: |
      An exception occurred during task execution. To see the full traceback, use -vvv. The error was: pymysql.err.OperationalError: (1142, "SELECT command denied to user 'app'@'localhost' for table `mysql`.`user`")
  - recorded: ansible-core 2.14.18, MariaDB 10.11.19
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": ["mysql", "-uapp", "-ps3cret99", "-e", "set global max_connections=10"], "msg": "non-zero return code", "rc": 1, "stderr": "--------------\nset global max_connections=10\n--------------\n\nERROR 1227 (42000) at line 1: Access denied; you need (at least one of) the SUPER, CONNECTION ADMIN privilege(s) for this operation", "stdout": ""}
  - source: community.mysql 4.1.0, plugins/module_utils/user.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Error granting privileges, invalid priv string: ALL , params: ('bob', '%'), query: GRANT ALL ON *.* TO %s@%s , exception: (1045, \"Access denied for user 'admin'@'%' (using password: YES)\")."}
  - reported: https://github.com/ansible-collections/community.general/issues/217
    log: |
      An exception occurred during task execution. To see the full traceback, use -vvv. The error was: _mysql_exceptions.OperationalError: (1142, "SELECT command denied to user ''@'abc.example.com' for table 'user'")
  - source: MySQL 9.7.1, mysqldump
    log: |
      fatal: [host1]: FAILED! => {"cmd": "mysqldump app", "msg": "non-zero return code", "rc": 1, "stderr": "mysqldump: Error: 'Access denied; you need (at least one of) the PROCESS privilege(s) for this operation' when trying to dump tablespaces"}
  - source: MariaDB 10.11.19, errmsg.sys
    log: |
      fatal: [host1]: FAILED! => {"cmd": "mysql app", "msg": "non-zero return code", "rc": 1, "stderr": "ERROR 1227 (42000) at line 18: Access denied; you need (at least one of) the SUPER privilege(s) for this operation"}
near_misses:
  - like: mysql-wrong-password
