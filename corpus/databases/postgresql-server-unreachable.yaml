schema: 1
id: postgresql-server-unreachable
title: No PostgreSQL server answers at that socket or address
confidence: medium
retryable: true
modules: [postgresql_db, postgresql_user, postgresql_query]
match:
  pattern:
    - 'Is the server running (?:locally|on (?:that )?host)'
    - 'could not connect to server: (?:Connection|No such file|No route|Operation timed)'
    - 'connection to server (?:at|on socket) .{1,120} failed: (?:Connection refused|No such file|Connection timed out|No route|timeout expired)'
    - 'could not translate host name [\\"'']*[^\\"''\s]+[\\"'']* to address'
    - 'pg_ctl: no server running'
values:
  address: {pattern: '(?:socket|server at|running on host|host name) \\*"([^"\\]+)'}
cause: >-
  No PostgreSQL server could be reached at %{address|the address given}. Most often it is not running, because it was
  not started yet or failed as it started. Otherwise it uses another port (a second Debian cluster gets 5433), or
  listens only on localhost.
fix:
  - do: >-
      Start it before this task; on Debian `postgresql.service` reports success even when the
      cluster did not start:
    run: pg_lsclusters; sudo pg_ctlcluster VERSION main start
  - do: >-
      If it will not start, read the last lines in `/var/log/postgresql/`. On Red Hat, run
      `postgresql-setup --initdb` first.
  - do: >-
      If it runs, match `login_port` and `login_unix_socket` to it. Remote clients need a resolvable
      `login_host`, `listen_addresses` and an open port.
causes:
  - when: {text: could not translate host name, command: '\b(?:docker|podman) run .*--net(?:work)?[ =]'}
    confidence: medium
    retryable: false
    cause: >-
      The database's name%{?address:, `%{address}`,} does not resolve on the container network. Most likely its container is not running,
      since only a running one has a name there; otherwise it is on another network.
    fix:
      - do: 'See whether it has exited, read its log, and start it:'
        run: docker ps -a --filter name=%{address|CONTAINER}
  - when: {text: could not translate host name}
    retryable: false
    cause: The database's host name%{?address:, `%{address}`,} does not resolve on %{host}.
    fix:
      - do: Correct `login_host` or the application's setting, or add the name to DNS. A container's name resolves only on its own network.
  - when: {pattern: '(?:failed|to server): (?:No route to host|(?:Connection|Operation) timed out|timeout expired|Network is unreachable)', value: {address: '^[^/]'}}
    confidence: medium
    cause: >-
      %{host} cannot reach %{address} at all, so PostgreSQL's own settings are not the cause. That machine is
      down or no longer has the address, or a firewall blocks the port.
    fix:
      - do: >-
          Check that `login_host` or the application's setting names the present database server and that it is up; if so, open the
          port to %{host} in its firewall or security group.
  - when: {value: {address: '^[^/]'}}
    unless: {value: {address: '^(?:localhost|127\.|::1|0\.0\.0\.0)'}}
    confidence: medium
    cause: >-
      %{host} cannot connect to PostgreSQL at %{address}. The server is down, or takes no connections from other machines: by default it
      listens only on localhost.
    fix:
      - do: On that server, add this address to `listen_addresses`, restart PostgreSQL before this task, and open its port in the firewall.
      - do: 'Check `login_host` and `login_port` against what listens there:'
        run: sudo ss -ltnp | grep postgres
  - when: {text: 'pg_ctl: no server running'}
    confidence: medium
    retryable: false
    cause: No PostgreSQL server runs from the data directory that `pg_ctl` was given on %{host}. It is stopped, or runs from another directory.
    fix:
      - do: 'Start it before this task, or correct the data directory in the role''s variables. To see what runs:'
        run: pgrep -a 'postgres|postmaster'
      - do: If the task only asks for the state, accept exit code 3 in `failed_when`.
references:
  - https://github.com/ansible-collections/community.postgresql/blob/4.2.0/plugins/module_utils/postgres.py
examples:
  - reported: https://github.com/spantaleev/matrix-docker-ansible-deploy/issues/913
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": ["/usr/bin/env", "docker", "run", "--rm", "--network", "matrix", "--entrypoint=/bin/sh", "docker.io/postgres:13.2-alpine", "-c", "psql -h matrix-postgres"], "msg": "non-zero return code", "rc": 2, "stderr": "psql: error: could not translate host name \"matrix-postgres\" to address: Name does not resolve"}
  - recorded: ansible-core 2.14.18, PostgreSQL 15.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "unable to connect to database: connection to server at \"127.0.0.1\", port 5432 failed: Connection refused\n\tIs the server running on that host and accepting TCP/IP connections?\n"}
  - recorded: ansible-core 2.14.18, PostgreSQL 15.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "unable to connect to database: connection to server on socket \"/var/run/postgresql/.s.PGSQL.5432\" failed: No such file or directory\n\tIs the server running locally and accepting connections on that socket?\n"}
  - reported: https://github.com/autobase-tech/autobase/issues/594
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "non-zero return code", "cmd": ["/usr/pgsql-std-16/bin/pg_ctl", "status", "-D", "/var/lib/pgpro/std-16/data"], "rc": 3, "stderr": "", "stdout": "pg_ctl: no server running"}
  - reported: https://github.com/ANXS/postgresql/issues/445
    log: |
      psql: could not connect to server: No such file or directory
              Is the server running locally and accepting
              connections on Unix domain socket "/var/run/postgresql/.s.PGSQL.5432"?
  - source: PostgreSQL 15.18, the messages in libpq
    log: |
      fatal: [host1]: FAILED! => {"msg": "unable to connect to database: could not translate host name \"db1\" to address: Name or service not known"}
  - source: PostgreSQL 15.18, the messages in libpq
    log: |
      fatal: [host1]: FAILED! => {"msg": "unable to connect to database: connection to server at \"192.0.2.10\", port 5432 failed: Connection refused"}
  - source: PostgreSQL 15, libpq, through community.postgresql 4.2.0
    log: |
      fatal: [host1]: FAILED! => {"changed": false, "msg": "unable to connect to database: connection to server at \"192.0.2.5\", port 5432 failed: No route to host\n\tIs the server running on that host and accepting TCP/IP connections?\n"}
near_misses:
  - like: postgresql-password-rejected
