schema: 1
id: postgresql-peer-auth-failed
title: PostgreSQL wants the system user to match the database user
confidence: high
modules: [postgresql_db, postgresql_user, postgresql_privs, postgresql_query]
match:
  pattern:
    - '(?P<method>Peer|Ident) authentication failed for user [\\"'']*(?P<user>[^\\"''\s]+)'
    - '(?P<method>Peer|Ident)-Authentifizierung für Benutzer .(?P<user>[\w-]+)'
    - 'autentificación (?P<method>Peer|Ident) falló para el usuario .(?P<user>[\w-]+)'
cause: >-
  pg_hba.conf uses %{method} authentication for this connection, which ignores passwords and admits `%{user}`
  only from the system account of the same name. Most often the task ran as another system user; over TCP,
  `ident` also fails for want of an ident server.
fix:
  - do: >-
      Run the task as that system user, with no `login_host`; `become_user` does nothing without
      `become`:
    yaml: |
      become: true
      become_user: %{user}
  - do: >-
      To use a password, set `login_host: 127.0.0.1` and `login_password`, and make the matching
      `host` line in pg_hba.conf say `scram-sha-256`.
causes:
  - when: {value: {user: .}}
    unless: {value: {user: '^postgres$'}}
    cause: >-
      pg_hba.conf uses %{method} authentication for this connection, which ignores passwords and admits `%{user}` only from a
      system account of the same name.
    fix:
      - do: >-
          Log in with a password: connect to 127.0.0.1 (`login_host`), make the first matching `host` line in pg_hba.conf say
          `scram-sha-256` or `md5`, and reload PostgreSQL.
      - do: 'For an administrative task, drop `login_user` and use `become: true` with `become_user: postgres`.'
references:
  - https://github.com/ansible-collections/community.postgresql/blob/4.2.0/plugins/doc_fragments/postgres.py
examples:
  - recorded: ansible-core 2.14.18, PostgreSQL 15.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": ["psql", "-U", "postgres", "-c", "select 1"], "msg": "non-zero return code", "rc": 2, "stderr": "psql: error: connection to server on socket \"/var/run/postgresql/.s.PGSQL.5432\" failed: FATAL:  Peer authentication failed for user \"postgres\"", "stdout": ""}
  - source: PostgreSQL 15.18, locale/de/LC_MESSAGES/postgres-15.mo
    log: |
      fatal: [host1]: FAILED! => {"changed": false, "msg": "unable to connect to database: FATAL:  Peer-Authentifizierung für Benutzer »postgres« fehlgeschlagen"}
  - source: PostgreSQL 15.18, locale/es/LC_MESSAGES/postgres-15.mo
    log: |
      fatal: [host1]: FAILED! => {"changed": false, "msg": "unable to connect to database: FATAL:  la autentificación Peer falló para el usuario «postgres»"}
  - source: community.postgresql 4.2.0, plugins/module_utils/postgres.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "unable to connect to database: FATAL:  Peer authentication failed for user \"app\""}
near_misses:
  - like: postgresql-password-rejected
proof:
  setup: start-postgres
  broken:
    playbook: |
      - hosts: localhost
        gather_facts: false
        vars:
          ansible_python_interpreter: /usr/bin/python3
        tasks:
          - community.postgresql.postgresql_db:
              name: app
  fixed:
    playbook: |
      - hosts: localhost
        gather_facts: false
        vars:
          ansible_python_interpreter: /usr/bin/python3
        tasks:
          - community.postgresql.postgresql_db:
              name: app
            become: true
            become_user: postgres
proof_runs:
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that
      the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [community.postgresql.postgresql_db] **************************************
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "unable to connect to database: connection to server on socket \"/var/run/postgresql/.s.PGSQL.5432\" failed: FATAL:  Peer authentication failed for user \"postgres\"\n"}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
  - recorded: ansible-core 2.20.3
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [community.postgresql.postgresql_db] **************************************
      [ERROR]: Task failed: Module failed: unable to connect to database: connection to server on socket "/var/run/postgresql/.s.PGSQL.5432" failed: FATAL:  Peer authentication failed for user "postgres"

      Origin: /home/ci/project/site.yml:6:7

      4     ansible_python_interpreter: /usr/bin/python3
      5   tasks:
      6     - community.postgresql.postgresql_db:
              ^ column 7

      fatal: [localhost]: FAILED! => {"changed": false, "msg": "unable to connect to database: connection to server on socket \"/var/run/postgresql/.s.PGSQL.5432\" failed: FATAL:  Peer authentication failed for user \"postgres\"\n"}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
