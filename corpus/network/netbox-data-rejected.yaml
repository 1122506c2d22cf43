schema: 1
id: netbox-data-rejected
title: NetBox refused the data of an object
level: family
confidence: medium
match:
  pattern:
    - ' was not found as a valid choice for (?P<field>\w+)'
    - 'One or more of the kwargs provided are invalid for (?P<field>\w+)'
    - 'The following query_params are invalid'
    - 'pynetbox\.core\.query\.RequestError'
    - '^(?:Task failed: Module failed: )?\{"(?P<field>\w+)":\["(?:This field (?:is required|may not be)|Related object not found|[^"\n]*(?:already exists|must make a unique set|must be unique))'
    - '(?P<field>\w+) does not exist on existing object\. Check to make sure'
unless:
  # A command or `uri` task shows the same kind of answer from any Django API.
  - jq: '.cmd != null or .url != null'
values:
  choice: {pattern: '(as a valid choice)'}
  taken: {pattern: '(already exists|unique)'}
  absent: {pattern: '(This field (?:is required|may not be))'}
cause: >-
  The task's data%{?field: for `%{field}`} does not fit this NetBox. %{?choice:Its value is not among the
  choices.}%{!choice:%{?taken:Another object already has that value.}%{!taken:%{?absent:A value that NetBox
  requires is missing.}%{!absent:If the field is spelt right, NetBox has renamed it, and the collection is
  older or newer than the server.}}}
fix:
  - do: >-
      Compare the field with the object's schema in NetBox's API browser; the message names it.
  - do: 'After a NetBox upgrade, upgrade the client side too:'
    run: 'python3 -m pip install --upgrade pynetbox && ansible-galaxy collection install --upgrade netbox.netbox'
causes:
  - when: {pattern: 'RequestError: The request failed with code (?P<answer>(?:40[13]|5\d\d) [\w ]*\w)'}
    confidence: medium
    title: NetBox refused a request or failed on it
    cause: NetBox answered the module with %{answer}, which is not a complaint about the task's data.
    fix:
      - do: For 401 or 403, check that the token may write and that its user may change this kind of object. Otherwise read NetBox's log.
references:
  - https://github.com/netbox-community/ansible_modules/blob/v3.22.0/plugins/module_utils/netbox_utils.py
  - https://github.com/netbox-community/ansible_modules/issues/1112
examples:
  - source: netbox.netbox 3.22.0, plugins/module_utils/netbox_utils.py
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "running was not found as a valid choice for status"}
  - source: netbox.netbox 3.22.0, plugins/module_utils/netbox_utils.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "The following query_params are invalid: nmae"}
  - source: netbox.netbox 3.22.0, plugins/module_utils/netbox_utils.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "One or more of the kwargs provided are invalid for site, provided kwargs: nmae. Acceptable kwargs: slug"}
  - reported: https://github.com/netbox-community/ansible_modules/blob/594591ec52338c30390c14c080d4cb63b5e5deac/docs/getting_started/how-to-use/modules.rst
    log: |
      fatal: [host1]: FAILED! => {"msg": "{\"device_role\":[\"This field is required.\"]}"}
  - source: pynetbox 7.0.0, pynetbox/core/query.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "MODULE FAILURE", "module_stderr": "pynetbox.core.query.RequestError: The request failed with code 400 Bad Request: {'device_role': ['This field is required.']}"}
  - source: pynetbox 7.0.0, pynetbox/core/query.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "MODULE FAILURE", "module_stderr": "pynetbox.core.query.RequestError: The request failed with code 403 Forbidden: {'detail': 'You do not have permission to perform this action.'}"}
  - source: netbox.netbox 3.22.0, plugins/module_utils/netbox_utils.py
    log: |
      fatal: [host1]: FAILED! => {"changed": false, "msg": "device_role does not exist on existing object. Check to make sure valid field."}
near_misses:
  - source: Django REST framework 3.14.0, rest_framework/fields.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "non-zero return code", "cmd": "curl --fail-with-body -d @user.json https://example.com/api/users/", "rc": 22, "stdout": "{\"name\":[\"This field is required.\"]}"}
  - like: netbox-reference-unresolved
  - like: kubeadm-node-name-taken
