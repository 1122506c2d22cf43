schema: 1
id: openssl-request-invalid
title: OpenSSL cannot use the subject, extensions or configuration
level: family
confidence: medium
modules: [openssl_csr, command]
match:
  pattern:
    - 'configuration file routines:\w*:(?:variable has no value|missing equal sign|missing close square bracket)'
    - 'Error (?:Loading|checking) (?:request |x509 )?extension section'
    - 'subject name is expected to be in the format'
    - 'Subject does not start with ''/'''
    - 'problems making Certificate Request'
    - 'Cannot parse Subject Alternative Name'
    - 'X509 V3 routines:\w*:(?:missing value|unsupported option|bad ip address|invalid null value)'
values:
  line: {pattern: 'error on line (\d+) of'}
  reason: {pattern: '(variable has no value|missing equal sign|missing close square bracket|Error (?:Loading|checking) (?:\w+ )?extension section \S+|Subject does not start with ''/''|string too (?:long|short)|missing value|unsupported option|bad ip address|invalid null value)'}
cause: >-
  The certificate's details are not valid%{?reason:: "%{reason}"}%{?line: (see line %{line} of the OpenSSL
  configuration)}. Most often a variable in the subject or alternative names is empty or lacks its prefix.
  Otherwise the configuration uses a section or `$ENV::` variable that this OpenSSL, or the LibreSSL of macOS,
  does not provide.
fix:
  - do: >-
      Write the subject as `/C=DE/O=org/CN=name`, with two letters for `C` and at most 64 for `CN`,
      and each alternative name as `DNS:name` or `IP:address`.
  - do: >-
      Check the rendered configuration for empty values and for the section that `-extensions`
      names, and compare `openssl version` with what the role expects.
references:
  - https://github.com/trailofbits/algo/issues/684
  - https://github.com/ansible-collections/community.crypto/blob/3.1.1/plugins/module_utils/_crypto/cryptography_support.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": "openssl req -new -key /srv/a.key -subj /CN=b -reqexts san", "delta": "0:00:00.017181", "end": "2026-12-25 21:09:51.904720", "msg": "non-zero return code", "rc": 1, "start": "2026-12-25 21:09:51.887539", "stderr": "Error checking request extension section san", "stderr_lines": ["Error checking request extension section san"], "stdout": "", "stdout_lines": []}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": "openssl req -new -key /srv/a.key -subj CN=b", "delta": "0:00:00.019125", "end": "2026-12-25 21:09:52.299498", "msg": "non-zero return code", "rc": 1, "start": "2026-12-25 21:09:52.280373", "stderr": "req: subject name is expected to be in the format /type0=value0/type1=value1/type2=... where characters may be escaped by \\. This name is not in that format: 'CN=b'", "stderr_lines": ["req: subject name is expected to be in the format /type0=value0/type1=value1/type2=... where characters may be escaped by \\. This name is not in that format: 'CN=b'"], "stdout": "", "stdout_lines": []}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "Cannot parse Subject Alternative Name \"web1.example.com\" (forgot \"DNS:\" prefix?)"}
  - reported: https://github.com/trailofbits/algo/issues/684
    log: |
      error on line 113 of openssl.cnf
      140735587025800:error:0E065068:configuration file routines:STR_COPY:variable has no value:/BuildRoot/Library/Caches/com.apple.xbs/Sources/libressl/libressl-22/libressl/crypto/conf/conf_def.c:573:line 113
  - recorded: openssl 3.0.22
    log: |
      Error checking extensions defined using -addext
      40C70CB6D87F0000:error:11000076:X509 V3 routines:a2i_GENERAL_NAME:bad ip address:../crypto/x509/v3_san.c:552:value=web1
      40C70CB6D87F0000:error:11000080:X509 V3 routines:X509V3_EXT_nconf_int:error in extension:../crypto/x509/v3_conf.c:48:section=default, name=subjectAltName, value=IP:web1
  - recorded: openssl 3.0.22
    log: |
      req: subject name is expected to be in the format /type0=value0/type1=value1/type2=... where characters may be escaped by \. This name is not in that format: 'CN=a'
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [debian12]: FAILED! => {"changed": true, "cmd": ["openssl", "req", "-new", "-newkey", "rsa:1024", "-nodes", "-keyout", "k.pem", "-config", "none.cnf"], "msg": "non-zero return code", "rc": 1, "stderr": "Generating a RSA private key\n......+++++\n.............................................+++++\nwriting new private key to 'k.pem'\n-----\nerror, no objects specified in config file\nproblems making Certificate Request", "stdout": ""}
  - source: OpenSSL 1.0.2u, the first line of req's error
    log: |
      fatal: [host1]: FAILED! => {"changed": true, "cmd": "openssl req -new -subj CN=shop", "msg": "non-zero return code", "rc": 1, "stderr": "Subject does not start with '/'.", "stdout": ""}
near_misses:
  - like: pem-file-unreadable
