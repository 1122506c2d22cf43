schema: 1
id: meraki-request-failed
title: The Meraki dashboard refused a request
level: family
confidence: medium
match:
  pattern:
    - '\b(?:organizations|networks|devices|appliance|switch|wireless|camera|administered), (?P<call>\w+) - (?P<status>4\d\d) '
    - 'HTTP error (?P<status>4\d\d) - https://api\.meraki\.'
    - '(?P<status>Rate limit) retries failed for https'
    - '(?P<status>Meraki API key) needs to be defined'
values:
  said: {pattern: '''errors'': \[["''](.{3,200}?)\.?["'']\]'}
  meaning:
    of: status
    table:
      '400': A value does not fit this network or device, or needs a feature that is off there.
      '401': The API key is wrong, revoked or empty.
      '403': The key's administrator may not do this, or the organization limits API access to other addresses.
      '404': The organization, network or serial does not exist, or this key cannot see it.
      '429': The organization's limit of requests a second is used up.
      Rate limit: The organization's limit of requests a second is used up.
      Meraki API key: No API key was given.
  remedy:
    of: status
    table:
      '400': Correct the value that the answer names, or turn that feature on in an earlier task.
      '401': Pass a current key in `meraki_api_key` or MERAKI_DASHBOARD_API_KEY.
      '403': Use the key of an administrator with write access to this organization, from an allowed address.
      '404': Pass IDs, not names, and check that the key's administrator belongs to that organization.
      '429': 'Run fewer at once, with `throttle: 2`, and repeat the task with `until`.'
      Rate limit: 'Run fewer at once, with `throttle: 2`, and raise `rate_limit_retry_time`.'
      Meraki API key: Set `meraki_api_key`, or export MERAKI_DASHBOARD_API_KEY where Ansible runs.
cause: 'The Meraki request%{?call: `%{call}`} failed%{?said:: "%{said}"}. %{meaning|The dashboard refused it.}'
fix:
  - do: '%{remedy|Correct what the answer names.}'
references:
  - https://github.com/meraki/dashboard-api-python/blob/dfb9a28253/meraki/exceptions.py
examples:
  - source: meraki at dfb9a28253, meraki/exceptions.py
    log: |
      fatal: [host1]: FAILED! => {"changed": false, "msg": "An error occurred when executing operation.The error was: organizations, getOrganizations - 401 Unauthorized, {'errors': ['Invalid API key']}"}
  - source: cisco.meraki 2.22.1, plugins/module_utils/network/meraki/meraki.py
    log: |
      fatal: [host1]: FAILED! => {"changed": false, "msg": "HTTP error 404 - https://api.meraki.com/api/v1/networks/N_1"}
  - source: cisco.meraki 2.22.1, plugins/module_utils/network/meraki/meraki.py
    log: |
      fatal: [host1]: FAILED! => {"changed": false, "msg": "Rate limit retries failed for https://api.meraki.com/api/v1/organizations"}
  - source: meraki at dfb9a28253, meraki/exceptions.py
    log: |
      fatal: [host1]: FAILED! => {"changed": false, "msg": "Meraki API key needs to be defined"}
near_misses:
  - like: http-unauthorized
