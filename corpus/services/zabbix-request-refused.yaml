schema: 1
id: zabbix-request-refused
title: The Zabbix API refused a request
confidence: medium
modules: [zabbix_host, zabbix_template]
match:
  pattern: '-32(?:602|500)\b.{0,200}(?:Incorrect user name or password|unexpected parameter|unsupported version number|No permissions to|Cannot find host interface)'
values:
  said: {pattern: '''data'': u?''([^'']{1,200}?)\.?'''}
  known: {pattern: '(Incorrect user name or password|unexpected parameter|unsupported version number|No permissions to|Cannot find host interface)'}
  meaning:
    of: known
    table:
      'Incorrect user name or password': 'The default user is `Admin`, with a capital, and five failures block it for a while.'
      'unexpected parameter': 'The collection or client library was written for another Zabbix version, whose API had that field.'
      'unsupported version number': 'The file was exported from a newer Zabbix than this server.'
      'No permissions to': 'The API user lacks the role or group rights for this, or the object does not exist.'
      'Cannot find host interface': 'A linked template has items that need an agent, SNMP or JMX interface, and the host has none of that type.'
  remedy:
    of: known
    table:
      'Incorrect user name or password': 'Set `ansible_user` and `ansible_httpapi_pass` to a Zabbix login, or `ansible_zabbix_auth_key` to an API token.'
      'unexpected parameter': 'Install the community.zabbix release that supports this server; 6.4 renamed `user`, and 7.2 dropped `auth`.'
      'unsupported version number': 'Use the template made for the server''s version.'
      'No permissions to': 'Use a Super admin account, and create what the task refers to first.'
      'Cannot find host interface': 'Add one under `interfaces`.'
cause: 'Zabbix refused the request%{?said:: %{said}}. %{meaning}'
fix:
  - do: '%{remedy}'
references:
  - https://github.com/ansible-collections/community.zabbix#readme
examples:
  - source: Zabbix 6.0.14, include/classes/api/services/CTriggerGeneral.php
    log: |
      fatal: [host1]: FAILED! => {"msg": "connection error occurred: REST API returned {'code': -32602, 'message': 'Invalid params.', 'data': 'Invalid parameter \"/1\": unexpected parameter \"uuid\".'} when sending {}"}
  - source: Zabbix 6.0.14, index_http.php
    log: |
      fatal: [host1]: FAILED! => {"msg": "connection error occurred: REST API returned {'code': -32500, 'message': 'Invalid params.', 'data': 'Incorrect user name or password or account is temporarily blocked.'} when sending {}"}
near_misses:
  - like: zabbix-api-not-authorized
