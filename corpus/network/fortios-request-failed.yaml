schema: 1
id: fortios-request-failed
title: 'A FortiGate refused an API request ("Error in repo")'
confidence: medium
match:
  pattern: '^(?:Task failed: Module failed: )?Error in repo$'
values:
  status: {jq: '.meta.http_status | numbers | tostring'}
  cli: {jq: '.meta.cli_error | strings'}
  meaning:
    of: status
    table:
      '401': The token or login was not accepted.
      '403': The administrator may not do this, or the session was not accepted for it.
      '404': This firmware has no such endpoint, or the object does not exist.
      '405': 'The call is not allowed for this object; often the update before it was refused, or the collection does not fit the firmware or ansible.netcommon.'
      '424': A value is invalid, or depends on an object that is missing.
      '429': Too many failed logins have locked this address out for a while.
cause: >-
  "Error in repo" is the FortiOS collection's message for any refused call; the reason is under
  `meta`%{?status:, here HTTP %{status}}%{?cli:: %{cli}}. %{meaning|Usually a value is not valid on
  this FortiOS version or names an object that does not exist.}
fix:
  - do: >-
      For 401 or 403, use a REST API administrator's `access_token`, whose profile has write access
      to that VDOM and whose trusted hosts include the controller.
    unless: {value: {status: '^(?:40[045]|424|500)$'}}
  - do: >-
      For 404, 424 or 500, check `vdom` and create the objects that the task refers to first. Typing
      the same setting in the CLI shows the reason.
    unless: {value: {status: '^(?:40[13]|429)$'}}
  - do: 'Use a collection that fits the firmware:'
    run: ansible-galaxy collection install --upgrade fortinet.fortios ansible.netcommon
references:
  - https://github.com/fortinet-ansible-dev/ansible-galaxy-fortios-collection/issues/232
  - https://github.com/fortinet-ansible-dev/ansible-galaxy-fortios-collection/issues/340
  - https://github.com/fortinet-ansible-dev/ansible-galaxy-fortios-collection/issues/17
  - https://github.com/fortinet-ansible-dev/ansible-galaxy-fortios-collection/issues/230
examples:
  - reported: https://github.com/fortinet-ansible-dev/ansible-galaxy-fortios-collection/issues/230
    log: |
      fatal: [host1]: FAILED! => {"changed": false, "meta": {"action": "backup", "http_method": "POST", "http_status": 403, "name": "config", "path": "system", "status": "error", "vdom": "root", "version": "v7.0.9"}, "msg": "Error in repo"}
near_misses:
  - like: git-host-key-unknown
