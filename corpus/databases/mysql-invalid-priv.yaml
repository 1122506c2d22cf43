schema: 1
id: mysql-invalid-priv
title: mysql_user's priv string is malformed or names a privilege that cannot be granted
confidence: medium
modules: [mysql_user, mysql_role]
match:
  pattern:
    - 'invalid priv(?:ileges)? string'
    - 'Incorrect usage of DB GRANT and GLOBAL PRIVILEGES'
    - 'Illegal privilege level specified for'
unless:
  # The module blames the string for any refused GRANT.
  - pattern: 'Access denied|command denied'
cause: >-
  The module or the server refused `priv`, which must read `db.table:PRIV1,PRIV2` with `/` between entries. Most
  often it is malformed, or a privilege has another name on this server. Old module versions also say this of
  newer privileges that are valid, and when the login may not grant them.
fix:
  - do: 'Write it in this form, with global privileges on `*.*`:'
    yaml: |
      priv: "app.*:SELECT,INSERT/*.*:REPLICATION CLIENT"
  - do: >-
      Compare the names with `SHOW PRIVILEGES;`. MariaDB 10.5 renamed several, such as REPLICATION
      CLIENT to BINLOG MONITOR.
  - do: 'If the name is right, upgrade the module:'
    run: ansible-galaxy collection install community.mysql --upgrade
causes:
  - when: {pattern: 'DB GRANT and GLOBAL PRIVILEGES|Illegal privilege level'}
    cause: >-
      `priv` gives a global privilege (SUPER, PROCESS, REPLICATION CLIENT and the like) on one database, and
      those can be granted only on `*.*`.
    fix:
      - do: 'Write it in this form, with global privileges on `*.*`:'
        yaml: |
          priv: "app.*:SELECT,INSERT/*.*:REPLICATION CLIENT"
references:
  - https://github.com/ansible-collections/community.mysql/blob/4.1.0/plugins/module_utils/user.py
examples:
  - recorded: ansible-core 2.14.18, MariaDB 10.11.19
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "Error granting privileges, invalid priv string: ALL , params: ('bob', 'localhost'), query: GRANT ALL ON `*:*` TO %s@%s , exception: (1046, 'No database selected')."}
  - recorded: ansible-core 2.14.18, MariaDB 10.11.19
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "Error granting privileges, invalid priv string: SELEKT , params: ('bob', 'localhost'), query: GRANT SELEKT ON `app`.* TO %s@%s , exception: (1064, \"You have an error in your SQL syntax; check the manual that corresponds to your MariaDB server version for the right syntax to use near 'ON `app`.* TO 'bob'@'localhost'' at line 1\")."}
  - recorded: ansible-core 2.14.18, MariaDB 10.11.19
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "Error granting privileges, invalid priv string: SUPER , params: ('bob2', 'localhost'), query: GRANT SUPER ON `app`.* TO %s@%s , exception: (1221, 'Incorrect usage of DB GRANT and GLOBAL PRIVILEGES')."}
  - source: MySQL 9.7.1, errmsg.sys
    log: |
      fatal: [host1]: FAILED! => {"msg": "(3619, 'Illegal privilege level specified for BACKUP_ADMIN')"}
near_misses:
  - like: mysql-privilege-missing
