schema: 1
id: mysql-driver-missing
title: The target's Python has no MySQL driver
confidence: high
modules: [mysql_db, mysql_user, mysql_query, mysql_replication, mysql_variables, mysql_info]
match:
  pattern:
    - 'A MySQL module is required'
    - 'MySQL-python (?:\(Python 2\.X\) )?module is required'
    - 'python mysqldb module is required'
    - 'Failed to import the required Python library \((?:PyMySQL|MySQLdb|mysqlclient)'
cause: >-
  PyMySQL is not installed for the Python that Ansible uses on %{host}, and the mysql modules need it there. A copy on
  the controller, or for another Python on that host, does not count.
fix:
  - do: >-
      Set `ansible_python_interpreter: /usr/bin/python3`, and install the driver for it before the first mysql task
      (`python3-PyMySQL` on Red Hat and SUSE):
    yaml: |
      - ansible.builtin.package:
          name: python3-pymysql
        become: true
  - do: >-
      For a virtualenv, or a task delegated to localhost, run `python -m pip install PyMySQL` with
      that interpreter.
causes:
  - when: {pattern: 'The MySQL-python module is required|python mysqldb module is required'}
    cause: >-
      The Python that Ansible uses on %{host} has no MySQLdb (MySQL-python). These words come from the mysql
      modules of early Ansible 2.7 and older, which cannot use PyMySQL.
    fix:
      - do: >-
          Install `python-mysqldb` on that host first (`MySQL-python` on Red Hat, `python3-mysqldb` if Ansible uses
          Python 3 there).
      - do: Or upgrade Ansible, and install PyMySQL.
  # A published database role installs the driver itself.
  - when:
      - task: '^[\w-]+\.[\w.-]*(?:mysql|mariadb|percona)[\w.-]* : '
      - earlier: 'pymysql|mysqldb|(?:mysql|mariadb).*python|python.*(?:mysql|mariadb)'
    confidence: medium
    cause: >-
      The module cannot import a MySQL driver on %{host}, though the role or play should have installed one. Most likely Ansible
      runs modules there with another Python than the driver is for: Python 2, or a newer Python 3 than the system's.
    fix:
      - do: 'Use the system''s Python 3, and make sure that the package installed is `python3-pymysql`:'
        yaml: |
          ansible_python_interpreter: /usr/bin/python3
      - do: Or install PyMySQL with pip for the interpreter that `-vvv` shows.
references:
  - https://github.com/ansible-collections/community.mysql/blob/4.1.0/plugins/module_utils/mysql.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "A MySQL module is required: for Python 2.7 either PyMySQL, or MySQL-python, or for Python 3.X mysqlclient or PyMySQL. Consider setting ansible_python_interpreter to use the intended Python version."}
  - reported: https://github.com/BiBiServ/bibigrid/issues/203
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "The PyMySQL (Python 2.7 and Python 3.X) or MySQL-python (Python 2.X) module is required."}
  - source: ansible-modules-core at 00911a75ad, database/mysql/mysql_db.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "the python mysqldb module is required"}
  - source: community.proxysql, as in Ansible 7, plugins/module_utils/mysql.py
    log: |
      fatal: [host1]: FAILED! => {"changed": false, "msg": "Failed to import the required Python library (pymysql or MySQLdb) on host1's Python /usr/bin/python3."}
  - reported: https://github.com/geerlingguy/ansible-role-mysql/issues/438
    log: |
      TASK [geerlingguy.mysql : Remove MySQL test database.] ***
      fatal: [host1]: FAILED! => {"msg": "The PyMySQL (Python 2.7 and Python 3.X) or MySQL-python (Python 2.X) module is required."}
  - source: ansible 2.8.0, lib/ansible/module_utils/mysql.py
    log: |
      TASK [Install PyMySQL] ***
      ok: [host1]

      TASK [Create the database] ***
      fatal: [host1]: FAILED! => {"msg": "The PyMySQL (Python 2.7 and Python 3.X) or MySQL-python (Python 2.X) module is required."}
  - reported: https://github.com/pluhin/sa.it-academy.by/pull/247
    log: |
      TASK [redmine : mysql_db] ***
      fatal: [host1]: FAILED! => {"msg": "The MySQL-python module is required."}
near_misses:
  - like: psycopg2-missing
