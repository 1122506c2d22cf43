schema: 1
id: tls-client-certificate-refused
title: The server wants a client certificate, and got none that it accepts
level: family
confidence: medium
modules: [uri, get_url]
match:
  pattern:
    - '(?:tlsv13|tlsv1|sslv3|ssl/tls) alert (?:certificate required|bad certificate|unknown ca)'
    - 'No required SSL certificate was sent'
    - '(?:Connection failure:|urlopen error) \[SSL\] (?P<unreadable>PEM lib)'
values:
  none: {pattern: '(certificate required|No required SSL certificate)'}
cause: >-
  %{?unreadable:The client certificate or its key could not be loaded: a file is not PEM, or the key is missing
  from it.}%{!unreadable:The server asks clients for a certificate%{?none:, and the task sent none}%{!none: and
  refused this client. If the task sent one, it has expired or is from a CA that the server does not trust}.}
  `validate_certs` makes no difference.
fix:
  - do: >-
      Give both PEM files, as paths on %{host}:
    yaml: |
      client_cert: /path/to/client.crt
      client_key: /path/to/client.key
  - do: >-
      Check that it is in date and from the CA that the server trusts:
    run: openssl x509 -in CLIENT.crt -noout -issuer -dates
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/module_utils/urls.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "elapsed": 0, "msg": "Status code was -1 and not [200]: Connection failure: [SSL] PEM lib (_ssl.c:3874)", "redirected": false, "status": -1, "url": "https://localhost:8443/"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "elapsed": 0, "msg": "Status code was -1 and not [200]: Connection failure: [SSL: TLSV13_ALERT_CERTIFICATE_REQUIRED] tlsv13 alert certificate required (_ssl.c:2546)", "redirected": false, "status": -1, "url": "https://localhost:8444/"}
  - source: ansible-core 2.14.18, modules/uri.py, around the page of nginx 1.22.1
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "content": "<center>No required SSL certificate was sent</center>", "msg": "Status code was 400 and not [200]: HTTP Error 400: Bad Request", "status": 400, "url": "https://api.example.com/"}
near_misses:
  - like: tls-handshake-failed
