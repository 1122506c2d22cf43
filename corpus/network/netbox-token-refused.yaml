schema: 1
id: netbox-token-refused
title: NetBox refused the API token
confidence: medium
match:
  pattern:
    - 'Failed to fetch endpoint choices to validate against'
    - '^(?:Task failed: Module failed: )?\{"detail":"(?P<bad>Invalid (?:v[12] )?token|Token expired)'
unless:
  # A command or `uri` task shows the same kind of answer from any Django API.
  - jq: '.cmd != null or .url != null'
cause: >-
  %{?bad:NetBox does not know the token, or it has expired.}%{!bad:NetBox tells an object's choices
  only to a token that may write. This one is read-only, or its user lacks the right to add this
  kind of object.}
fix:
  - do: Check that `netbox_token` is not empty and belongs to this NetBox, or create a new one.
    if: bad
  - do: 'Turn on "Write enabled" for the token, and give its user add and change permissions.'
    unless: {value: {bad: .}}
  - do: 'To only read, use the `netbox.netbox.nb_lookup` lookup.'
references:
  - https://github.com/netbox-community/ansible_modules/blob/v3.22.0/plugins/module_utils/netbox_utils.py
examples:
  - source: netbox.netbox 3.22.0, plugins/module_utils/netbox_utils.py
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "Failed to fetch endpoint choices to validate against. This requires a write-enabled token. Make sure the token is write-enabled. If looking to fetch only information, use either the inventory or lookup plugin."}
  - source: netbox.netbox 3.22.0, plugins/module_utils/netbox_utils.py, with Django REST framework 3.14.0, rest_framework/authentication.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "{\"detail\":\"Invalid token.\"}"}
near_misses:
  - source: Django REST framework 3.14.0, rest_framework/authentication.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "non-zero return code", "cmd": "curl --fail-with-body https://example.com/api/users/", "rc": 22, "stdout": "{\"detail\":\"Invalid token.\"}"}
