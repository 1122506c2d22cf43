schema: 1
id: grafana-unreachable
title: A Grafana module got no answer
confidence: medium
retryable: true
modules: [grafana_datasource, grafana_folder]
match:
  pattern: 'Grafana (?:\w+ )?API answered with HTTP -1\b'
cause: >-
  The module got no HTTP answer from Grafana. Most often it was just started and does not listen yet; otherwise the
  address is wrong, or its certificate is not trusted.
fix:
  - do: 'Run `meta: flush_handlers`, and wait for `/api/health` with `uri` and `until` before this task.'
  - do: Check the scheme and port in `grafana_url`.
references:
  - https://grafana.com/docs/grafana/latest/developers/http_api/
examples:
  - source: community.grafana 2.3.0, plugins/modules/grafana_datasource.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "Grafana API answered with HTTP -1 for url http://localhost:3000/api/datasources and data None"}
  - source: community.grafana 2.3.0, plugins/modules/grafana_folder.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Grafana folders API answered with HTTP -1"}
near_misses:
  - source: community.grafana 2.3.0, plugins/modules/grafana_datasource.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "Grafana API answered with HTTP 500 for url http://localhost:3000/api/datasources and data None"}
