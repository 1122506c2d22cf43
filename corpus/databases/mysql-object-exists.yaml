schema: 1
id: mysql-object-exists
title: A MySQL script creates something that is already there
confidence: medium
modules: [mysql_db, mysql_query]
match:
  pattern:
    - 'Can.{1,3}t create database [\\"'']*(?P<name>[^\\"''\s]+)[\\"'']*; database exists'
    - '(?:1050|42S01).{0,60}Table [\\"'']*(?P<name>[^\\"''\s]+)[\\"'']* already exists'
    - 'Duplicate entry [\\"'']*(?P<name>[^''\\]*)[\\"'']* for key'
    - '\b106[01]\b.{0,30}Duplicate (?:column|key) name [\\"'']*(?P<name>[^\\"''\s]+)'
cause: >-
  %{?name:`%{name}`}%{!name:The row} already exists. Raw SQL and mysql_db's `state: import` run in
  full every time, so they fail on a second run, after a half-finished one, or when several hosts
  share one database. A duplicate entry may also be in the data itself.
fix:
  - do: 'Import only when the database was just created, and from one host:'
    yaml: |
      when: created_db is changed  # registered by the mysql_db task that creates it
      run_once: true
  - do: >-
      Or make the SQL repeatable, with `CREATE ... IF NOT EXISTS` and `INSERT ... ON DUPLICATE KEY
      UPDATE`.
  - do: After a half-finished first import, drop the partial database and import again.
references:
  - https://github.com/ansible-collections/community.mysql/blob/4.1.0/plugins/modules/mysql_db.py
examples:
  - recorded: ansible-core 2.14.18, MariaDB 10.11.19
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": ["mysql", "app", "-e", "create table t (i int)"], "msg": "non-zero return code", "rc": 1, "stderr": "--------------\ncreate table t (i int)\n--------------\n\nERROR 1050 (42S01) at line 1: Table 't' already exists", "stdout": ""}
  - recorded: ansible-core 2.14.18, MariaDB 10.11.19
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": ["mysql", "-e", "create database app"], "msg": "non-zero return code", "rc": 1, "stderr": "--------------\ncreate database app\n--------------\n\nERROR 1007 (HY000) at line 1: Can't create database 'app'; database exists", "stdout": ""}
  - recorded: ansible-core 2.14.18, MariaDB 10.11.19
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": ["mysql", "app", "-e", "insert into t values (1),(1)"], "msg": "non-zero return code", "rc": 1, "stderr": "--------------\ninsert into t values (1),(1)\n--------------\n\nERROR 1062 (23000) at line 1: Duplicate entry '1' for key 'PRIMARY'", "stdout": ""}
  - source: MariaDB 10.11.19, errmsg-utf8.txt
    log: |
      fatal: [host1]: FAILED! => {"cmd": "mysql app", "rc": 1, "stderr": "ERROR 1060 (42S21) at line 1: Duplicate column name 'email'", "msg": "non-zero return code"}
near_misses:
  - like: mysql-object-missing
  - like: postgresql-statement-failed
