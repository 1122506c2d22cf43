schema: 1
id: zabbix-api-path-wrong
title: The Zabbix API is not at the path that the connection uses
confidence: medium
match:
  pattern: 'connection error occurred: Invalid JSON response: [\s\S]{0,200}(?:404|Not Found)'
cause: >-
  The web server answered with an error page in place of the API. The Zabbix connection asks for
  `/zabbix/api_jsonrpc.php`, and nginx and container installs serve it without `/zabbix`.
fix:
  - do: >-
      Set `ansible_zabbix_url_path: ""`, or the path that the web interface has, and check `ansible_httpapi_port`.
references:
  - https://github.com/ansible-collections/community.zabbix#readme
examples:
  - source: community.zabbix 4.1.1, plugins/httpapi/zabbix.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "connection error occurred: Invalid JSON response: <html><title>404 Not Found</title>"}
near_misses:
  - like: zabbix-request-refused
