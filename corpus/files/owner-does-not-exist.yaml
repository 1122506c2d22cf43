schema: 1
id: owner-does-not-exist
title: The owner is not a user on the host
confidence: medium
modules: [file, copy, template, unarchive]
match:
  pattern:
    - 'chown failed: failed to look up user(?:\x20(?P<user>[^\n]*)|\n(?P<user>[\w.-]+)$)?' # an empty name must not take the next field
    - 'chown: invalid user: [''‘`](?P<user>[^''’:]*)'
values:
  elsewhere:
    of: user
    table:
      www-data: It is the web server's on Debian and Ubuntu; Red Hat systems have `apache` or `nginx`
      apache: It comes with httpd on Red Hat systems; Debian and Ubuntu have `www-data`
      nginx: It comes with nginx.org's and Red Hat's packages; Debian's and Ubuntu's own use `www-data`
      mongodb: MongoDB's packages create `mongodb` on Debian and `mongod` on Red Hat systems
      mongod: MongoDB's packages create `mongod` on Red Hat systems and `mongodb` on Debian
      tomcat7: &tomcat Only the package of that Tomcat version creates it, and current releases have a later one, with `tomcat`
      tomcat8: *tomcat
      tomcat9: Debian's and Ubuntu's tomcat9 calls it `tomcat`
      named: Debian and Ubuntu call it `bind`
      httpd: The web server's is `apache` on Red Hat systems and `www-data` on Debian
      apache2: The web server's is `www-data` on Debian and `apache` on Red Hat systems
      postgresql: PostgreSQL's packages call it `postgres`
      mariadb: MariaDB's packages call it `mysql`
      chrony: Debian and Ubuntu call it `_chrony`
      squid: Debian and Ubuntu call it `proxy`
      ldap: Debian and Ubuntu call it `openldap`
      openldap: Red Hat systems call it `ldap`
      nfsnobody: EL8 merged it into `nobody`
      memcached: Debian and Ubuntu call it `memcache`
      bind: Red Hat systems call it `named`
      syslog: Only Ubuntu's rsyslog creates it; elsewhere the logs belong to `root`
      libvirt-qemu: Red Hat systems call it `qemu`
  software:
    of: user
    table: {postgres: PostgreSQL's server, mysql: MySQL's or MariaDB's server, redis: Redis, rabbitmq: RabbitMQ, elasticsearch: Elasticsearch,
      kibana: Kibana, logstash: Logstash, grafana: Grafana, zabbix: Zabbix, nagios: Nagios, jenkins: Jenkins, haproxy: HAProxy, ceph: Ceph,
      postfix: Postfix, dovecot: Dovecot, telegraf: Telegraf, influxdb: InfluxDB, munge: MUNGE, gitlab-runner: GitLab Runner,
      opensearch: OpenSearch, cassandra: Cassandra, clickhouse: ClickHouse, neo4j: Neo4j, mosquitto: Mosquitto, unbound: Unbound, caddy: Caddy, varnish: Varnish,
      opendkim: OpenDKIM, clamav: ClamAV, icinga: Icinga, puppet: Puppet's server, hacluster: Pacemaker, frr: FRR}
  meant: {nearest: user, choices: [nobody, www-data, postgres, vagrant, jenkins, elasticsearch]}
missing: {user: user}
cause: >-
  There is no user `%{user|}` on %{host}. Most often the task runs before the user, or the package that adds it, is created; under
  `--check` neither is.
fix:
  - do: 'Create the user before this task:'
    yaml: |
      - ansible.builtin.user:
          name: %{user|NAME}
  - do: >-
      Or set `owner`, or the role variable behind it, to a user that `getent passwd` lists. For a
      user that exists only in a container, give the numeric id.
causes:
  - when: {value: {elsewhere: .}}
    confidence: medium
    title: The user has another name on this system
    cause: There is no user `%{user}` on %{host}. %{elsewhere}. Where the name is right, its package is not installed yet.
    fix:
      - do: Set `owner`, or the role's variable behind it, to this system's name, and have any package that creates it installed first.
  - when: {value: {software: .}}
    confidence: medium
    title: The package that creates the user is not installed
    cause: There is no user `%{user}` on %{host}. The package of %{software} creates it, so most likely that is not installed there yet.
    fix:
      - do: Install that package before this task, or keep the task off hosts that do not run it.
      - do: If it runs only in a container, give the numeric id that it has there.
  - when: {value: {user: '^(?:vagrant|pi|ubuntu|debian|centos|ec2-user)$'}}
    confidence: medium
    title: The task assumes an image's default account
    cause: There is no user `%{user}` on %{host}. That is the default account of certain images, and most likely a variable still has it as its default.
    fix:
      - do: Set `owner`, or the variable behind it, to the account that this host has.
  - when: {value: {user: '^domain |\w\\+\w|\w@\w'}}
    confidence: medium
    title: The host cannot look up a directory's user
    cause: >-
      `%{user}` is a user of a directory such as Active Directory, and %{host} cannot look it up. Most likely SSSD or winbind is not
      ready yet after the join, or knows it in another form.
    fix:
      - do: Restart sssd or winbind and wait until `getent passwd` finds the name, or give the numeric id. A local user of that name would hide the real one.
  - when: {value: {meant: ., user: '^\D+$'}}
    confidence: medium
    title: The user's name is misspelt
    cause: There is no user `%{user}` on %{host}. Most likely `%{meant}` was meant.
    fix:
      - do: Correct `owner`, or the variable behind it, to `%{meant}`.
  - when: {value: {user: '^\s*$'}}
    title: The owner is empty
    cause: >-
      The task's `owner` is empty. The variable behind it has no value here, as happens with `ansible_user` on a local connection and with
      the `USER` environment variable in containers.
    fix:
      - do: Set that variable, or the role's own for the user, to a name. Gathered facts have the current one in `ansible_facts.user_id`.
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/module_utils/basic.py
examples:
  - recorded: coreutils 9.1
    log: |
      chown: invalid user: ‘deploy:deploy’
  - reported: https://github.com/geerlingguy/ansible-role-nodejs/issues/66
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "chown failed: failed to look up user ", "owner": "root"}
  - reported: https://github.com/ceph/ceph-ansible/issues/465
    log: |
      fatal: [mon1]: FAILED! => {"changed": false, "msg": "chown failed: failed to look up user ceph", "owner": "root"}
  - reported: https://github.com/ceph/ceph-ansible/issues/2224
    log: |
      fatal: [compute1]: FAILED! => {"changed": false, "msg": "chown failed: failed to look up user libvirt-qemu", "owner": "root"}
  - reported: https://github.com/ansible/ansible/issues/60452
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "group": "root", "mode": "0002", "msg": "chown failed: failed to look up user nodody", "owner": "root", "path": "/var/log/shell_audit/audit.log", "state": "file"}
  - recorded: ansible-core 2.20.3
    log: |
      TASK [Hand over the folders] ****
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "chown -R $APP_USER /srv/app /srv/logs", "msg": "non-zero return code", "rc": 1, "stderr": "chown: invalid user: ‘/srv/app’", "stdout": ""}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "group": "root", "mode": "0644", "msg": "chown failed: failed to look up user ec2-user", "owner": "root", "path": "/home/ci/project/m.c", "state": "file"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "group": "root", "mode": "0644", "msg": "chown failed: failed to look up user deploy@corp.example.com", "owner": "root", "path": "/home/ci/project/m.c", "state": "file"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "gid": 0, "group": "root", "mode": "0644", "msg": "chown failed: failed to look up user ansible_user_id", "owner": "root", "path": "/srv/app/f", "size": 72, "state": "file", "uid": 0}
near_misses:
  - like: file-group-does-not-exist
proof:
  broken:
    playbook: |
      - hosts: localhost
        gather_facts: false
        tasks:
          - ansible.builtin.file:
              path: /srv/app
              state: directory
              owner: app
  fixed:
    playbook: |
      - hosts: localhost
        gather_facts: false
        tasks:
          - ansible.builtin.user:
              name: app
          - ansible.builtin.file:
              path: /srv/app
              state: directory
              owner: app
proof_runs:
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that
      the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [ansible.builtin.file] ****************************************************
      fatal: [localhost]: FAILED! => {"changed": false, "gid": 0, "group": "root", "mode": "0755", "msg": "chown failed: failed to look up user app", "owner": "root", "path": "/srv/app", "size": 40, "state": "directory", "uid": 0}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
  - recorded: ansible-core 2.20.3
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [ansible.builtin.file] ****************************************************
      [ERROR]: Task failed: Module failed: chown failed: failed to look up user app
      Origin: /home/ci/project/site.yml:4:7

      2   gather_facts: false
      3   tasks:
      4     - ansible.builtin.file:
              ^ column 7

      fatal: [localhost]: FAILED! => {"changed": false, "gid": 0, "group": "root", "mode": "0755", "msg": "chown failed: failed to look up user app", "owner": "root", "path": "/srv/app", "size": 40, "state": "directory", "uid": 0}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
