schema: 1
id: wireguard-key-invalid
title: A WireGuard key is empty or malformed
confidence: medium
match:
  text: Key is not the correct length or format
cause: >-
  A WireGuard key on %{host} is not 44 characters of base64. Most often its variable is empty, or holds a file's path, a whole registered result or
  what `slurp` returned.
fix:
  - do: Put the key's own text there, with `.stdout` of a command or `.content | b64decode | trim` of `slurp`, and generate every peer's key before the file is written.
references:
  - https://man7.org/linux/man-pages/man8/wg.8.html
examples:
  - source: wireguard-tools 1.0.20210914, bin/wg
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "wg-quick up wg0", "msg": "non-zero return code", "rc": 1, "stderr": "Key is not the correct length or format: `'\nConfiguration parsing error"}
near_misses:
  - like: authorized-key-invalid
