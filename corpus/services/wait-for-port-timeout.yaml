schema: 1
id: wait-for-port-timeout
title: Nothing answered on the port before wait_for gave up
confidence: medium
retryable: true
modules: [wait_for]
match:
  pattern: 'Timeout when waiting for (?:search string .{1,80} in )?(?P<address>[\w.:\[\]-]*):(?P<port>\d+)'
unless:
  # That wait is for the port to close.
  - pattern: ':\d+ to (?:stop|drain)'
values:
  wanted: {pattern: 'search string (.{1,80}) in \S+:\d'}
  service:
    of: port
    table: {'3306': MySQL or MariaDB, '5432': PostgreSQL, '6379': Redis, '27017': MongoDB, '9200': Elasticsearch or OpenSearch,
      '5601': Kibana, '5672': RabbitMQ, '2181': ZooKeeper, '9092': Kafka, '9042': Cassandra, '2379': etcd, '6443': the Kubernetes API server,
      '10250': the kubelet, '8500': Consul, '8200': Vault, '4646': Nomad, '8089': splunkd, '8983': Solr, '8086': InfluxDB,
      '15672': RabbitMQ's management plugin, '11211': memcached, '9090': Prometheus, '9093': Alertmanager, '9100': node_exporter, '1433': SQL Server,
      '1521': Oracle's listener, '7474': Neo4j, '8123': ClickHouse, '8008': Patroni, '6432': PgBouncer, '9345': the RKE2 server, '10051': the Zabbix server,
      '5044': Logstash, '1883': the MQTT broker, '61616': ActiveMQ, '9990': WildFly, '5984': CouchDB, '8091': Couchbase, '389': the LDAP server}
cause: >-
  Nothing answered on %{address|the address} port %{port}%{?wanted: with `%{wanted}`} before `wait_for` gave up. Most likely the
  service%{?service:, normally %{service},} failed to start or keeps crashing, and its own log says why. If it runs, it listens on
  another address or port, or cannot be reached.
fix:
  - do: Read its log (`journalctl -u`, `docker logs`), and mend what stops it. If it is only slow, raise `timeout`.
  - do: 'If it is running, see where this version listens, and correct `host` and `port` in the task or the service''s own settings:'
    run: sudo ss -ltxnp
  - do: If it listens there, open the port in the firewall or security group to the machine that runs the task.
    unless: {value: {address: '^(?:127\.|localhost|0\.0\.0\.0|$)'}}
causes:
  - when: {value: {port: '^(?:22|598[56])$'}, jq: '(.elapsed // 99) <= 15'}
    confidence: medium
    title: The host is down or cannot be reached
    cause: '%{address|The host} did not answer on port %{port} within a few seconds. Most likely that machine is off, or no longer has this address.'
    fix:
      - do: Start it or correct its address, or leave it out of the run. If it is up, allow port %{port} from the machine that waits.
      - do: If it has only just been started, raise `timeout`.
  - when: [{value: {port: '^(?:22|2222|598[56])$'}}, {value: {wanted: SSH}}]
    confidence: medium
    cause: >-
      The machine that waits could not reach %{address|the host} on port %{port} in time. Most often the network is at fault: the address
      is wrong or has no working route from there, or a firewall or security group keeps it out. Otherwise the host has not come up.
    fix:
      - do: >-
          Check the address and the route from the machine that waits (`ping`, `ip neigh`), and allow port %{port} from it. For a private
          address, use `wait_for_connection`, which honours jump hosts.
      - do: If the port is open, look at the machine's console to see whether it booted, or raise `timeout`.
  - when: {value: {wanted: '^HTTP/|\b200 OK'}}
    confidence: medium
    retryable: false
    title: wait_for cannot read an HTTP answer
    cause: '`wait_for` only connects and reads. A web server says nothing until it gets a request, so `%{wanted}` never comes, even while port %{port} is open.'
    fix:
      - do: Poll the address with `ansible.builtin.uri` and `until`, or drop `search_regex` to wait for the port alone.
  - when: {value: {port: '^(?:51820|1194|123|161|67|69|500|4500|41641)$'}}
    confidence: medium
    title: wait_for cannot see a UDP port
    cause: '`wait_for` tries only TCP, and port %{port} is normally a UDP service''s. The wait then fails even while that service runs.'
    fix:
      - do: 'Check the service another way, as by repeating this in a `command` task `until` it prints something:'
        run: ss -Hlun sport = :%{port}
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/modules/wait_for.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "elapsed": 1, "msg": "Timeout when waiting for search string OpenSSH in 127.0.0.1:2222"}
  - reported: https://github.com/idealista/consul_role/issues/35
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "elapsed": 60, "msg": "Timeout when waiting for 127.0.0.1:8500"}
  - reported: https://github.com/pingcap/docs-cn/issues/499
    log: |
      fatal: [10.0.13.104]: FAILED! => {"changed": false, "elapsed": 301, "failed": true, "msg": "Timeout when waiting for search string 200 OK in 10.0.13.104:9100"}
  - source: ansible-core 2.14.18, lib/ansible/modules/wait_for.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Timeout when waiting for 192.0.2.33:22", "elapsed": 4}
  - source: ansible-core 2.14.18, lib/ansible/modules/wait_for.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Timeout when waiting for search string OpenSSH in 192.0.2.33:4160", "elapsed": 300}
  - source: ansible-core 2.14.18, lib/ansible/modules/wait_for.py
    log: |
      fatal: [web1]: FAILED! => {"msg": "Timeout when waiting for 127.0.0.1:51820", "elapsed": 60}
near_misses:
  - like: wait-for-file-timeout
  - like: wait-for-stop-timeout
proof:
  setup: |
    start-http
  broken:
    playbook: |
      - hosts: localhost
        gather_facts: false
        tasks:
          - name: Wait for the app
            ansible.builtin.wait_for:
              port: 8000
              timeout: 1
  fixed:
    playbook: |
      - hosts: localhost
        gather_facts: false
        tasks:
          - name: Wait for the app
            ansible.builtin.wait_for:
              port: 8080
              timeout: 1
proof_runs:
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that
      the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [Wait for the app] ********************************************************
      fatal: [localhost]: FAILED! => {"changed": false, "elapsed": 1, "msg": "Timeout when waiting for 127.0.0.1:8000"}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
  - recorded: ansible-core 2.20.3
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [Wait for the app] ********************************************************
      [ERROR]: Task failed: Module failed: Timeout when waiting for 127.0.0.1:8000
      Origin: /home/ci/project/site.yml:4:7

      2   gather_facts: false
      3   tasks:
      4     - name: Wait for the app
              ^ column 7

      fatal: [localhost]: FAILED! => {"changed": false, "elapsed": 1, "msg": "Timeout when waiting for 127.0.0.1:8000"}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
