schema: 1
id: postgresql-service-failed
title: The PostgreSQL server failed to start
confidence: medium
modules: [service, systemd]
match:
  pattern:
    - 'Job for (?P<unit>postgresql[\w@.-]*)\.service failed'
    - 'pg_ctl: could not start server'
    - 'pg_ctl start .{0,300}exited with status'
cause: >-
  PostgreSQL exited during start-up. Ansible's output does not show why; the server's own log does. The usual reasons
  are a data folder that is not initialised or has the wrong owner, a line in postgresql.conf or pg_hba.conf that this
  version refuses, and another instance on the same port.
fix:
  - do: 'Read the FATAL line, here or in the data folder''s `log`:'
    run: sudo journalctl -u 'postgresql*' -n 30; sudo tail -n 30 /var/log/postgresql/*.log
  - do: 'On Red Hat, if the data folder is empty, initialise it:'
    run: sudo postgresql-setup --initdb
  - do: >-
      Remove settings that this version dropped, install each library in `shared_preload_libraries`,
      and give the data folder to `postgres` with mode 0700.
  - do: For "Address already in use", stop the other instance and wait for it, or give this one another `port`.
causes:
  - when: {pattern: 'could not (?:map anonymous|create) shared memory'}
    confidence: medium
    title: PostgreSQL's settings need more memory than the host has
    cause: PostgreSQL could not start, because its settings ask for more shared memory than %{host} can give.
    fix:
      - do: >-
          Lower `shared_buffers` or `max_connections`, also where a restore or Patroni has brought them from a larger server.
          With `huge_pages = on`, reserve enough pages.
  - when: {pattern: '\b(?:FATAL|PANIC): (?P<reason>[a-z].{0,200})'}
    confidence: medium
    cause: PostgreSQL exited during start-up with "%{reason}".
    fix:
      - do: Mend what that names, and start it again. The LOG, DETAIL and HINT lines around it say more.
references:
  - https://github.com/ansible-collections/community.postgresql/blob/4.2.0/plugins/modules/postgresql_set.py
examples:
  - recorded: ansible-core 2.14.18, PostgreSQL 15.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": ["/usr/lib/postgresql/15/bin/pg_ctl", "start", "-w", "-D", "/var/lib/postgresql/15/main", "-l", "/tmp/pg.log"], "msg": "non-zero return code", "rc": 1, "stderr": "pg_ctl: another server might be running; trying to start server anyway\npg_ctl: could not start server\nExamine the log output.", "stdout": "waiting for server to start.... stopped waiting"}
  - recorded: PostgreSQL 15.18
    log: |
      fatal: [host1]: FAILED! => {"msg": "waiting for server to start.... stopped waiting\npg_ctl: could not start server\nExamine the log output."}
  - source: ansible-core 2.20.3, lib/ansible/modules/systemd_service.py, with the message of systemd 252
    log: |
      fatal: [host1]: FAILED! => {"msg": "Unable to start service postgresql: Job for postgresql.service failed because the control process exited with error code.\nSee \"systemctl status postgresql.service\" and \"journalctl -xeu postgresql.service\" for details."}
  - reported: https://github.com/vitabaks/postgresql_cluster/commit/476df01601be2647b97f8cea9c97d9aeda7296d3
    log: |
      fatal: [host1]: FAILED! => {"msg": "non-zero return code", "rc": 1, "stderr": "2023-04-24 20:17:16 MSK [24711-3]  FATAL:  could not map anonymous shared memory: Cannot allocate memory\npg_ctl: could not start server\nExamine the log output."}
  - source: postgresql-common 248, pg_ctlcluster
    log: |
      fatal: [host1]: FAILED! => {"cmd": "pg_ctlcluster 15 main start", "rc": 1, "stderr": "Error: /usr/lib/postgresql/15/bin/pg_ctl /usr/lib/postgresql/15/bin/pg_ctl start -D /var/lib/postgresql/15/main exited with status 1:\nFATAL:  configuration file \"/etc/postgresql/15/main/postgresql.conf\" contains errors", "msg": "non-zero return code"}
near_misses:
  - like: mysql-service-failed
