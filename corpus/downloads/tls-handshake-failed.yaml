schema: 1
id: tls-handshake-failed
title: The TLS handshake with the server failed
level: family
confidence: medium
modules: [get_url, uri]
match:
  pattern:
    - 'TLS/SSL connection has been closed \(EOF\)'
    - 'Unable to establish SSL connection'
    - '(?:sslv3|ssl/tls|tlsv1) alert (?:handshake failure|protocol version|internal error)'
    - '\[SSL: (?:UNSUPPORTED_PROTOCOL|DH_KEY_TOO_SMALL|UNSAFE_LEGACY_RENEGOTIATION_DISABLED|NO_PROTOCOLS_AVAILABLE|TLSV1_UNRECOGNIZED_NAME)'
    - 'EOF occurred in violation of protocol'
    - 'curl: \(35\)'
unless:
  # A plain-text port has its own entry.
  - pattern: 'wrong version number|unknown protocol'
values:
  url: {default: '%{command_url|}', pattern: ['^url: (\S+)', '(?:error for|url for|certificate for|connecting to|downloading|key at|unable to access|Get|\d--) [''"]?(https?://[^\s''"<>,]*[^\s''"<>,.:])']}
  reason: {pattern: '(alert (?:handshake failure|protocol version|internal error)|UNSUPPORTED_PROTOCOL|DH_KEY_TOO_SMALL|UNSAFE_LEGACY_RENEGOTIATION_DISABLED|NO_PROTOCOLS_AVAILABLE|TLSV1_UNRECOGNIZED_NAME)'}
cause: >-
  The TLS handshake%{?url: for `%{url}`} was broken off%{?reason: (%{reason})}. Most often one side is too old
  for the other's protocol versions or ciphers; otherwise a firewall cut the connection, or the server wants a
  client certificate. `validate_certs` makes no difference.
fix:
  - do: >-
      If the host is old, upgrade its OpenSSL and Python, or download on the controller. If the
      server is old, enable TLS 1.2 on it, or set the task's `ciphers` (ansible-core 2.14 and
      newer).
  - do: 'Try it from the same machine:'
    run: openssl version; openssl s_client -connect SERVER:443 </dev/null
  - do: If the server asks for a client certificate, set `client_cert` and `client_key`.
causes:
  - when: {pattern: 'alert internal error|UNRECOGNIZED_NAME'}
    confidence: medium
    cause: >-
      The server%{?url: of `%{url}`} ended the TLS handshake (%{reason}). Most often it has no certificate for
      that name, as when one has not been issued yet.
    fix:
      - do: >-
          Use a name that the server has a certificate for, not its IP address. If the server is yours, read in
          its log why none was issued.
      - do: 'Try it from the same machine:'
        run: openssl version; openssl s_client -connect SERVER:443 </dev/null
  - when: {pattern: 'alert protocol version'}
    confidence: medium
    cause: >-
      The server%{?url: of `%{url}`} refused the TLS version that was offered. The Python or OpenSSL that ran the task, or an old
      Ansible, does not use TLS 1.2, and `validate_certs` makes no difference.
    fix:
      - do: Upgrade OpenSSL and Python on that machine, and Ansible if it is older than 2.4. Or download on a current controller and `copy` the file.
  - when: {pattern: 'UNSUPPORTED_PROTOCOL|DH_KEY_TOO_SMALL|UNSAFE_LEGACY_RENEGOTIATION'}
    confidence: medium
    cause: >-
      The server%{?url: of `%{url}`}, or a proxy before it, uses TLS settings that this machine's OpenSSL refuses as too weak (%{reason}).
      `validate_certs` makes no difference.
    fix:
      - do: Update the server's firmware or TLS settings. Until then, relax OpenSSL for this task alone, with `ciphers` or an `OPENSSL_CONF` of its own.
  - when: {text: UNEXPECTED_EOF_WHILE_READING}
    confidence: medium
    cause: >-
      The other side hung up during the TLS handshake%{?url: for `%{url}`}, and this wording comes from a current OpenSSL. Most often a firewall or proxy
      cut the connection, or the service behind the port is still starting; otherwise the server has only old ciphers.
    fix:
      - do: Retry with `until`. If it always fails, have the site allowed through the firewall or proxy, or read the service's log.
      - do: For an old appliance, update its TLS settings or set the task's `ciphers`.
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/module_utils/urls.py
  - https://github.com/ANXS/nginx/issues/61
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "dest": "/tmp/app.tgz", "elapsed": 0, "msg": "Request failed: <urlopen error [SSL: SSLV3_ALERT_HANDSHAKE_FAILURE] sslv3 alert handshake failure (_ssl.c:992)>", "url": "https://127.0.0.1:8080/app.tgz"}
  - reported: https://github.com/ANXS/nginx/issues/61
    log: |
      Request failed: <urlopen error EOF occurred in violation of protocol (_ssl.c:581)>
  - recorded: curl 7.88.1
    log: |
      curl: (35) OpenSSL/3.0.22: error:0A000438:SSL routines::tlsv1 alert internal error
  - recorded: wget 1.21.3
    log: |
      GnuTLS: The TLS connection was non-properly terminated.
      Unable to establish SSL connection.
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "dest": "/tmp/x", "elapsed": 0, "msg": "Request failed: <urlopen error TLS/SSL connection has been closed (EOF) (_ssl.c:992)>", "url": "https://localhost:9001/app.tgz"}
  - reported: https://github.com/openstack/openstack-ansible/commit/2b540aa4caab17f5250ba93980ab10be95fccb6d
    log: |
      fatal: [aio1]: FAILED! => {"attempts": 5, "changed": false, "failed": true,
      "msg": "Failed to validate the SSL certificate for github.com:443. Make sure
      your managed systems have a valid CA certificate installed. You can use
      validate_certs=False if you do not need to confirm the servers identity but
      this is unsafe and not recommended. Paths checked for this platform:
      /etc/ssl/certs, /etc/pki/ca-trust/extracted/pem, /etc/pki/tls/certs,
      /usr/share/ca-certificates/cacert.org, /etc/ansible. The exception msg
      was: (\"bad handshake: Error([('SSL routines', 'ssl3_read_bytes',
      'tlsv1 alert protocol version')],)\",)."}
  - source: ansible-core 2.14.18, modules/uri.py, around Python 3.11's _ssl module
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Status code was -1 and not [200]: Request failed: <urlopen error [SSL: UNSAFE_LEGACY_RENEGOTIATION_DISABLED] unsafe legacy renegotiation disabled (_ssl.c:992)>", "status": -1, "url": "https://192.0.2.10/"}
  - source: Python 3.11, its ssl and urllib modules, in the message of ansible-core 2.20.3, modules/get_url.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Request failed: <urlopen error [SSL: UNEXPECTED_EOF_WHILE_READING] EOF occurred in violation of protocol (_ssl.c:992)>", "url": "https://example.com/app.zip", "dest": "/tmp/app.zip"}
near_misses:
  - like: tls-to-plain-port
