schema: 1
id: opensearch-security-not-initialized
title: OpenSearch has no security index yet
confidence: medium
retryable: true
match:
  text: OpenSearch Security not initialized
cause: >-
  OpenSearch runs, but has not loaded its security index, and refuses every request until it has. On a new cluster
  `securityadmin.sh` has not filled it yet; otherwise the node is still starting or has not joined its cluster.
fix:
  - do: 'On a new cluster, run `securityadmin.sh` with the admin certificate before this task, or set `plugins.security.allow_default_init_securityindex: true`.'
  - do: On one that worked before, wait with `until`, and read the node's log. Running that script there would overwrite its users and roles.
references:
  - https://github.com/opensearch-project/security
examples:
  - source: OpenSearch Security 3.9, auth/BackendRegistry.java
    log: |
      fatal: [web1]: FAILED! => {"msg": "Status code was 503 and not [200]: HTTP Error 503: Service Unavailable", "status": 503, "url": "https://localhost:9200/_cluster/health", "content": "OpenSearch Security not initialized."}
near_misses:
  - source: OpenSearch Security 3.9, in the message of ansible-core 2.20.3, modules/uri.py
    log: |
      fatal: [web1]: FAILED! => {"msg": "Status code was 503 and not [200]: HTTP Error 503: Service Unavailable", "status": 503, "url": "https://opensearch.example.com/_cluster/health"}
