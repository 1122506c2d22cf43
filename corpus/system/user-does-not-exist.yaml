schema: 1
id: user-does-not-exist
title: The task refers to a user that the host does not have
confidence: medium
modules: [authorized_key, cron, getent]
match:
  pattern:
    - 'Failed to lookup user (?P<user>[^\n:]*):'
    - 'getpwnam\(\): name not found: ''?(?P<user>[\w.@-]*)'
    - 'crontab: user [`''](?P<user>[^'']*)'' unknown'
    - 'Either user must exist or you must provide full path to key file in check mode'
    - 'One or more supplied key could not be found in the database'
    - '\bid: [''‘]?(?P<user>[\w.-]+)[''’]?: no such user'
    - '\b(?:su|runuser): user (?P<user>\S+) does not exist'
    - 'chpasswd: line \d+: user ''(?P<user>[^'']+)'' does not exist'
    - '\b(?:g?passwd|chage|chsh|chfn): user ''(?P<user>[^'']+)'' does not exist'
    - 'sudo: unknown user:? (?P<user>[\w.-]+)'
    - 'Failed to look up user (?P<user>[\w.-]+): No such process'
unless:
  # There `become` ran sudo, and its user has an entry of its own.
  - {text: 'sudo: unknown user', jq: 'has("cmd") | not'}
values:
  package:
    of: user
    table: {postgres: the PostgreSQL server, mysql: the MySQL or MariaDB server, www-data: Debian's web servers, apache: Red Hat's httpd, nginx: nginx, redis: Redis, mongod: MongoDB, mongodb: MongoDB, rabbitmq: RabbitMQ, jenkins: Jenkins, elasticsearch: Elasticsearch, grafana: Grafana, zabbix: Zabbix, gitlab-runner: GitLab Runner, tomcat: Tomcat, ceph: Ceph}
missing: {user: user}
cause: >-
  %{?user:There is no user `%{user}`}%{!user:The user, or the entry that `getent` looked for, does not exist} on
  %{host}. Most often no earlier task creates it. In a `--check` run on a new host, the task that would has
  changed nothing.
fix:
  - do: 'Create it before this task:'
    yaml: |
      - ansible.builtin.user:
          name: %{user|NAME}
  - do: 'In check mode, skip the task with `when: not ansible_check_mode`.'
  - do: 'To let `getent` test for an entry, set `fail_key: false`.'
    when: {text: One or more supplied key}
causes:
  - when: {text: One or more supplied key, task: '(?:\b|_)(?:group|gid)s?\b'}
    confidence: medium
    title: getent found no such group
    cause: >-
      The group that `getent` looked for does not exist on %{host} yet. The package or task that creates it has not run,
      as always in a `--check` run on a new host.
    fix:
      - do: Run once without `--check`, or move the task after the one that creates the group.
      - do: 'If the group may be absent, tell `getent`:'
        yaml: |
          fail_key: false
  - when: {text: provide full path to key file in check mode}
    title: A check run has not created the user
    cause: This is a `--check` run, so the task that creates the user on %{host} has changed nothing, and `authorized_key` cannot find its home.
    fix:
      - do: 'Run once without `--check`, or give this task:'
        yaml: |
          ignore_errors: "{{ ansible_check_mode }}"
  - when: {value: {user: '^(?:pi|ubuntu|vagrant|ec2-user|centos|debian|example|username|your_?user(?:name)?)$'}}
    confidence: medium
    title: The user is a default that this host does not have
    cause: '%{host} has no user `%{user}`. That is an image''s default account or a sample name, so most likely the role''s user variable was never set.'
    fix:
      - do: 'Set that variable to an account that the host has. To find it:'
        run: grep -rnw %{user} .
  - when: {value: {package: .}}
    confidence: medium
    title: The package that creates the user is not installed
    cause: >-
      The user `%{user}` comes with %{package}, and %{host} does not have it. Most likely that package is not installed: its task
      was skipped, comes later, or lists other packages for this OS.
    fix:
      - do: Install the package before this task, and do not create the account by hand. On a new host, run once without `--check`.
      - do: 'If it is installed, its account has another name on this OS; set the role''s user variable to that one:'
        run: getent passwd
references:
  - https://github.com/ansible-collections/ansible.posix/blob/2.1.0/plugins/modules/authorized_key.py
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/modules/getent.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "Either user must exist or you must provide full path to key file in check mode"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "crontab:  user `app2' unknown\n"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "One or more supplied key could not be found in the database."}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": ["su", "-", "app", "-c", "true"], "delta": "0:00:00.025100", "end": "2026-12-25 20:32:35.896791", "msg": "non-zero return code", "rc": 1, "start": "2026-12-25 20:32:35.871691", "stderr": "su: user app does not exist or the user entry does not contain all the required fields", "stderr_lines": ["su: user app does not exist or the user entry does not contain all the required fields"], "stdout": "", "stdout_lines": []}
  - recorded: coreutils 9.1
    log: |
      id: ‘deploy’: no such user
  - recorded: shadow 4.13
    log: |
      chpasswd: line 1: user 'deploy' does not exist
      chpasswd: error detected, changes ignored
  - reported: https://github.com/geerlingguy/ansible-role-docker/issues/397
    log: |
      TASK [docker : Get docker group info using getent.] ***
      fatal: [web1]: FAILED! => {"changed": false, "msg": "One or more supplied key could not be found in the database."}
  - source: ansible.posix 1.5.4, plugins/modules/authorized_key.py
    log: |
      fatal: [web1]: FAILED! => {"msg": "Failed to lookup user pi: \"getpwnam(): name not found: 'pi'\""}
  - source: ansible.posix 1.5.4, plugins/modules/authorized_key.py
    log: |
      fatal: [web1]: FAILED! => {"msg": "Failed to lookup user jenkins: \"getpwnam(): name not found: 'jenkins'\""}
  - source: passwd 4.13.1, bin/chage
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "chage -M 90 deploy", "msg": "non-zero return code", "rc": 1, "stderr": "chage: user 'deploy' does not exist in /etc/passwd"}
  - source: sudo 1.9.13p3, libexec/sudo/sudoers.so
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "sudo -u postgres psql -l", "msg": "non-zero return code", "rc": 1, "stderr": "sudo: unknown user postgres"}
  - source: systemd 252.39, bin/loginctl
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "loginctl enable-linger app", "msg": "non-zero return code", "rc": 1, "stderr": "Failed to look up user app: No such process"}
near_misses:
  - source: sudo 1.9.13p3, sudoers.so
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "MODULE FAILURE", "module_stderr": "sudo: unknown user app"}
  - like: owner-does-not-exist
  - like: oracle-connection-failed
proof:
  setup: |
    ssh-keygen -q -t ed25519 -N '' -f app_key
  broken:
    playbook: |
      - hosts: localhost
        gather_facts: false
        tasks:
          - ansible.posix.authorized_key:
              user: app
              key: '{{ lookup(''file'', ''app_key.pub'') }}'
  fixed:
    playbook: |
      - hosts: localhost
        gather_facts: false
        tasks:
          - ansible.builtin.user:
              name: app
          - ansible.posix.authorized_key:
              user: app
              key: '{{ lookup(''file'', ''app_key.pub'') }}'
proof_runs:
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that
      the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [ansible.posix.authorized_key] ********************************************
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "Failed to lookup user app: \"getpwnam(): name not found: 'app'\""}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
  - recorded: ansible-core 2.20.3
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [ansible.posix.authorized_key] ********************************************
      [WARNING]: Deprecation warnings can be disabled by setting `deprecation_warnings=False` in ansible.cfg.
      [DEPRECATION WARNING]: Importing 'to_native' from 'ansible.module_utils._text' is deprecated. This feature will be removed from ansible-core version 2.24. Use ansible.module_utils.common.text.converters instead.
      [ERROR]: Task failed: Module failed: Failed to lookup user app: "getpwnam(): name not found: 'app'"
      Origin: /home/ci/project/site.yml:4:7

      2   gather_facts: false
      3   tasks:
      4     - ansible.posix.authorized_key:
              ^ column 7

      fatal: [localhost]: FAILED! => {"changed": false, "msg": "Failed to lookup user app: \"getpwnam(): name not found: 'app'\""}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
