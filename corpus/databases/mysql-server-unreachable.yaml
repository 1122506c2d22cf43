schema: 1
id: mysql-server-unreachable
title: No MySQL server answers at that socket or address
confidence: medium
retryable: true
modules: [mysql_db, mysql_user, mysql_query]
match:
  pattern:
    - 'Can.{1,3}t connect to (?:local )?(?:MySQL |MariaDB )?server (?:through socket|on) [\\"'']*(?P<address>[^\\"''\s]+)'
    - 'Unknown (?:MySQL )?server host [\\"'']*(?P<address>[^\\"''\s]+)'
    - 'SQLSTATE\[HY000\] \[2002\]'
values:
  remote: {jq: '$address | select(test("^(localhost|127[.]|/|$)") | not)'}
cause: >-
  No MySQL or MariaDB server answers at %{address|the address given}, so the credentials were never checked. Most often it is not
  running: it was not started before this task, or failed as it started.
fix:
  - do: 'Start it before this task, after `meta: flush_handlers` if a handler does that. If it will not start, its log says why:'
    run: systemctl status mariadb mysql mysqld; sudo ss -lxtnp | grep -E 'mysql|maria'
  - do: >-
      If it runs, set `login_unix_socket` to its socket: `/run/mysqld/mysqld.sock` on Debian, `/var/lib/mysql/mysql.sock` on Red Hat.
causes:
  - when: {pattern: 'Unknown (?:MySQL )?server host|Name or service not known|getaddrinfo|failure in name resolution'}
    cause: The database's host name%{?address:, `%{address}`,} does not resolve on %{host}, so the credentials were never checked.
    retryable: false
    fix:
      - do: Correct `login_host` or the application's setting, or add the name to DNS. A container's name resolves only on its own network.
  - when: {value: {address: '^/(?:var/)?tmp/mysql\.sock$'}}
    unless: {os_family: [macos, bsd]}
    confidence: medium
    cause: No server answers at %{address}, the client's built-in default. Most likely it keeps its socket elsewhere, as Linux packages do; otherwise it is not running.
    fix:
      - do: Set `login_unix_socket` to `/run/mysqld/mysqld.sock` on Debian or `/var/lib/mysql/mysql.sock` on Red Hat, and check that the server runs.
  - when: {pattern: 'server on \S+ \((?:\[Errno )?(?:101|110|113|10060|timed out)\b', value: {remote: .}}
    confidence: medium
    cause: >-
      %{host} cannot reach %{address} at all, so MySQL's own settings are not the cause. That machine is
      down or no longer has the address, or a firewall blocks the port.
    fix:
      - do: >-
          Check that `login_host` or the application's setting names the present database server and that it is up; if so, open the
          port to %{host} in its firewall or security group.
  - when: {value: {remote: .}}
    confidence: medium
    cause: >-
      %{host} cannot connect to MySQL at %{address}, so the credentials were never checked. Most likely the address is not one that the server
      listens on, as when `bind-address` is still 127.0.0.1; otherwise it is down or behind a firewall.
    fix:
      - do: On that server, start MySQL with a `bind-address` that includes this address, and open its port in the firewall.
      - do: 'Check `login_host` and `login_port` against what listens there:'
        run: sudo ss -ltnp | grep -E 'mysql|maria'
references:
  - https://github.com/ansible-collections/community.mysql/blob/4.1.0/plugins/module_utils/mysql.py
examples:
  - recorded: ansible-core 2.14.18, MariaDB 10.11.19
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "unable to find /root/.my.cnf. Exception message: (2003, \"Can't connect to MySQL server on 'localhost' ([Errno 2] No such file or directory)\")"}
  - recorded: ansible-core 2.14.18, MariaDB 10.11.19
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": ["mysql", "-e", "select 1"], "msg": "non-zero return code", "rc": 1, "stderr": "ERROR 2002 (HY000): Can't connect to local server through socket '/run/mysqld/mysqld.sock' (2)", "stdout": ""}
  - recorded: ansible-core 2.14.18, MariaDB 10.11.19
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "unable to find /root/.my.cnf. Exception message: (2003, \"Can't connect to MySQL server on 'localhost' ([Errno 111] Connection refused)\")"}
  - source: mariadb-connector-c at 53243b8a, libmariadb/ma_errmsg.c
    log: |
      fatal: [host1]: FAILED! => {"msg": "ERROR 2005 (HY000): Unknown server host 'db.example.com' (-2)"}
  - source: MariaDB 10.11.19, the messages in its client
    log: |
      fatal: [host1]: FAILED! => {"cmd": "mysql app", "rc": 1, "stderr": "ERROR 2002 (HY000): Can't connect to local server through socket '/tmp/mysql.sock' (2)", "msg": "non-zero return code"}
  - source: MariaDB 10.11.19, the messages in its client
    log: |
      fatal: [macbook]: FAILED! => {"cmd": "mysql app", "rc": 1, "stderr": "ERROR 2002 (HY000): Can't connect to local server through socket '/tmp/mysql.sock' (2)", "msg": "non-zero return code"}
  - source: MariaDB 10.11.19, the messages in its client
    log: |
      fatal: [host1]: FAILED! => {"cmd": "mysql -h db1 app", "rc": 1, "stderr": "ERROR 2002 (HY000): Can't connect to server on 'db1' (115)", "msg": "non-zero return code"}
  - source: PHP 8.2.37, the messages in its PDO extension
    log: |
      fatal: [host1]: FAILED! => {"cmd": "php artisan migrate", "rc": 1, "stderr": "SQLSTATE[HY000] [2002] Connection refused", "msg": "non-zero return code"}
  - reported: https://github.com/pulibrary/princeton_ansible/issues/3118
    log: |
      fatal: [host1]: FAILED! => {"changed": false, "msg": "non-zero return code", "cmd": ["/home/deploy/sql/set_permission.sh"], "rc": 1, "stderr": "ERROR 2003 (HY000): Can't connect to MySQL server on 'maria-staging2.example.edu' (113)"}
  - source: community.mysql 4.1.0, plugins/modules/mysql_db.py, around the error of PyMySQL
    log: |
      fatal: [host1]: FAILED! => {"changed": false, "msg": "unable to find /root/.my.cnf. Exception message: (2003, \"Can't connect to MySQL server on 'db1' ([Errno 111] Connection refused)\")"}
near_misses:
  - like: mysql-wrong-password
