schema: 1
id: certificate-option-malformed
title: A value of a certificate task is not in OpenSSL's form
modules: [x509_certificate, openssl_csr, openssl_pkcs12]
match:
  pattern:
    - 'The time spec "(?P<value>[^"]*)" for (?P<option>\w+) is invalid'
    - '(?:Unknown key usage|Cannot find OID for) "(?P<value>[^"]*)"'
    - 'probably caused because the Common Name is used as a SAN'
    - 'Friendly_name is required'
cause: '`%{value|}` is not a name that OpenSSL has for a usage or a subject''s field.'
fix:
  - do: >-
      Use its names, one to a list entry: `digitalSignature` or `keyCertSign` in `key_usage`, `serverAuth` or
      `clientAuth` in `extended_key_usage`, `CN` or `O` in `subject`.
causes:
  - when: {pattern: 'The time spec'}
    cause: '`%{value}` is neither a relative time, which starts with a sign, nor a UTC time in ASN.1 form.'
    fix:
      - do: Write it as `"+365d"` or `"20301231235959Z"`.
  - when: {pattern: 'Common Name is used as a SAN'}
    confidence: medium
    cause: >-
      The request has no alternative names, so the module copied the common name into one, and that is not a valid DNS
      name.
    fix:
      - do: 'Turn that off, or give `subject_alt_name` yourself:'
        yaml: |
          use_common_name_for_san: false
  - when: {pattern: 'Friendly_name'}
    cause: Exporting a PKCS#12 file needs a name for its entry.
    fix:
      - do: Add `friendly_name`; Java shows it as the alias.
references:
  - https://github.com/ansible-collections/community.crypto/blob/3.1.1/plugins/module_utils/_crypto/cryptography_support.py
  - https://github.com/ansible-collections/community.crypto/blob/3.1.1/plugins/module_utils/_time.py
examples:
  - source: community.crypto 3.1.1, plugins/module_utils/_crypto/cryptography_support.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Unknown key usage \"serverAuth\""}
  - source: community.crypto 3.1.1, plugins/module_utils/_time.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "The time spec \"365d\" for selfsigned_not_after is invalid"}
  - source: community.crypto 3.1.1, plugins/module_utils/_crypto/module_backends/csr.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Error while creating CSR: Empty Label This is probably caused because the Common Name is used as a SAN. Specifying use_common_name_for_san=false might fix this."}
  - source: community.crypto 3.1.1, plugins/modules/openssl_pkcs12.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Friendly_name is required"}
near_misses:
  - like: openssl-request-invalid
