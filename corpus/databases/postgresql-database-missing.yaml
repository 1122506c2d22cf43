schema: 1
id: postgresql-database-missing
title: The PostgreSQL database does not exist
confidence: medium
modules: [postgresql_user, postgresql_ext, postgresql_privs, postgresql_query]
match:
  pattern: 'database \\*"(?P<name>[^"\\]+)\\*" does not exist'
values:
  dropping: {jq: '[.cmd, .stderr] | tostring | match("dropdb|drop database"; "i") | .string'}
missing: {name: name}
cause: This cluster has no database `%{name}`. Most often the task that creates it comes later or was skipped; a client that is given no database asks for one with the user's name.
fix:
  - do: >-
      If the task is there to drop it, use `dropdb --if-exists` or `DROP DATABASE IF EXISTS`.
    if: dropping
  - do: 'Create it before this task:'
    yaml: |
      - community.postgresql.postgresql_db:
          name: %{name}
        become: true
        become_user: postgres
  - do: >-
      If the task needs no particular database, connect to one that exists: `login_db: postgres`, or
      `psql -d postgres`.
causes:
  - when: {value: {name: '^(?:root|ubuntu|vagrant|ansible|ec2-user)$'}}
    confidence: medium
    cause: >-
      This cluster has no database `%{name}`. That is a user's name, so most likely the task named no database and the client
      fell back to it, or the two options were mixed up.
    fix:
      - do: 'Connect to a database that exists: `login_db: postgres` (`db` in older releases), or `psql -d postgres`.'
probes:
  - ask: value-source
references:
  - https://github.com/ansible-collections/community.postgresql/blob/4.2.0/plugins/module_utils/postgres.py
examples:
  - recorded: ansible-core 2.14.18, PostgreSQL 15.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "unable to connect to database: connection to server on socket \"/var/run/postgresql/.s.PGSQL.5432\" failed: FATAL:  database \"app\" does not exist\n"}
  - reported: https://github.com/geerlingguy/ansible-role-postgresql/issues/138
    log: |
      fatal: [host1]: FAILED! => {"changed": false, "msg": "unable to connect to database: FATAL:  database \"root\" does not exist\n"}
near_misses:
  - like: postgresql-role-missing
proof:
  setup: start-postgres
  broken:
    playbook: |
      - hosts: localhost
        gather_facts: false
        vars:
          ansible_python_interpreter: /usr/bin/python3
        tasks:
          - community.postgresql.postgresql_ext:
              name: hstore
              login_db: app
            become: true
            become_user: postgres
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
          - community.postgresql.postgresql_ext:
              name: hstore
              login_db: app
            become: true
            become_user: postgres
proof_runs:
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that
      the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [community.postgresql.postgresql_ext] *************************************
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "unable to connect to database: connection to server on socket \"/var/run/postgresql/.s.PGSQL.5432\" failed: FATAL:  database \"app\" does not exist\n"}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
  - recorded: ansible-core 2.20.3
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [community.postgresql.postgresql_ext] *************************************
      [ERROR]: Task failed: Module failed: unable to connect to database: connection to server on socket "/var/run/postgresql/.s.PGSQL.5432" failed: FATAL:  database "app" does not exist

      Origin: /home/ci/project/site.yml:6:7

      4     ansible_python_interpreter: /usr/bin/python3
      5   tasks:
      6     - community.postgresql.postgresql_ext:
              ^ column 7

      fatal: [localhost]: FAILED! => {"changed": false, "msg": "unable to connect to database: connection to server on socket \"/var/run/postgresql/.s.PGSQL.5432\" failed: FATAL:  database \"app\" does not exist\n"}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
