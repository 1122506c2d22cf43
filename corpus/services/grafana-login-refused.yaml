schema: 1
id: grafana-login-refused
title: Grafana did not accept the login
confidence: medium
modules: [grafana_datasource, grafana_folder, grafana_user]
match:
  pattern: 'Unauthorized to perform action ''[A-Z]+'' on ''(?P<url>[^'']+)'''
cause: >-
  Grafana refused the credentials. Most often the admin password is not the one that it has: `admin_password` in
  grafana.ini counts only at the first start, and the modules default to admin/admin.
fix:
  - do: Give `url_username` and `url_password`, or a service account token as `grafana_api_key`.
  - do: 'To make the stored password match your variable, run on the server:'
    run: sudo grafana-cli admin reset-admin-password PASSWORD
references:
  - https://grafana.com/docs/grafana/latest/developers/http_api/
examples:
  - source: community.grafana 2.3.0, plugins/modules/grafana_silence.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "Unauthorized to perform action 'POST' on 'http://localhost:3000/api/datasources'"}
near_misses:
  - like: http-unauthorized
