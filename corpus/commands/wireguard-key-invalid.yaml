schema: 1
id: wireguard-key-invalid
title: A WireGuard key is empty or malformed
confidence: medium
match:
  pattern:
    - 'Key is not the correct length or format'
    - 'Line unrecognized: `(?:Private|Public|Preshared)Key='''
cause: >-
  A WireGuard key is not 44 characters of base64. Most often its variable is empty because the task that makes it was skipped, or
  holds what `slurp` returned without `b64decode`.
fix:
  - do: Check the keys in the rendered configuration. Read each from its file on every run, with `slurp` and `| b64decode | trim`.
references:
  - https://man7.org/linux/man-pages/man8/wg.8.html
examples:
  - source: wireguard-tools 1.0.20210914, wg's messages
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "wg-quick up wg0", "msg": "non-zero return code", "rc": 1, "stderr": "Key is not the correct length or format: `abc'\nConfiguration parsing error", "stdout": ""}
  - source: wireguard-tools 1.0.20210914, wg's messages
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "wg-quick up wg0", "msg": "non-zero return code", "rc": 1, "stderr": "Line unrecognized: `PrivateKey='\nConfiguration parsing error", "stdout": ""}
near_misses:
  - like: pem-file-unreadable
