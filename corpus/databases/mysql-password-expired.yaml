schema: 1
id: mysql-password-expired
title: The MySQL account's password is temporary or expired
confidence: high
modules: [mysql_user, mysql_db]
match:
  pattern:
    - 'Your password has expired\. To log in you must change it'
    - 'You must (?:reset your password using ALTER USER statement|SET PASSWORD) before executing'
    - 'Please use --connect-expired-password option'
cause: >-
  The password is marked expired, as root's temporary one is on a new MySQL 5.7 or 8 from RPMs. The
  server allows nothing but a password change, which the mysql modules cannot do on such a login.
fix:
  - do: >-
      Change it once with the client, in a task with `no_log: true`, then use the new one as
      `login_password`:
    code: mysql --connect-expired-password -uroot -p'TEMPORARY' -e "ALTER USER USER() IDENTIFIED BY 'NEW'"
  - do: 'The temporary password is in the server''s log:'
    run: sudo grep 'temporary password' /var/log/mysqld.log
references:
  - https://github.com/ansible/ansible-modules-core/pull/5388
  - https://github.com/ansible-collections/ansible.mysql/issues/656
examples:
  - reported: https://github.com/ansible/ansible-modules-core/pull/5388
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "failed": true, "msg": "unable to connect to database, check login_user and login_password are correct or /root/.my.cnf has the credentials. Exception message: (1862, 'Your password has expired. To log in you must change it using a client that supports expired passwords.')"}
  - source: MariaDB 10.11.19, mariadbd
    log: |
      fatal: [host1]: FAILED! => {"changed": true, "cmd": "mysql shop", "msg": "non-zero return code", "rc": 1, "stderr": "You must SET PASSWORD before executing this statement"}
  - source: MySQL 9.7.1, mysql
    log: |
      fatal: [host1]: FAILED! => {"cmd": "mysql -e x", "rc": 1, "stderr": "Please use --connect-expired-password option or invoke mysql in interactive mode.", "msg": "non-zero return code"}
near_misses:
  - like: mysql-wrong-password
