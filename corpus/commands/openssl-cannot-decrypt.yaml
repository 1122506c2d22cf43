schema: 1
id: openssl-cannot-decrypt
title: openssl enc could not decrypt the file
confidence: medium
match:
  pattern: '^(?:stderr: )?bad (?:decrypt|magic number)$'
  command: 'openssl (?:enc|aes-?\d+\S*|des3) '
cause: >-
  The password is wrong, or the options differ from those that the file was encrypted with. OpenSSL before 1.1.0 derived the key
  with MD5, and `-pbkdf2` must be given on both sides or neither.
fix:
  - do: Use the same password, cipher and `-pbkdf2` as for encrypting; for a file from an old OpenSSL, add `-md md5`.
causes:
  - when: {text: bad magic number}
    confidence: medium
    cause: The input does not start as a file from `openssl enc` does. It is in base64, was never encrypted, or was made with another tool.
    fix:
      - do: If it is base64 text, add `-a`. Otherwise check the step that provides the file.
references:
  - https://docs.openssl.org/3.0/man1/openssl-enc/
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": "openssl enc -d -aes-256-cbc -pbkdf2 -k b -in dump.enc -out dump", "msg": "non-zero return code", "rc": 1, "stderr": "bad decrypt\n40C7B291FF7E0000:error:1C800064:Provider routines:ossl_cipher_unpadblock:bad decrypt:../providers/implementations/ciphers/ciphercommon_block.c:124:", "stdout": ""}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": "openssl enc -d -aes-256-cbc -pbkdf2 -k b -in site.crt", "msg": "non-zero return code", "rc": 1, "stderr": "bad magic number", "stdout": ""}
near_misses:
  - like: private-key-passphrase-wrong
