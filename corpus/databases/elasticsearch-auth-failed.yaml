schema: 1
id: elasticsearch-auth-failed
title: Elasticsearch refused the request's credentials
confidence: medium
modules: [uri]
match:
  pattern:
    - 'missing authentication (?:credentials|token) for REST request'
    - '(?:unable|failed) to authenticate user \[(?P<user>[^\]]+)\]'
cause: >-
  Elasticsearch security is on, as it is by default since 8.0, and %{?user:it rejected the password
  of `%{user}`}%{!user:the request carried no credentials}. The bootstrap password stops working
  once the real one is set, and logins also fail while the security index is still recovering.
fix:
  - do: 'Send the current password with the first request:'
    yaml: |
      url_username: elastic
      url_password: "{{ elastic_password }}"
      force_basic_auth: true
  - do: 'If it is lost, set a new one (8.0 and later):'
    run: sudo /usr/share/elasticsearch/bin/elasticsearch-reset-password -u elastic
references:
  - https://github.com/elastic/elasticsearch/issues/21399
  - https://github.com/elastic/azure-marketplace/issues/358
examples:
  - reported: https://github.com/elastic/elasticsearch/issues/21399
    log: |
      401 Unauthorized: {"error":{"root_cause":[{"type":"security_exception","reason":"missing authentication credentials for REST request [/]"
  - reported: https://github.com/elastic/azure-marketplace/issues/358
    log: |
      {"error":{"root_cause":[{"type":"security_exception","reason":"unable to authenticate user [elastic] for REST request [/_security/user/kibana/_password]"
near_misses:
  - like: redis-auth-failed
