schema: 1
id: easyrsa-pki-missing
title: Easy-RSA finds no PKI or CA where it runs
confidence: medium
match:
  pattern: '\(perhaps you need to run (?P<step>init-pki|build-ca)'
cause: >-
  Easy-RSA looks for `pki` in the folder where the task runs, and `%{step}` has not been done there on %{host}. The task lacks a
  `chdir`, or that step was skipped.
fix:
  - do: >-
      Give every Easy-RSA task the same `chdir` or `--pki-dir`. If there is no PKI yet, run `%{step}` first, guarded by
      `creates:`, since `init-pki` wipes an existing one.
references:
  - https://github.com/OpenVPN/easy-rsa
examples:
  - source: Easy-RSA 3.1.0, easyrsa
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "easyrsa build-ca nopass", "msg": "non-zero return code", "rc": 1, "stderr": "EASYRSA_PKI does not exist (perhaps you need to run init-pki)?", "stdout": ""}
near_misses:
  - like: openssl-request-invalid
