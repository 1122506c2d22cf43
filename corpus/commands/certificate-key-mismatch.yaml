schema: 1
id: certificate-key-mismatch
title: A certificate and a private key do not belong together
confidence: medium
match:
  pattern:
    - 'key values mismatch'
    - 'No cert(?:ificate)? (?:in -in file \S+ )?matches private key'
    - 'CA certificate and CA private key do not match'
    - 'The CA private key does not belong to the CA certificate'
cause: >-
  The certificate was not issued for this private key, most often because one of the two was generated again
  while the other was kept. Otherwise the paths name different pairs, or a chain file does not start with the
  server's own certificate.
fix:
  - do: >-
      Use the matching pair, or move the certificate and its request away so that the next run
      issues them again.
  - do: 'Compare the public keys; they must be equal:'
    run: openssl x509 -in CERT -noout -pubkey; openssl pkey -in KEY -pubout
  - do: If the file holds several certificates, only the first is compared, so put the key's own first and the CAs after it.
causes:
  - when: {task: 'bundle|chain'}
    confidence: medium
    cause: >-
      The first certificate in the file was not issued for this private key. In a bundle, most likely a CA stands before the key's own
      certificate; otherwise the key is another pair's.
    fix:
      - do: Put the key's own certificate first and the CAs after it. If it is first already, use the key that it was issued for.
references:
  - https://manpages.debian.org/bookworm/openssl/openssl-x509.1ssl.en.html
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": "openssl pkcs12 -export -in /srv/a.crt -inkey /srv/b.key -passout pass:x -out /srv/a.p12", "delta": "0:00:00.026654", "end": "2026-12-25 21:09:51.045808", "msg": "non-zero return code", "rc": 1, "start": "2026-12-25 21:09:51.019154", "stderr": "No cert in -in file '/srv/a.crt' matches private key\n40F72044A27F0000:error:05800074:x509 certificate routines:X509_check_private_key:key values mismatch:../crypto/x509/x509_cmp.c:403:", "stderr_lines": ["No cert in -in file '/srv/a.crt' matches private key", "40F72044A27F0000:error:05800074:x509 certificate routines:X509_check_private_key:key values mismatch:../crypto/x509/x509_cmp.c:403:"], "stdout": "", "stdout_lines": []}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": "openssl req -new -key /srv/a.key -subj /CN=b | openssl x509 -req -CA /srv/a.crt -CAkey /srv/b.key", "delta": "0:00:00.076053", "end": "2026-12-25 21:09:51.479009", "msg": "non-zero return code", "rc": 1, "start": "2026-12-25 21:09:51.402956", "stderr": "Certificate request self-signature ok\nsubject=CN = b\nCA certificate and CA private key do not match\n407766101B7F0000:error:05800074:x509 certificate routines:X509_check_private_key:key values mismatch:../crypto/x509/x509_cmp.c:403:", "stderr_lines": ["Certificate request self-signature ok", "subject=CN = b", "CA certificate and CA private key do not match", "407766101B7F0000:error:05800074:x509 certificate routines:X509_check_private_key:key values mismatch:../crypto/x509/x509_cmp.c:403:"], "stdout": "", "stdout_lines": []}
  - source: community.crypto 3.1.1, plugins/module_utils/_crypto/module_backends/certificate_ownca.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "The CA private key does not belong to the CA certificate"}
  - recorded: ansible-core 2.20.3
    log: |
      TASK [Call the API with the client bundle] ****
      fatal: [web1]: FAILED! => {"changed": false, "elapsed": 0, "msg": "Status code was -1 and not [200]: Connection failure: [X509: KEY_VALUES_MISMATCH] key values mismatch (_ssl.c:3895)", "redirected": false, "status": -1, "url": "https://localhost:8443/"}
near_misses:
  - like: pem-file-unreadable
