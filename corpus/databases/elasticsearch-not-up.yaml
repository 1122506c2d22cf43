schema: 1
id: elasticsearch-not-up
title: Elasticsearch did not start or has not formed a cluster
confidence: medium
retryable: true
modules: [service, wait_for, uri]
match:
  pattern:
    - 'Job for (?P<unit>elasticsearch|opensearch|wazuh-indexer)\.service failed'
    - 'Timeout when waiting for \S+:9200\b'
    - 'master_not_discovered_exception'
    - 'state not recovered / initialized'
    - 'bootstrap checks? fail(?:ed|ure)'
    - 'Starting Elasticsearch Server\s+\.\.\.fail'
    - 'Seems there is no (?:Elasticsearch|OpenSearch) running on'
cause: >-
  %{unit|Elasticsearch} is not serving. Most often it exited as it started, on a heap larger than the free
  memory, a failed bootstrap check or a setting from another version. If it runs, it listens on another address
  than the task uses, or cannot elect a master.
fix:
  - do: 'Read the first error in its log:'
    run: sudo journalctl -u %{unit|elasticsearch} -n 30; sudo grep -rE 'ERROR|FATAL' /var/log/%{unit|elasticsearch} | tail
  - do: >-
      Keep `-Xms` and `-Xmx` equal and at most half the memory, and set the sysctl
      `vm.max_map_count` to at least 262144.
  - do: >-
      Set `discovery.seed_hosts` and `cluster.initial_master_nodes`, or `discovery.type:
      single-node`, and open port 9300 between nodes.
  - do: >-
      Match the task's address to `network.host` and `http.port`, and allow a few minutes for
      start-up.
causes:
  - when: {pattern: 'waiting for (?P<special>_[\w:]+_):9200'}
    retryable: false
    title: The task waits for a value that is no address
    cause: '`%{special}` is a special value of Elasticsearch''s `network.host`. `wait_for` takes it for a host name, so it fails even while Elasticsearch runs.'
    fix:
      - do: Give the task, or the variable that both use, the interface's real address.
references:
  - https://github.com/elastic/ansible-elasticsearch/issues/489
  - https://github.com/ansible/ansible/issues/23390
examples:
  - reported: https://github.com/ansible/ansible/issues/23390
    log: |
      fatal: [es1]: FAILED! => {"changed": false, "failed": true, "msg": " * Starting Elasticsearch Server\n   ...fail!\n"}
  - source: ansible-core 2.20.3, lib/ansible/modules/wait_for.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "Timeout when waiting for localhost:9200"}
  - source: ansible-core 2.20.3, lib/ansible/modules/systemd_service.py, with the message of systemd 252
    log: |
      fatal: [host1]: FAILED! => {"msg": "Unable to start service elasticsearch: Job for elasticsearch.service failed because the control process exited with error code.\nSee \"systemctl status elasticsearch.service\" and \"journalctl -xeu elasticsearch.service\" for details."}
  - reported: https://github.com/elastic/ansible-elasticsearch/commit/a1c81884e2b0ab3838fb338c38d43b9759fd704e
    log: |
      master_not_discovered_exception
  - source: OpenSearch 3.5.0, org/opensearch/bootstrap/BootstrapChecks
    log: |
      fatal: [host1]: FAILED! => {"cmd": "bin/opensearch", "rc": 1, "stderr": "ERROR: [1] bootstrap checks failed", "msg": "non-zero return code"}
  - source: OpenSearch Security at bb55e64df, tools/SecurityAdmin.java
    log: |
      fatal: [host1]: FAILED! => {"cmd": "securityadmin.sh", "rc": 1, "stderr": "", "stdout": "ERR: Seems there is no OpenSearch running on localhost:9200 - Will exit", "msg": "non-zero return code"}
  - source: OpenSearch 3.5.0, org/opensearch/gateway/GatewayService
    log: |
      fatal: [host1]: FAILED! => {"msg": "blocked by: [SERVICE_UNAVAILABLE/1/state not recovered / initialized];"}
  - reported: https://github.com/geerlingguy/ansible-role-elasticsearch/issues/68
    log: |
      TASK [geerlingguy.elasticsearch : Make sure Elasticsearch is running before proceeding.] ***
      fatal: [es1]: FAILED! => {"changed": false, "elapsed": 300, "msg": "Timeout when waiting for _eth1_:9200"}
near_misses:
  - like: galera-cluster-down
