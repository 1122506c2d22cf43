schema: 1
id: postgresql-role-missing
title: The PostgreSQL role does not exist
confidence: high
modules: [postgresql_db, postgresql_privs, postgresql_membership, postgresql_owner]
match:
  pattern:
    - 'role \\*"(?P<name>[^"\\]+)\\*" does not exist'
    - '^(?:.*failed: )?Role ''(?P<name>[^'']+)'' does not exist$'
values:
  login: {pattern: '(FATAL): role'}
  dropping: {jq: '[.cmd, .stderr] | tostring | match("dropuser|drop (role|user)"; "i") | .string'}
missing: {name: name}
cause: >-
  This PostgreSQL cluster has no role `%{name}`. %{?login:The task tried to log in as it: psql takes
  the system user's name unless told otherwise, and the superuser may have been given another name
  at initdb.}%{!login:It is named as an owner or grantee before anything has created it.}
fix:
  - do: >-
      If the task is there to drop it, use `dropuser --if-exists` or `DROP ROLE IF EXISTS`.
    if: dropping
  - do: >-
      %{?login:Log in as a role that exists (`become_user: postgres`, `login_user` or `psql -U`), or
      create this one:}%{!login:Create the role before this task:}
    yaml: |
      - community.postgresql.postgresql_user:
          name: %{name}
        become: true
        become_user: postgres
  - do: To restore a dump without its owners, use `pg_restore --no-owner --no-privileges`.
causes:
  - when: {value: {name: '^postgres$', login: .}}
    confidence: medium
    cause: >-
      The task logged in as `postgres`, and this cluster has no such role. Its superuser was given another name at initdb, as
      with Homebrew, Patroni's settings or a container's `POSTGRES_USER`.
    fix:
      - do: Log in as that superuser, with `login_user` or `psql -U`.
probes:
  - ask: value-source
references:
  - https://github.com/ansible-collections/community.postgresql/blob/4.2.0/plugins/modules/postgresql_privs.py
examples:
  - recorded: ansible-core 2.14.18, PostgreSQL 15.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": ["psql", "-c", "select 1"], "msg": "non-zero return code", "rc": 2, "stderr": "psql: error: connection to server on socket \"/var/run/postgresql/.s.PGSQL.5432\" failed: FATAL:  role \"root\" does not exist", "stdout": ""}
  - recorded: ansible-core 2.14.18, PostgreSQL 15.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "Role 'deploy' does not exist"}
  - reported: https://github.com/autobase-tech/autobase/issues/168
    log: |
      fatal: [host1]: FAILED! => {"changed": false, "msg": "unable to connect to database: connection to server on socket \"/var/run/postgresql/.s.PGSQL.5432\" failed: FATAL:  role \"postgres\" does not exist\n"}
near_misses:
  - like: postgresql-database-missing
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
              owner: deploy
            become: true
            become_user: postgres
  fixed:
    playbook: |
      - hosts: localhost
        gather_facts: false
        vars:
          ansible_python_interpreter: /usr/bin/python3
        tasks:
          - community.postgresql.postgresql_user:
              name: deploy
            become: true
            become_user: postgres
          - community.postgresql.postgresql_db:
              name: app
              owner: deploy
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
      An exception occurred during task execution. To see the full traceback, use -vvv. The error was: psycopg2.errors.UndefinedObject: role "deploy" does not exist
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "Database query failed: role \"deploy\" does not exist\n"}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
  - recorded: ansible-core 2.20.3
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [community.postgresql.postgresql_db] **************************************
      [ERROR]: Task failed: Module failed: Database query failed: role "deploy" does not exist

      Origin: /home/ci/project/site.yml:6:7

      4     ansible_python_interpreter: /usr/bin/python3
      5   tasks:
      6     - community.postgresql.postgresql_db:
              ^ column 7

      fatal: [localhost]: FAILED! => {"changed": false, "msg": "Database query failed: role \"deploy\" does not exist\n"}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
