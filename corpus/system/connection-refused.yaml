schema: 1
id: connection-refused
title: Nothing listens on the address and port
level: system
confidence: medium
retryable: true
match:
  pattern:
    - 'Connection refused'
    - '\bECONNREFUSED\b'
    - 'actively refused it'
    - 'Failed to connect to \S+ port \d+(?: after \d+ ms)?: Could(?:n.t| not) connect to server'
    - '\[Errno 111\]'
values:
  pool_host: {pattern: 'host=''([^'']+)'', port=\d+'}
  pool_port: {pattern: 'host=''[^'']+'', port=(\d+)'}
  in_url: {pattern: '://([\w.-]+:\d+)', in: task_command}
  endpoint:
    pattern: '(?:dial tcp|ECONNREFUSED|connect(?:ing|ion)? to(?: the server)?) ([\w.\[\]:-]+(?::| port )\d+)'
    default: '%{?pool_host:%{pool_host}:%{pool_port}}%{!pool_host:%{in_url|}}'
  port: {pattern: '(\d+)$', in: endpoint}
  service:
    of: port
    table: {'25': the mail server, '389': the LDAP server, '636': the LDAP server, '2181': ZooKeeper, '2379': etcd, '3306': MySQL, '4646': Nomad, '5432': PostgreSQL, '5601': Kibana, '5672': RabbitMQ, '6379': Redis, '6443': the Kubernetes API server, '8006': the Proxmox API, '8086': InfluxDB, '8200': Vault, '8500': Consul, '8983': Solr, '9092': Kafka, '9200': Elasticsearch or OpenSearch, '10248': the kubelet, '10250': the kubelet, '15672': RabbitMQ's management plugin, '27017': MongoDB,
      '1433': SQL Server, '1883': the MQTT broker, '5984': CouchDB, '6432': PgBouncer, '7687': Neo4j, '8089': splunkd, '8123': ClickHouse, '9042': Cassandra, '9345': the RKE2 server, '11211': memcached}
cause: >-
  Nothing accepted the connection%{?endpoint: to %{endpoint}}. Most often %{service|the service} is not running there: it failed to
  start, or is still starting.
fix:
  - do: 'On that machine, see whether it listens. If not, read its log, mend what stops it, and start it:'
    run: sudo ss -tlnp; systemctl --failed
  - do: If the play has just started it, run `wait_for` on its port first, after `meta` has flushed the handlers.
  - do: >-
      If it listens elsewhere, correct the host and port in the task, or the address that the service binds. `localhost` means
      the machine or container that runs the module.
causes:
  - when: [{pattern: 'proxyconnect tcp|ProxyError|connect to proxy'}, {value: {port: '^3128$'}}]
    confidence: medium
    retryable: false
    title: The proxy refused the connection
    cause: 'The request went to a proxy%{?port: (%{endpoint})}, and nothing listens at the proxy''s address. The real server was never asked.'
    fix:
      - do: Correct or remove `http_proxy` and `https_proxy` in the task's `environment`, `/etc/environment` or the tool's own settings, or start the proxy.
  - when: {pattern: 'lookup \S+ on (?P<resolver>\S+):53: .{0,80}connection refused'}
    retryable: false
    title: No DNS server answers
    cause: The name could not be looked up, because nothing answers at %{resolver}, the DNS server that %{host} is set to use.
    fix:
      - do: Put a working nameserver in `/etc/resolv.conf`, or start the local resolver (systemd-resolved, dnsmasq) that it names.
  - when: {pattern: 'mount\.nfs4?: Connection refused'}
    confidence: medium
    title: The NFS server is not running
    cause: The machine in `src` refused the connection from %{host}, so its NFS server is not running yet.
    fix:
      - do: Start `nfs-server` there (and `rpcbind` for NFSv3) before this task, and check the address in `src`.
  - when: {value: {endpoint: '^0\.0\.0\.0:'}}
    confidence: medium
    title: A listen address was used as the server's
    cause: The client connects to %{endpoint}. That is an address to listen on; as a target it means %{host} itself, where %{service|the service} is not listening.
    fix:
      - do: If the server is on another machine, set the client's host to its real address. If it is on this one, start it and wait for its port.
  - when: {status: unreachable}
    confidence: medium
    title: The host refused Ansible's own connection
    cause: '%{host} is up, but nothing listens on the port that Ansible connects to. Its SSH or management service has not started, or uses another port.'
    fix:
      - do: Check `ansible_connection`, `ansible_host` and `ansible_port`, and start that service. For a new machine, run `wait_for_connection` first.
  - when: {earlier: '(?P<start_task>.*\b(?:re)?start(?:s|ed|ing)?\b.*)'}
    unless: {jq: '(.attempts // 0) > 3'}
    confidence: medium
    title: The service was not listening yet
    cause: >-
      Nothing accepted the connection%{?endpoint: to %{endpoint}} after "%{start_task}". A start returns before the service listens, so most likely it was
      not ready yet; otherwise it exited.
    fix:
      - do: Run `ansible.builtin.wait_for` on its port before this task, or repeat this one with `until` and `retries`.
      - do: 'If it never listens there, read its log, and compare its address and port with the task''s:'
        run: sudo ss -tlnp; systemctl --failed
  - when: {value: {endpoint: '^\[?::1\]?(?::| port )'}}
    confidence: medium
    cause: 'Nothing accepted the connection to %{endpoint}, the IPv6 address of `localhost`. Either %{service|the service} is not running, or it listens on IPv4 only.'
    fix:
      - do: 'See whether it listens. If it does, write `127.0.0.1` for `localhost`; if not, read its log and start it:'
        run: sudo ss -tlnp; systemctl --failed
references:
  - https://github.com/golang/go/blob/go1.26.8/src/syscall/zerrors_linux_amd64.go
examples:
  - source: Go 1.26.8, src/syscall/zerrors_linux_amd64.go
    log: |
      dial tcp 127.0.0.1:8500: connect: connection refused
  - recorded: Node.js 20.20.2
    log: |
      Error: connect ECONNREFUSED 127.0.0.1:6379
  - recorded: Python 3.11.2
    log: |
      ConnectionRefusedError: [Errno 111] Connection refused
  - source: Go 1.26, net/net.go
    log: |
      dial tcp: lookup registry.example.com on 127.0.0.53:53: read udp 127.0.0.1:40000->127.0.0.53:53: read: connection refused
  - source: Go 1.26, net/net.go
    log: |
      dial tcp [::1]:8080: connect: connection refused
  - source: Go 1.26, net/net.go
    log: |
      proxyconnect tcp: dial tcp 127.0.0.1:3128: connect: connection refused
  - reported: https://github.com/chocolatey/docs/blob/master/src/content/docs/en-us/central-management/setup/website.mdx
    log: |
      System.Net.Sockets.SocketException (0x80004005): No connection could be made because the target machine actively refused it 127.0.0.1:25
  - source: glibc 2.36, libc.so.6
    log: |
      fatal: [web1]: UNREACHABLE! => {"msg": "[Errno 111] Connection refused", "unreachable": true}
  - source: curl 7.88.1, libcurl
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": ["/opt/app/bin/check"], "msg": "non-zero return code", "rc": 1, "stderr": "Failed to connect to localhost port 8080 after 0 ms: Couldn't connect to server", "stdout": ""}
  - reported: https://github.com/AlexeySetevoi/ansible-clickhouse/pull/21
    log: |
      RUNNING HANDLER [clickhouse : restart-ch] ***
      changed: [db1]

      TASK [clickhouse : Gather list of existing databases] ***
      fatal: [db1]: FAILED! => {"changed": false, "cmd": ["clickhouse-client", "-h", "localhost", "-q", "show databases"], "msg": "non-zero return code", "rc": 210, "stderr": "Code: 210. DB::NetException: Connection refused: (localhost:9000, ::1)"}
  - source: Go 1.26.8, src/syscall/zerrors_linux_amd64.go
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "filebeat setup", "msg": "non-zero return code", "rc": 1, "stderr": "dial tcp 0.0.0.0:9200: connect: connection refused"}
  - source: nfs-common 2.6.2, sbin/mount.nfs
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Error mounting /data: mount.nfs: Connection refused"}
near_misses:
  - like: connection-reset
  - like: ssh-host-key-changed
proof:
  setup: |
    start-http
  broken:
    playbook: |
      - hosts: localhost
        gather_facts: false
        tasks:
          - ansible.builtin.command: bash -c "true </dev/tcp/127.0.0.1/8000"
  fixed:
    playbook: |
      - hosts: localhost
        gather_facts: false
        tasks:
          - ansible.builtin.command: bash -c "true </dev/tcp/127.0.0.1/8080"
proof_runs:
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that
      the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [ansible.builtin.command] *************************************************
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": ["bash", "-c", "true </dev/tcp/127.0.0.1/8000"], "delta": "0:00:00.018654", "end": "2026-12-29 04:36:39.217429", "msg": "non-zero return code", "rc": 1, "start": "2026-12-29 04:36:39.198775", "stderr": "bash: connect: Connection refused\nbash: line 1: /dev/tcp/127.0.0.1/8000: Connection refused", "stderr_lines": ["bash: connect: Connection refused", "bash: line 1: /dev/tcp/127.0.0.1/8000: Connection refused"], "stdout": "", "stdout_lines": []}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
  - recorded: ansible-core 2.20.3
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [ansible.builtin.command] *************************************************
      [ERROR]: Task failed: Module failed: non-zero return code
      Origin: /home/ci/project/site.yml:4:7

      2   gather_facts: false
      3   tasks:
      4     - ansible.builtin.command: bash -c "true </dev/tcp/127.0.0.1/8000"
              ^ column 7

      fatal: [localhost]: FAILED! => {"changed": true, "cmd": ["bash", "-c", "true </dev/tcp/127.0.0.1/8000"], "delta": "0:00:00.023757", "end": "2026-12-29 04:36:47.310859", "msg": "non-zero return code", "rc": 1, "start": "2026-12-29 04:36:47.287102", "stderr": "bash: connect: Connection refused\nbash: line 1: /dev/tcp/127.0.0.1/8000: Connection refused", "stderr_lines": ["bash: connect: Connection refused", "bash: line 1: /dev/tcp/127.0.0.1/8000: Connection refused"], "stdout": "", "stdout_lines": []}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
