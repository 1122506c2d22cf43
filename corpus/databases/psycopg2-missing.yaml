schema: 1
id: psycopg2-missing
title: The target's Python has no PostgreSQL driver
confidence: high
modules: [postgresql_db, postgresql_user, postgresql_privs, postgresql_query, postgresql_ext]
match:
  pattern:
    - 'Failed to import the required Python library \(psycopg2?\)'
    - 'the python psycopg2 module is required'
    - 'Python module [\\"'']*psycopg2[\\"'']* must be installed'
values:
  python: {pattern: 'on \S+ Python (/\S*[^\s.])'}
cause: >-
  The Python that runs the postgresql modules on %{host}%{?python:, %{python},} has no psycopg2 that it can import.
  The distribution's package serves only the system's default Python, and a copy on the controller or in one user's home
  does not count.
fix:
  - do: >-
      Set `ansible_python_interpreter: /usr/bin/python3`, and install the driver for it before the first postgresql
      task:
    yaml: |
      - ansible.builtin.package:
          name: python3-psycopg2
        become: true
  - do: 'Or install it, as root, for the interpreter in use:'
    run: '%{python|python3} -m pip install psycopg2-binary'
  - do: 'If it is installed already, see why it does not load, as when pip''s and the distribution''s copies conflict:'
    run: sudo -u postgres %{python|python3} -c 'import psycopg2'
causes:
  - when: {value: {python: '^/(?:usr/)?bin/python(?:2[\d.]*)?$'}}
    confidence: medium
    cause: >-
      The postgresql module ran with %{python} on %{host}, which is usually Python 2, and cannot import psycopg2 there.
      `python3-psycopg2` alone does not help.
    fix:
      - do: 'Install `python3-psycopg2` on that host, and have Ansible use Python 3:'
        yaml: |
          ansible_python_interpreter: /usr/bin/python3
      - do: To stay on Python 2, install `python-psycopg2`.
  - when: {value: {python: 'env[^/]*/|^/(?:usr/local|opt|home|Users)/'}}
    cause: >-
      The postgresql module ran with %{python} on %{host}, and cannot import psycopg2 there. That Python does not see the
      distribution's `python3-psycopg2`.
    fix:
      - do: 'Install it for that interpreter:'
        run: '%{python} -m pip install psycopg2-binary'
      - do: 'Or install `python3-psycopg2`, and set `ansible_python_interpreter: /usr/bin/python3`.'
references:
  - https://github.com/ansible-collections/community.postgresql/blob/4.2.0/plugins/module_utils/postgres.py
examples:
  - reported: https://github.com/geerlingguy/ansible-role-postgresql/issues/166
    log: |
      Failed to import the required Python library (psycopg2) on db1's Python /usr/bin/python. Please read module documentation and install in the appropriate location.
  - source: ansible-modules-core at 00911a75ad, database/postgresql/postgresql_db.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "the python psycopg2 module is required"}
  - source: ansible 2.4.6, lib/ansible/modules/database/postgresql/postgresql_privs.py
    log: |
      fatal: [host1]: FAILED! => {"changed": false, "msg": "Python module \"psycopg2\" must be installed."}
  - reported: https://github.com/geerlingguy/ansible-role-postgresql/issues/166
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Failed to import the required Python library (psycopg2) on db1's Python /usr/bin/python. Please read module documentation and install in the appropriate location."}
  - source: community.postgresql 4.2.0, plugins/module_utils/postgres.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "Failed to import the required Python library (psycopg2) on host1's Python /opt/venv/bin/python3."}
near_misses:
  - like: mysql-driver-missing
  - like: pymongo-missing-or-mismatched
proof:
  setup: |
    start-postgres
    mkdir -p /srv/build/python3-psycopg2/usr/lib/python3/dist-packages
    mv /usr/lib/python3/dist-packages/psycopg2 "$_"
    make-apt-repo python3-psycopg2=1.0
  broken:
    playbook: |
      - hosts: localhost
        gather_facts: false
        vars:
          ansible_python_interpreter: /usr/bin/python3
          ansible_pipelining: true
        tasks:
          - community.postgresql.postgresql_ping:
            become: true
            become_user: postgres
  fixed:
    playbook: |
      - hosts: localhost
        gather_facts: false
        vars:
          ansible_python_interpreter: /usr/bin/python3
          ansible_pipelining: true
        tasks:
          - ansible.builtin.package:
              name: python3-psycopg2
            become: true
          - community.postgresql.postgresql_ping:
            become: true
            become_user: postgres
proof_runs:
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that
      the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [community.postgresql.postgresql_ping] ************************************
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "Failed to import the required Python library (psycopg2) on runner's Python /usr/bin/python3. Please read the module documentation and install it in the appropriate location. If the required library is installed, but Ansible is using the wrong Python interpreter, please consult the documentation on ansible_python_interpreter"}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
  - recorded: ansible-core 2.20.3
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [community.postgresql.postgresql_ping] ************************************
      [ERROR]: Task failed: Module failed: Failed to import the required Python library (psycopg2) on runner's Python /usr/bin/python3. Please read the module documentation and install it in the appropriate location. If the required library is installed, but Ansible is using the wrong Python interpreter, please consult the documentation on ansible_python_interpreter
      Origin: /home/ci/project/site.yml:7:7

      5     ansible_pipelining: true
      6   tasks:
      7     - community.postgresql.postgresql_ping:
              ^ column 7

      fatal: [localhost]: FAILED! => {"changed": false, "msg": "Failed to import the required Python library (psycopg2) on runner's Python /usr/bin/python3. Please read the module documentation and install it in the appropriate location. If the required library is installed, but Ansible is using the wrong Python interpreter, please consult the documentation on ansible_python_interpreter"}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
