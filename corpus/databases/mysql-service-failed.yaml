schema: 1
id: mysql-service-failed
title: The MySQL or MariaDB server failed to start
confidence: medium
modules: [service, systemd]
match:
  pattern:
    - 'Job for (?P<unit>mysqld?|mariadb)(?:@\S+)?\.service failed'
    - 'Starting (?P<unit>mysql|mariadb)(?: database server)?\b.{0,80}(?:failed!|\[FAILED\]|\.\.\.fail)'
    - 'Unable to (?:re)?start service (?P<unit>mysqld?|mariadb): (?:start: )?Job'
cause: >-
  %{unit} exited during start-up. Ansible's output does not show why; the server's own log does. The usual reasons are
  a line in my.cnf that this version refuses, a log or data path that it may not write, and a data folder that is not
  initialised or is from another version.
fix:
  - do: 'Read the first `[ERROR]` line:'
    run: sudo journalctl -u %{unit} -n 50; sudo tail -n 50 /var/log/mysql/error.log /var/log/mysqld.log /var/log/mariadb/mariadb.log
  - do: For "unknown variable", remove that option; MySQL 8 has no `query_cache_*`, for example.
  - do: >-
      For "Permission denied", give the log file and `datadir` to `mysql`, at paths that AppArmor or SELinux allows.
  - do: >-
      For missing `mysql.*` tables, initialise the data folder (`mariadb-install-db` or `mysqld --initialize`). If it
      was killed, lower `innodb_buffer_pool_size`.
causes:
  - when: {task: 'galera|wsrep|xtradb|\bpxc\b'}
    confidence: medium
    cause: >-
      %{unit} exited as it started on a Galera node. Most likely it could not join the cluster: the state transfer
      (SST) from its donor failed, on its credentials or a closed port, or no bootstrapped node is up.
    fix:
      - do: 'Read the `WSREP` errors here and on the donor:'
        run: sudo journalctl -u %{unit} -n 80 --no-pager
      - do: >-
          If the transfer failed, give `wsrep_sst_auth` an account that the donor accepts, install the tool in
          `wsrep_sst_method`, and open ports 4444, 4567 and 4568 between the nodes.
      - do: If no node is up, bootstrap the one with the newest data with `galera_new_cluster`.
references:
  - https://github.com/mrlesmithjr/ansible-mariadb-galera-cluster/issues/19
  - https://github.com/mrlesmithjr/ansible-mariadb-galera-cluster/issues/242
examples:
  - reported: https://github.com/mrlesmithjr/ansible-mariadb-galera-cluster/issues/19
    log: |
      fatal: [galera02]: FAILED! => {"changed": false, "failed": true, "msg": "Unable to start service mysql: Job for mariadb.service failed because the control process exited with error code. See \"systemctl status mariadb.service\" and \"journalctl -xe\" for details.\n"}
  - reported: https://github.com/mrlesmithjr/ansible-mariadb-galera-cluster/issues/166
    log: |
      TASK [mariadb_galera_cluster : make node systemd service started] ***
      fatal: [host1]: FAILED! => {"msg": "Unable to start service mariadb: Job for mariadb.service failed because a fatal signal was delivered to the control process."}
  - source: MariaDB 10.11.19 for Debian, /etc/init.d/mariadb
    log: |
      fatal: [host1]: FAILED! => {"msg": "Starting MariaDB database server: mariadbd . . . . . . failed!"}
near_misses:
  - like: docker-service-failed
