schema: 1
id: fortimanager-request-failed
title: FortiManager or FortiAnalyzer refused a request
confidence: medium
match:
  pattern: 'meta\.response_code: (?P<code>-\d+)'
values:
  said: {jq: '.meta.response_message | strings'}
  meaning:
    of: code
    table:
      '-2': An object of that name exists already.
      '-3': The object, or the ADOM, package or device above it, does not exist.
      '-6': 'The manager does not know that path: the ADOM or device is misnamed, or this version lacks the feature.'
  remedy:
    of: code
    table:
      '-2': Use another name, or give the existing object's key so that the task updates it.
      '-3': Check `adom` and the names in the task, and create the parent first.
      '-6': Check `adom` and `device`, and use a collection that fits the firmware.
cause: 'The manager refused the request with code %{code}%{?said: ("%{said}")}. %{meaning|}'
fix:
  - do: '%{remedy|Correct what the answer names, and check `adom`. In workspace mode, set `workspace_locking_adom`.}'
references:
  - https://github.com/fortinet-ansible-dev/ansible-galaxy-fortimanager-collection
examples:
  - source: fortinet.fortimanager 2.12.0, plugins/module_utils/napi.py
    log: |
      fatal: [fmg1]: FAILED! => {"changed": false, "meta": {"request_url": "/pm/config/adom/root/obj/firewall/address", "response_code": -3, "response_message": "Object does not exist"}, "rc": -3}
near_misses:
  - like: fortios-request-failed
