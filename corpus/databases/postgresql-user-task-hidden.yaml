schema: 1
id: postgresql-user-task-hidden
title: A PostgreSQL user task failed, and no_log hides why
confidence: medium
match:
  task: 'postgres.*\b(?:users?|roles?)\b'
  jq: 'has("censored")'
unless:
  # The exception was printed despite no_log.
  - pattern: '^exception: [\w.]+: '
cause: >-
  The task hides its error because it handles passwords, so the log cannot tell the cause. As a role's first task to
  use the database, it usually fails because the server is not running, psycopg2 is missing for the Python that Ansible
  uses, or `acl` is missing, which `become_user: postgres` needs.
fix:
  - do: >-
      Show the error for one private run: `postgres_users_no_log: false` in geerlingguy.postgresql,
      or `no_log: false` on the task.
  - do: 'Check that the server answers, and read its log if it does not:'
    run: sudo -u postgres psql -c 'SELECT 1'
  - do: 'Install the two packages on the host, and set `ansible_python_interpreter: /usr/bin/python3`:'
    yaml: |
      - ansible.builtin.package:
          name: [python3-psycopg2, acl]
        become: true
references:
  - https://github.com/ANXS/postgresql/issues/458
  - https://github.com/ANXS/postgresql/issues/234
  - https://github.com/geerlingguy/ansible-role-postgresql/issues/64
examples:
  - reported: https://github.com/geerlingguy/ansible-role-postgresql/issues/64
    log: |
      TASK [geerlingguy.postgresql : Ensure PostgreSQL users are present.] ***
      fatal: [node1]: FAILED! => {"censored": "the output has been hidden due to the fact that 'no_log: true' was specified for this result", "changed": false}
near_misses:
  - like: postgresql-already-initialised
  - source: ansible-core 2.14.18, lib/ansible/plugins/callback/__init__.py
    log: |
      TASK [postgresql : Ensure PostgreSQL users are present.] ***
      An exception occurred during task execution. To see the full traceback, use -vvv. The error was: ModuleNotFoundError: No module named 'psycopg2'
      fatal: [host1]: FAILED! => {"censored": "the output has been hidden due to the fact that 'no_log: true' was specified for this result", "changed": false}
