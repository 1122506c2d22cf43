schema: 1
id: opnsense-api-failed
title: A call to the OPNsense API failed
level: family
confidence: medium
match:
  pattern:
    - 'API call failed \| (?:Needed plugin|Error: |Response: )'
    - '(?:Unable to connect|Got timeout calling) ''(?:GET|POST) => (?P<url>https?://[^/'']+)'
cause: >-
  OPNsense refused the call. Most often the collection and the firewall are of different releases, whose API paths and fields
  differ.
fix:
  - do: Install the collection's release for this OPNsense version, and read the answer after `Response` in the message.
causes:
  - when: {value: {url: .}}
    confidence: medium
    cause: >-
      The OPNsense API at %{url} did not answer. The address or port is wrong, no rule lets the controller in, or the call
      takes longer than the timeout.
    fix:
      - do: >-
          Check `firewall` and `api_port` against the web interface's address, from the machine that runs the task. For a slow
          call, raise `api_timeout`.
  - when: {text: Needed plugin not installed}
    confidence: medium
    cause: >-
      The firewall has no such API. The plugin that provides it is not installed, or this OPNsense version has it under
      another path.
    fix:
      - do: Install the `os-` plugin first, or use the collection's release for this OPNsense version.
  - when: {pattern: 'API call failed \| Error: (?P<fields>.{3,200}?) \| Response'}
    confidence: medium
    cause: 'OPNsense rejected values of the task: %{fields}'
    fix:
      - do: >-
          Correct those fields. Interfaces go by their internal names, such as `lan` or `opt1`, and aliases and gateways must
          exist first.
  - when: {pattern: 'status_code'': 40[13]'}
    confidence: medium
    cause: OPNsense refused the API key, or its user lacks the privilege for this page.
    fix:
      - do: Check `api_key` and `api_secret`, or `api_credential_file`, and that user's privileges.
references:
  - https://github.com/ansibleguy/collection_opnsense/blob/ec3e47143a/plugins/module_utils/helper/api.py
examples:
  - source: ansibleguy.opnsense at ec3e47143a, plugins/module_utils/helper/api.py
    log: |
      fatal: [host1]: FAILED! => {"changed": false, "msg": "API call failed | Response: {'status_code': 401}"}
  - source: ansibleguy.opnsense at ec3e47143a, plugins/module_utils/helper/api.py
    log: |
      fatal: [host1]: FAILED! => {"changed": false, "msg": "API call failed | Needed plugin not installed! | Response: {'status_code': 400}"}
  - source: ansibleguy.opnsense at ec3e47143a, plugins/module_utils/helper/api.py
    log: |
      fatal: [host1]: FAILED! => {"changed": false, "msg": "API call failed | Error: {'alias.name': 'sample reason'} | Response: {'status_code': 200}"}
  - source: ansibleguy.opnsense at ec3e47143a, plugins/module_utils/helper/api.py
    log: |
      fatal: [host1]: FAILED! => {"changed": false, "msg": "Got timeout calling 'POST => https://192.0.2.1/api/core/firmware/status'!"}
near_misses:
  - like: fortios-request-failed
