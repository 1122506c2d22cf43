schema: 1
id: checkpoint-request-failed
title: A Check Point management server refused a request
level: family
confidence: medium
match:
  pattern:
    - 'Checkpoint device returned error (?P<status>\d+)'
    - 'Relevant hotfix is not installed on Check Point server'
values:
  code: {pattern: '''((?:generic_)?err_\w+)'''}
  said: {pattern: '''message'': u?["''](.{3,200}?)\.?["''][,}]'}
  meaning: {of: code, table: {generic_err_object_not_found: An object that the task names does not exist or is not published., generic_err_object_locked: Another session has locked the object., generic_err_command_not_found: This server's API version lacks the command., generic_err_invalid_parameter_name: This server's API version lacks a parameter.}}
cause: >-
  The management API refused the call%{?status: with %{status}}%{?code: (%{code})}%{?said:: "%{said}"}.
  %{meaning|}
fix:
  - do: >-
      Read `message`, `errors` and `warnings` in the answer. Create objects before the rules that
      use them, and publish with `cp_mgmt_publish`.
  - do: 'Publish or discard stale sessions in SmartConsole to free their locks.'
  - do: >-
      Check the server's API with `api status`, and install the hotfix if the message names one.
causes:
  - when: {text: Relevant hotfix is not installed}
    cause: The management server's API is too old for this collection, and lacks a hotfix.
    fix:
      - do: Install the hotfix that the message names on the management server.
references:
  - https://github.com/CheckPointSW/CheckPointAnsibleMgmtCollection/blob/v6.8.0/plugins/module_utils/checkpoint.py
examples:
  - source: check_point.mgmt 6.8.0, plugins/module_utils/checkpoint.py
    log: |
      fatal: [mgmt1]: FAILED! => {"changed": false, "msg": "Relevant hotfix is not installed on Check Point server. See sk114661 on Check Point Support Center."}
  - source: check_point.mgmt 6.8.0, plugins/module_utils/checkpoint.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "Checkpoint device returned error 404 with message {'message': 'Requested object [web1] not found', 'code': 'generic_err_object_not_found'}"}
near_misses:
  - like: bigip-config-rejected
