schema: 1
id: routeros-api-unreachable
title: The RouterOS API does not answer
confidence: medium
match:
  pattern: '\A(?:Task failed: Module failed: )?Error while connecting: (?P<reason>timed out|\[Errno \d+\] (?:Connection refused|Connection timed out|No route to host)|\[SSL: SSLV3_ALERT_HANDSHAKE_FAILURE\])'
cause: >-
  The module could not open the RouterOS API (%{reason}). It has its own ports, 8728 and 8729 for TLS, and most often that
  service is disabled or the router's firewall drops it.
fix:
  - do: Enable `api` or `api-ssl` under `/ip service`, and allow the controller's address there and in the input chain.
  - do: Check `hostname`, and that `tls` fits the service.
causes:
  - when: {value: {reason: HANDSHAKE}}
    confidence: medium
    cause: The router's `api-ssl` service shares no cipher with the controller, most likely because it has no certificate.
    fix:
      - do: >-
          Give `api-ssl` a certificate under `/ip service`. `force_no_cert: true` connects without one, but cannot verify the
          router.
references:
  - https://github.com/ansible-collections/community.routeros/blob/3.16.0/plugins/module_utils/api.py
examples:
  - source: community.routeros 3.16.0, plugins/module_utils/api.py
    log: |
      fatal: [host1]: FAILED! => {"changed": false, "msg": "Error while connecting: timed out"}
  - source: community.routeros 3.16.0, plugins/module_utils/api.py
    log: |
      fatal: [host1]: FAILED! => {"changed": false, "msg": "Error while connecting: [SSL: SSLV3_ALERT_HANDSHAKE_FAILURE] sslv3 alert handshake failure"}
near_misses:
  - like: network-api-login-failed
