schema: 1
id: postgresql-password-rejected
title: PostgreSQL got a wrong password, or none
confidence: medium
modules: [postgresql_db, postgresql_user, postgresql_query]
match:
  pattern:
    - 'password authentication failed for user [\\"'']*(?P<user>[^\\"''\s]+)'
    - 'fe_sendauth: no password supplied'
cause: >-
  %{?user:PostgreSQL rejected the password for `%{user}`, most often because it is wrong; a role that does not
  exist gets the same answer}%{!user:pg_hba.conf asks for a password on this connection and the task sent none}.
  A new `postgres` role has no password. A container keeps the one from its volume's first start, whatever
  `POSTGRES_PASSWORD` says now.
fix:
  - do: 'On the database host, drop `login_host` and use the socket, which needs no password:'
    yaml: |
      become: true
      become_user: postgres
  - do: >-
      Over TCP, pass `login_user` and `login_password` (`PGPASSWORD` for psql). postgresql_user's
      `password` is the one to set, not the one to log in with.
  - do: >-
      The server's log gives the exact reason in a DETAIL line, such as an md5 password under a
      scram-sha-256 rule.
causes:
  - when: {value: {user: .}}
    unless: {value: {user: '^postgres$'}}
    confidence: medium
    cause: >-
      PostgreSQL rejected the password for `%{user}`. The role has another password than this task sends, as after the variable was
      changed, or has not been created yet.
    fix:
      - do: Create the role or set its password with `postgresql_user` before this task, from the same variable that the client uses.
      - do: A container keeps the password from its volume's first start, whatever `POSTGRES_PASSWORD` says now; change it with `ALTER ROLE`.
      - do: The server's log gives the exact reason in a DETAIL line, such as an md5 password under a scram-sha-256 rule.
references:
  - https://github.com/ansible-collections/community.postgresql/blob/4.2.0/plugins/doc_fragments/postgres.py
examples:
  - recorded: ansible-core 2.14.18, PostgreSQL 15.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "unable to connect to database: connection to server at \"127.0.0.1\", port 5432 failed: FATAL:  password authentication failed for user \"app\"\nconnection to server at \"127.0.0.1\", port 5432 failed: FATAL:  password authentication failed for user \"app\"\n"}
  - recorded: ansible-core 2.14.18, PostgreSQL 15.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "unable to connect to database: connection to server at \"127.0.0.1\", port 5432 failed: fe_sendauth: no password supplied\n"}
  - source: community.postgresql 4.2.0, plugins/module_utils/postgres.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "unable to connect to database: FATAL:  password authentication failed for user \"postgres\""}
near_misses:
  - like: postgresql-no-hba-entry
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
              login_host: 127.0.0.1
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
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "unable to connect to database: connection to server at \"127.0.0.1\", port 5432 failed: fe_sendauth: no password supplied\n"}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
  - recorded: ansible-core 2.20.3
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [community.postgresql.postgresql_db] **************************************
      [ERROR]: Task failed: Module failed: unable to connect to database: connection to server at "127.0.0.1", port 5432 failed: fe_sendauth: no password supplied

      Origin: /home/ci/project/site.yml:6:7

      4     ansible_python_interpreter: /usr/bin/python3
      5   tasks:
      6     - community.postgresql.postgresql_db:
              ^ column 7

      fatal: [localhost]: FAILED! => {"changed": false, "msg": "unable to connect to database: connection to server at \"127.0.0.1\", port 5432 failed: fe_sendauth: no password supplied\n"}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
