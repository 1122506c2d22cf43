schema: 1
id: file-group-does-not-exist
title: The file's group does not exist on the host
confidence: medium
modules: [file, copy, template, unarchive]
match:
  pattern:
    - 'chgrp failed: failed to look up group(?:\x20(?P<group>[^\n]*)|\n(?P<group>[\w.-]+)$)?' # an empty name must not take the next field
    - '(?:chown|chgrp): invalid group: [''‘`](?:[^:''’]*:)?(?P<group>[^''’]*)'
values:
  elsewhere:
    of: group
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
      root: macOS and the BSDs call root's group `wheel`
      wheel: Debian and Ubuntu have `root` for root's files and `sudo` for administrators
      sudo: Red Hat systems call it `wheel`
      staff: It is macOS's and Debian's; elsewhere a user's own group is usual
      nogroup: Red Hat systems call it `nobody`
      nobody: Debian and Ubuntu call it `nogroup`
  software:
    of: group
    table: {postgres: PostgreSQL's server, mysql: MySQL's or MariaDB's server, redis: Redis, rabbitmq: RabbitMQ, elasticsearch: Elasticsearch,
      kibana: Kibana, logstash: Logstash, grafana: Grafana, zabbix: Zabbix, nagios: Nagios, jenkins: Jenkins, haproxy: HAProxy, ceph: Ceph,
      postfix: Postfix, dovecot: Dovecot, telegraf: Telegraf, influxdb: InfluxDB, munge: MUNGE, gitlab-runner: GitLab Runner,
      opensearch: OpenSearch, cassandra: Cassandra, clickhouse: ClickHouse, neo4j: Neo4j, mosquitto: Mosquitto, unbound: Unbound, caddy: Caddy, varnish: Varnish,
      opendkim: OpenDKIM, clamav: ClamAV, icinga: Icinga, puppet: Puppet's server, haclient: Pacemaker, frr: FRR,
      docker: Docker, libvirt: libvirt, ssl-cert: Debian's ssl-cert}
  meant: {nearest: group, choices: [nobody, nogroup, www-data, postgres, vagrant, jenkins, elasticsearch]}
missing: {group: group}
cause: >-
  There is no group `%{group|}` on %{host}. Most often nothing has created it yet. Otherwise the task assumes a group named after
  the user, which macOS, SUSE and directory accounts lack.
fix:
  - do: 'Create the group before this task:'
    yaml: |
      - ansible.builtin.group:
          name: %{group|NAME}
  - do: Or set `group` to one that exists; `id -gn USER` prints a user's primary group.
causes:
  - when: {value: {elsewhere: .}}
    confidence: medium
    title: The group has another name on this system
    cause: There is no group `%{group}` on %{host}. %{elsewhere}. Where the name is right, its package is not installed yet.
    fix:
      - do: Set `group`, or the role's variable behind it, to this system's name, and have any package that creates it installed first.
  - when: {value: {software: .}}
    confidence: medium
    title: The package that creates the group is not installed
    cause: There is no group `%{group}` on %{host}. The package of %{software} creates it, so most likely that is not installed there yet.
    fix:
      - do: Install that package before this task, or keep the task off hosts that do not run it.
      - do: If it runs only in a container, give the numeric id that it has there.
  - when: {value: {group: '^(?:vagrant|pi|ubuntu|debian|centos|ec2-user)$'}}
    confidence: medium
    title: The task assumes an image's default account
    cause: There is no group `%{group}` on %{host}. That is the default account of certain images, and most likely a variable still has it as its default.
    fix:
      - do: Set `group`, or the variable behind it, to the account that this host has.
  - when: {value: {group: '^domain |\w\\+\w|\w@\w'}}
    confidence: medium
    title: The host cannot look up a directory's group
    cause: >-
      `%{group}` is a group of a directory such as Active Directory, and %{host} cannot look it up. Most likely SSSD or winbind is not
      ready yet after the join, or knows it in another form.
    fix:
      - do: Restart sssd or winbind and wait until `getent group` finds the name, or give the numeric id. A local group of that name would hide the real one.
  - when: {value: {meant: ., group: '^\D+$'}}
    confidence: medium
    title: The group's name is misspelt
    cause: There is no group `%{group}` on %{host}. Most likely `%{meant}` was meant.
    fix:
      - do: Correct `group`, or the variable behind it, to `%{meant}`.
  - when: {value: {group: '^\s*$'}}
    title: The group is empty
    cause: >-
      The task's `group` is empty. The variable behind it has no value here, as happens with `ansible_user` on a local connection and with
      the `USER` environment variable in containers.
    fix:
      - do: Set that variable, or the role's own for the group, to a name or id. Gathered facts have the current one in `ansible_facts.user_gid`.
  # The owner is set first, so the result shows that this user exists.
  - when: {jq: '.owner == $group'}
    title: The user has no group of the same name
    cause: >-
      The task takes the user's name, `%{group}`, for its group. On %{host} that user exists but has another primary group, as on macOS
      and SUSE and for directory accounts.
    fix:
      - do: 'Set `group`, or the role''s variable behind it, to what this prints, or leave `group` out:'
        run: id -gn %{group}
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/module_utils/basic.py
examples:
  - recorded: coreutils 9.1
    log: |
      chgrp: invalid group: ‘deploy’
  - reported: https://github.com/geerlingguy/ansible-role-nodejs/issues/91
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "chgrp failed: failed to look up group myuser", "owner": "myuser"}
  - reported: https://github.com/weareinteractive/ansible-openssl/issues/11
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "chgrp failed: failed to look up group ssl-cert", "owner": "root"}
  - source: ansible-core 2.14.18, module_utils/basic.py
    log: |
      fatal: [mac1]: FAILED! => {"changed": false, "msg": "chgrp failed: failed to look up group root", "owner": "root"}
  - reported: https://github.com/sovereign/sovereign/issues/808
    log: |
      fatal: FAILED! => {"changed": false, "group": "root", "mode": "0644", "msg": "chgrp failed: failed to look up group tomcat7", "owner": "root", "path": "/etc/tomcat7/server.xml", "state": "file"}
  - reported: https://github.com/Azure/az-hop/issues/33
    log: |
      failed: [jumpbox] (item={'name': 'user1', 'uid': 10001}) => {"changed": false, "group": "root", "item": {"name": "user1", "uid": 10001}, "mode": "0644", "msg": "chgrp failed: failed to look up group domain users", "owner": "user1", "path": "/anfhome/user1/.ssh/authorized_keys", "state": "file"}
  - recorded: ansible-core 2.14.18
    log: |
      TASK [Share the uploads] ****
      fatal: [web1]: FAILED! => {"changed": true, "cmd": ["chgrp", "-R", "/srv/uploads", "www-data"], "msg": "non-zero return code", "rc": 1, "stderr": "chgrp: invalid group: ‘/srv/uploads’", "stdout": ""}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "group": "root", "mode": "0644", "msg": "chgrp failed: failed to look up group ec2-user", "owner": "root", "path": "/home/ci/project/m.c", "state": "file"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "group": "root", "mode": "0644", "msg": "chgrp failed: failed to look up group www_data", "owner": "root", "path": "/home/ci/project/m.c", "state": "file"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "group": "root", "mode": "0644", "msg": "chgrp failed: failed to look up group ", "owner": "root", "path": "/home/ci/project/m.c", "state": "file"}
near_misses:
  - like: owner-does-not-exist
proof:
  broken:
    playbook: |
      - hosts: localhost
        gather_facts: false
        tasks:
          - ansible.builtin.file:
              path: /srv/app
              state: directory
              group: app
  fixed:
    playbook: |
      - hosts: localhost
        gather_facts: false
        tasks:
          - ansible.builtin.group:
              name: app
          - ansible.builtin.file:
              path: /srv/app
              state: directory
              group: app
proof_runs:
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that
      the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [ansible.builtin.file] ****************************************************
      fatal: [localhost]: FAILED! => {"changed": false, "gid": 0, "group": "root", "mode": "0755", "msg": "chgrp failed: failed to look up group app", "owner": "root", "path": "/srv/app", "size": 40, "state": "directory", "uid": 0}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
  - recorded: ansible-core 2.20.3
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [ansible.builtin.file] ****************************************************
      [ERROR]: Task failed: Module failed: chgrp failed: failed to look up group app
      Origin: /home/ci/project/site.yml:4:7

      2   gather_facts: false
      3   tasks:
      4     - ansible.builtin.file:
              ^ column 7

      fatal: [localhost]: FAILED! => {"changed": false, "gid": 0, "group": "root", "mode": "0755", "msg": "chgrp failed: failed to look up group app", "owner": "root", "path": "/srv/app", "size": 40, "state": "directory", "uid": 0}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
