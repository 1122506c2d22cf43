schema: 1
id: aci-login-failed
title: The APIC login failed
level: family
confidence: medium
match:
  pattern: 'Connection failed for (?P<url>https?://[^\s/]+)/api/aaaLogin'
unless:
  # An untrusted certificate has its own entries.
  - pattern: certificate.verify.failed
cause: >-
  The module could not reach the APIC's login at %{url}. Most often `host` is wrong or not reachable from the machine that runs
  the task, or a proxy is in the way.
fix:
  - do: 'Run the task on the controller (`delegate_to: localhost`), check `host`, and set `use_proxy: false`.'
  - do: If it fails after many tasks, the APIC is throttling logins; use `private_key` or the httpapi connection.
references:
  - https://github.com/CiscoDevNet/ansible-aci/blob/v2.13.0/plugins/module_utils/aci.py
examples:
  - source: cisco.aci 2.13.0, plugins/module_utils/aci.py
    log: |
      fatal: [host1]: FAILED! => {"changed": false, "msg": "Connection failed for https://apic.example.com/api/aaaLogin.json. Request failed: <urlopen error timed out>"}
near_misses:
  - like: httpapi-cannot-connect
  - like: tls-issuer-unknown
