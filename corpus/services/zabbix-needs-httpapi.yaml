schema: 1
id: zabbix-needs-httpapi
title: A Zabbix module ran without the httpapi connection
confidence: high
modules: [zabbix_host, zabbix_group]
match:
  pattern: 'socket_path must be a value'
also:
  - jq: '($task // "") + tostring | test("zabbix"; "i")'
cause: >-
  From community.zabbix 2.0, the modules reach the Zabbix API only through the `httpapi` connection, and this task
  uses another.
fix:
  - do: 'Set these on the task, and delegate it to the Zabbix server:'
    yaml: |
      vars:
        ansible_connection: httpapi
        ansible_network_os: community.zabbix.zabbix
        ansible_httpapi_port: 443
        ansible_httpapi_use_ssl: true
        ansible_zabbix_auth_key: "{{ zabbix_token }}"
references:
  - https://github.com/ansible-collections/community.zabbix#readme
examples:
  - source: community.zabbix 4.1.1, plugins/module_utils/api_request.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "MODULE FAILURE", "module_stderr": "Traceback (most recent call last):\n  File \"/tmp/payload/ansible_collections/community/zabbix/plugins/module_utils/api_request.py\", line 24, in __init__\nAssertionError: socket_path must be a value\n"}
near_misses:
  - like: network-wrong-connection
