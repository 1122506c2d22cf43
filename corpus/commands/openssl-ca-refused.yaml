schema: 1
id: openssl-ca-refused
title: openssl ca would not sign the request
confidence: medium
match:
  pattern:
    - 'There is already a certificate for|TXT_DB error number 2'
    - 'The (?P<field>\w+) field is different between'
cause: The authority's index already has a valid certificate with this subject, most likely from an earlier run.
fix:
  - do: >-
      Give the task `creates:` with the certificate's path. To issue it again, revoke the old one or set `unique_subject = no` in
      index.txt.attr.
causes:
  - when: {value: {field: .}}
    cause: The authority's policy demands that `%{field}` be the same as in its own certificate, and the request has another.
    fix:
      - do: Use the authority's value in the request, or make that field `optional` in the policy section.
references:
  - https://docs.openssl.org/3.0/man1/openssl-ca/
examples:
  - source: OpenSSL 3.0.22, the program's messages
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "openssl ca -batch -in web1.csr", "msg": "non-zero return code", "rc": 1, "stderr": "ERROR:There is already a certificate for /CN=web1", "stdout": ""}
  - source: OpenSSL 3.0.22, the program's messages
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "openssl ca -batch -in web1.csr", "msg": "non-zero return code", "rc": 1, "stderr": "The organizationName field is different between\nCA certificate (Example) and the request (Other)", "stdout": ""}
near_misses:
  - like: openssl-request-invalid
