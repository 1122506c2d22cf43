schema: 1
id: network-api-answer-not-json
title: The device's web server did not answer as its API
level: family
confidence: medium
match:
  pattern: 'Response was not valid JSON, got'
cause: >-
  The device answered the httpapi request with something other than JSON, usually an error or login page. Most often its API
  (eAPI, NX-API) is off or the login was refused; otherwise a proxy answered.
fix:
  - do: >-
      Turn the API on (EOS: `management api http-commands`, then `no shutdown`; NX-OS: `feature nxapi`), and check
      `ansible_user` and `ansible_password`.
  - do: 'Check `ansible_httpapi_port` and `ansible_httpapi_use_ssl`, and set `ansible_httpapi_use_proxy: false`.'
references:
  - https://github.com/ansible-collections/arista.eos/blob/v12.0.1/plugins/httpapi/eos.py
examples:
  - source: arista.eos 12.0.1, plugins/httpapi/eos.py
    log: |
      fatal: [sw1]: FAILED! => {"changed": false, "msg": "Response was not valid JSON, got <html><body>Not Found</body></html>"}
near_misses:
  - like: network-session-gave-no-answer
