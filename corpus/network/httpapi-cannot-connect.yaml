schema: 1
id: httpapi-cannot-connect
title: The device's HTTP API cannot be reached
confidence: medium
match:
  pattern: 'Could not connect to (?P<url>https?://[^\s/]+)\S*: (?:\[Errno|\[SSL|timed out|_ssl)'
values:
  tls: {pattern: '(CERTIFICATE_VERIFY_FAILED)'}
  plain: {pattern: '^(http)://', in: url}
cause: >-
  The httpapi connection to %{url} failed. %{?tls:The controller does not trust the device's
  certificate.}%{!tls:%{?plain:It used plain HTTP, httpapi's default, and most devices serve their API only
  over HTTPS.}%{!plain:Most often the API (eAPI, NX-API, RESTCONF) is off, or on another port.}}
fix:
  - do: >-
      Trust its CA with `ansible_httpapi_ca_path`; for a self-signed lab device, set
      `ansible_httpapi_validate_certs: false`.
    if: tls
  - do: "Match the device's scheme and port:"
    yaml: |
      ansible_httpapi_use_ssl: true
      ansible_httpapi_port: 443
  - do: >-
      Turn the API on (EOS: `management api http-commands`, then `no shutdown`; NX-OS: `feature
      nxapi`), in the VRF that you connect through.
causes:
  - when: {pattern: 'HANDSHAKE_FAILURE|DH_KEY_TOO_SMALL|UNSUPPORTED_PROTOCOL'}
    confidence: medium
    cause: >-
      The device at %{url} offers only ciphers or TLS versions that the controller's Python refuses, as Python 3.10 and later
      do with older ones.
    fix:
      - do: 'Allow its ciphers for this device:'
        yaml: |
          ansible_httpapi_ciphers: [DEFAULT]
      - do: Better, turn on TLS 1.2 and current ciphers on the device.
  - when: {pattern: WRONG_VERSION_NUMBER}
    confidence: medium
    cause: Ansible spoke HTTPS to %{url}, and that port answers in another protocol, most often because `ansible_port` is still the SSH port.
    fix:
      - do: Set `ansible_httpapi_port` to the API's HTTPS port, usually 443.
references:
  - https://github.com/ansible-collections/ansible.netcommon/blob/v8.4.0/plugins/connection/httpapi.py
examples:
  - source: ansible.netcommon 8.4.0, plugins/connection/httpapi.py
    log: |
      fatal: [switch1]: FAILED! => {"changed": false, "msg": "Could not connect to http://192.0.2.1:80/command-api: [Errno 111] Connection refused"}
  - source: ansible.netcommon 8.4.0, plugins/connection/httpapi.py
    log: |
      fatal: [sw1]: FAILED! => {"changed": false, "msg": "Could not connect to https://192.0.2.1:443/command-api: [SSL: SSLV3_ALERT_HANDSHAKE_FAILURE] sslv3 alert handshake failure"}
  - source: ansible.netcommon 8.4.0, plugins/connection/httpapi.py
    log: |
      fatal: [sw1]: FAILED! => {"changed": false, "msg": "Could not connect to https://192.0.2.1:22/ins: [SSL: WRONG_VERSION_NUMBER] wrong version number"}
near_misses:
  - like: aws-endpoint-unreachable
