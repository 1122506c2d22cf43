schema: 1
id: vultr-request-failed
title: Vultr's API refused a request
level: family
confidence: medium
match:
  pattern: 'Failure while calling the Vultr API v2 with \w+ for "(?P<endpoint>[^"]+)"'
values:
  status: {jq: '.fetch_url_info.status | numbers | tostring'}
  body: {jq: '.fetch_url_info.body | fromjson | .error'}
  meaning: {of: status, table: {'401': 'The key is wrong, or the controller''s address is outside the key''s access list.', '403': The key may not do this from the controller's address., '400': 'Most often a plan, region or OS is no longer offered.'}}
cause: 'The call to %{endpoint} failed%{?status: with status %{status}}%{?body:: %{body}}. %{meaning|}'
fix:
  - do: >-
      In Vultr's console, check that the API is enabled and that Access Control lists the
      controller's public IPv4 and IPv6 addresses.
  - do: >-
      Read `fetch_url_info.body` in the result, and compare `plan`, `region` and `os` with what
      Vultr offers now.
references:
  - https://github.com/vultr/ansible-collection-vultr/blob/v1.13.0/plugins/module_utils/vultr_v2.py
examples:
  - source: vultr.cloud 1.13.0, plugins/module_utils/vultr_v2.py
    log: |
      fatal: [host1]: FAILED! => {"changed": false, "fetch_url_info": {"status": 401}, "msg": "Failure while calling the Vultr API v2 with GET for \"/ssh-keys\"."}
near_misses:
  - like: s3-bucket-forbidden
