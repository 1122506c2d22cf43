schema: 1
id: become-user-unknown
title: The become_user does not exist on the host
confidence: medium
match:
  pattern:
    - 'sudo: unknown user:? (?P<user>\S+)'
    - 'sudo(?:-rs)?: user ''(?P<user>[^'']+)'' not found'
    - 'su: user (?P<user>\S+) does not exist or the user entry'
    - 'su: user (?P<user>\S+) does not exist'
    - 'Failed to change ownership of the temporary files Ansible'
    - 'unprivileged user \(rc: \d+, err: chown: invalid user: \W*(?P<user>[\w.-]+)'
unless:
  # The task's own command switches user, not become.
  - jq: has("cmd")
values:
  package:
    of: user
    table: {postgres: the PostgreSQL server, mysql: the MySQL or MariaDB server, www-data: Debian's web servers, apache: Red Hat's httpd, nginx: nginx, redis: Redis, mongod: MongoDB, mongodb: MongoDB, rabbitmq: RabbitMQ, jenkins: Jenkins, elasticsearch: Elasticsearch, grafana: Grafana, zabbix: Zabbix, gitlab-runner: GitLab Runner, tomcat: Tomcat, ceph: Ceph}
missing: {user: user}
cause: >-
  Ansible could not switch to the task's `become_user`%{?user:, `%{user}`,} on %{host}, most likely because there is no such
  account. Either no earlier task has created it, as in check mode, or the variable behind it is wrong.
fix:
  - do: 'Create the account first, or correct the variable behind `become_user`:'
    yaml: |
      - ansible.builtin.user:
          name: %{user|USER}
        become: true
        become_user: root
  - do: 'Check the name on the host:'
    run: id %{user|USER}
causes:
  - when: {value: {user: '^(?:pi|ubuntu|vagrant|ec2-user|centos|debian|example|username|your_?user(?:name)?)$'}}
    confidence: medium
    title: The user is a default that this host does not have
    cause: '%{host} has no user `%{user}`. That is an image''s default account or a sample name, so most likely the role''s user variable was never set.'
    fix:
      - do: 'Set that variable to an account that the host has. To find it:'
        run: grep -rnw %{user} .
  - when: {value: {user: '^(?:postgres|mysql|redis|rabbitmq)$'}} # named alike on every OS
    title: The package that creates the user is not installed
    cause: &not_installed >-
      The user `%{user}` comes with %{package}, and %{host} does not have it. Most likely that package is not installed: its task
      was skipped, comes later, or lists other packages for this OS.
    fix: &install
      - do: Install the package before this task, and do not create the account by hand. On a new host, run once without `--check`.
      - do: 'If it is installed, its account has another name on this OS; set the role''s user variable to that one:'
        run: getent passwd
  - when: {value: {package: .}}
    confidence: medium
    title: The package that creates the user is not installed
    cause: *not_installed
    fix: *install
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/plugins/action/__init__.py
  - https://github.com/viasite-ansible/ansible-role-zsh/issues/39
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "module_stderr": "sudo: unknown user app\nsudo: error initializing audit plugin sudoers_audit\n", "module_stdout": "", "msg": "MODULE FAILURE\nSee stdout/stderr for the exact error", "rc": 1}
  - recorded: util-linux 2.38.1
    log: |
      su: user app does not exist or the user entry does not contain all the required fields
  - source: ansible-core 2.14.18, plugins/action/__init__.py, around the output of sudo-rs 0.2.14, src/common/error.rs
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "MODULE FAILURE\nSee stdout/stderr for the exact error", "module_stderr": "sudo: user 'app' not found\n", "module_stdout": "", "rc": 1}
  - reported: https://github.com/pulp/pulp_installer/issues/1001
    log: |
      fatal: [pulp-host]: FAILED! => {"changed": false, "module_stderr": "sudo: unknown user: postgres\nsudo: unable to initialize policy plugin\n", "module_stdout": "", "msg": "MODULE FAILURE\nSee stdout/stderr for the exact error", "rc": 1}
  - reported: https://github.com/gantsign/ansible_role_antigen/issues/45
    log: |
      TASK [gantsign.antigen : create install directory] ***
      fatal: [esxi-ansible]: FAILED! => {"msg": "Failed to set permissions on the temporary files Ansible needs to create when becoming an unprivileged user (rc: 1, err: chown: invalid user: ‘example’\n}). For information on working around this, see https://docs.ansible.com/ansible/become.html#becoming-an-unprivileged-user"}
  - source: sudo 1.9.13p3, plugins/sudoers/sudoers.c
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "module_stderr": "sudo: unknown user www-data\n", "module_stdout": "", "msg": "MODULE FAILURE", "rc": 1}
near_misses:
  - like: become-needs-acl
  - like: user-does-not-exist
proof:
  setup: |
    start-sshd
  broken:
    playbook: |
      - hosts: web1
        gather_facts: false
        become: true
        become_user: app
        tasks:
          - ansible.builtin.ping:
    command: ansible-playbook -i hosts site.yml -u root --private-key ~/.ssh/deploy
  fixed:
    playbook: |
      - hosts: web1
        gather_facts: false
        become: true
        become_user: app
        tasks:
          - ansible.builtin.user:
              name: app
            become: true
            become_user: root
          - ansible.builtin.ping:
proof_runs:
  - recorded: ansible-core 2.14.18
    log: |
      PLAY [web1] ********************************************************************

      TASK [ansible.builtin.ping] ****************************************************
      fatal: [web1]: FAILED! => {"msg": "Failed to change ownership of the temporary files Ansible (via chmod nor setfacl) needs to create despite connecting as a privileged user. Unprivileged become user would be unable to read the file."}

      PLAY RECAP *********************************************************************
      web1                       : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
  - recorded: ansible-core 2.20.3
    log: |
      PLAY [web1] ********************************************************************

      TASK [ansible.builtin.ping] ****************************************************
      [ERROR]: Task failed: Failed to change ownership of the temporary files Ansible (via chmod nor setfacl) needs to create despite connecting as a privileged user. Unprivileged become user would be unable to read the file.
      Origin: /home/ci/project/site.yml:6:7

      4   become_user: app
      5   tasks:
      6     - ansible.builtin.ping:
              ^ column 7

      fatal: [web1]: FAILED! => {"changed": false, "msg": "Task failed: Failed to change ownership of the temporary files Ansible (via chmod nor setfacl) needs to create despite connecting as a privileged user. Unprivileged become user would be unable to read the file."}

      PLAY RECAP *********************************************************************
      web1                       : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
