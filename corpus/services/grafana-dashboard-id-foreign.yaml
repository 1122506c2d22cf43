schema: 1
id: grafana-dashboard-id-foreign
title: A dashboard's JSON carries the id from another Grafana
confidence: medium
match:
  pattern: '"message\\*": ?\\*"Dashboard not found\\*", ?\\*"status\\*": ?\\*"not-found'
cause: >-
  Grafana takes an `id` in a dashboard's JSON for one to update, and has none with that number. The file was exported
  from another Grafana.
fix:
  - do: 'Set `id` to null before the import, as with `combine({''id'': none})`; keep `uid`.'
references:
  - https://grafana.com/docs/grafana/latest/developers/http_api/
examples:
  - reported: https://github.com/cloudalchemy/ansible-grafana/issues/150
    log: |
      failed: [192.0.2.1] (item=/tmp/dashboards/app.json) => {"changed": false, "content": "{\"message\":\"Dashboard not found\",\"status\":\"not-found\"}", "item": "/tmp/dashboards/app.json"}
near_misses:
  - like: http-not-found
