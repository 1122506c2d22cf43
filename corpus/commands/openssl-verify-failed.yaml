schema: 1
id: openssl-verify-failed
title: openssl verify could not build a chain for the certificate
confidence: medium
match:
  pattern: 'error (?P<code>[279]|1[089]|2[01]) at \d+ depth lookup: ?(?P<reason>.{1,80})'
cause: >-
  OpenSSL finds no chain from the certificate to an authority that it trusts (%{reason}). Most often an intermediate is missing,
  or the authority was generated again after it signed this certificate.
fix:
  - do: Pass the root with `-CAfile` and the intermediates with `-untrusted`. If the authority is a new one, issue the certificate again.
causes:
  - when: {value: {code: '^(?:9|10)$'}}
    cause: A certificate in the chain is outside its dates (%{reason}), by the clock of %{host}.
    fix:
      - do: Renew that certificate, or correct the clock.
references:
  - https://docs.openssl.org/3.0/man1/openssl-verify/
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": "openssl verify site.crt", "msg": "non-zero return code", "rc": 2, "stderr": "CN = web1\nerror 18 at 0 depth lookup: self-signed certificate\nerror site.crt: verification failed", "stdout": ""}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": "openssl req -x509 -newkey ed25519 -nodes -keyout k -out site.crt -subj /CN=web1 -days 1 2>/dev/null; openssl verify -attime 4000000000 -CAfile site.crt site.crt", "msg": "non-zero return code", "rc": 2, "stderr": "CN = web1\nerror 10 at 0 depth lookup: certificate has expired\nerror site.crt: verification failed", "stdout": ""}
near_misses:
  - like: certificate-key-mismatch
