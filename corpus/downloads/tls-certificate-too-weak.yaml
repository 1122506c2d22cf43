schema: 1
id: tls-certificate-too-weak
title: The server's certificate is too weak for this OpenSSL
level: family
confidence: high
match:
  pattern: '(?:certificate verify failed|SSL certificate problem): (?P<flaw>(?:EE|CA) certificate key too weak|CA signature digest algorithm too weak)'
cause: >-
  OpenSSL on the machine that ran the task refuses the server's chain: "%{flaw}". A key is shorter, or a signature's hash older, than its security
  level allows, and trusting the CA does not help.
fix:
  - do: Have the certificate, or the CA or inspecting proxy that signed it, reissued with a longer key and SHA-256.
  - do: On RHEL, see whether `update-crypto-policies --show` says `FUTURE`, which refuses even 2048-bit RSA keys.
references:
  - https://docs.openssl.org/3.0/man3/SSL_CTX_set_security_level/
examples:
  - source: OpenSSL 3.0, the text in libcrypto, in the message of ansible-core 2.20.3, modules/get_url.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Request failed: <urlopen error [SSL: CERTIFICATE_VERIFY_FAILED] certificate verify failed: EE certificate key too weak (_ssl.c:992)>", "url": "https://192.0.2.10/app.zip", "dest": "/tmp/app.zip"}
near_misses:
  - like: tls-certificate-not-strict
