schema: 1
id: openssl-password-argument-invalid
title: An OpenSSL password lacks its prefix
confidence: high
match:
  text: Invalid password argument
  command: '\bopenssl '
cause: >-
  `-passin` and `-passout` take the password's source, not the bare password.
fix:
  - do: Write `env:NAME` and set that variable under the task's `environment`, or `file:PATH`, or `pass:PASSWORD`.
references:
  - https://docs.openssl.org/3.0/man1/openssl-passphrase-options/
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": "openssl genrsa -aes256 -passout secret 2048", "msg": "non-zero return code", "rc": 1, "stderr": "Invalid password argument, missing ':' within the first 5 chars\nError getting password", "stdout": ""}
near_misses:
  - like: private-key-passphrase-wrong
