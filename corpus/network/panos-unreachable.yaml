schema: 1
id: panos-unreachable
title: The PAN-OS API does not answer
confidence: medium
retryable: true
match:
  pattern: 'Failed connection: URLError: reason: (?P<reason>.{3,100})'
unless:
  # An untrusted certificate has its own entries.
  - pattern: certificate.verify.failed
cause: >-
  The module could not reach the HTTPS API at the provider's `ip_address` (%{reason}). Most often the address is wrong, the
  device is still booting, or its management interface does not permit the controller's address.
fix:
  - do: Check `ip_address` and `port` under `provider`, and that HTTPS and the controller's address are permitted on that interface.
  - do: After a boot or upgrade, wait with `panos_check`.
references:
  - https://github.com/PaloAltoNetworks/pan-os-ansible/blob/1632e2becd/plugins/module_utils/panos.py
examples:
  - source: paloaltonetworks.panos at 1632e2becd, plugins/module_utils/panos.py
    log: |
      fatal: [host1]: FAILED! => {"changed": false, "msg": "Failed connection: URLError: reason: [Errno 110] Connection timed out"}
near_misses:
  - source: paloaltonetworks.panos at 1632e2becd, plugins/module_utils/panos.py
    log: |
      fatal: [host1]: FAILED! => {"changed": false, "msg": "Failed connection: URLError: reason: [SSL: CERTIFICATE_VERIFY_FAILED] certificate verify failed"}
  - like: network-api-login-failed
