schema: 1
id: tls-records-corrupted
title: TLS traffic was damaged on the way
confidence: medium
retryable: true
match:
  pattern:
    - 'tls: bad record MAC'
    - 'DECRYPTION_FAILED_OR_BAD_RECORD_MAC'
cause: >-
  Encrypted data failed its integrity check, so something between %{host} and the server changes packets. Most often
  that is a virtual network card's checksum or segmentation offload, or a VPN with a wrong MTU.
fix:
  - do: Run again, with `until` and `retries` on the task.
  - do: 'If it keeps happening, turn the offloads off or lower the MTU:'
    run: sudo ethtool -K INTERFACE tso off gso off gro off rx off tx off
references:
  - https://www.rfc-editor.org/rfc/rfc8446#section-6.2
examples:
  - source: Go 1.26.8, crypto/tls/alert.go
    log: |
      fatal: [host1]: FAILED! => {"cmd": "helm repo add rook https://charts.rook.io/release", "msg": "non-zero return code", "rc": 1, "stderr": "Error: looks like \"https://charts.rook.io/release\" is not a valid chart repository or cannot be reached: local error: tls: bad record MAC"}
  - source: Python 3.11, the _ssl extension
    log: |
      fatal: [host1]: FAILED! => {"msg": "Request failed: <urlopen error [SSL: DECRYPTION_FAILED_OR_BAD_RECORD_MAC] decryption failed or bad record mac (_ssl.c:2635)>"}
near_misses:
  - source: Go 1.26.8, crypto/tls/alert.go
    log: |
      fatal: [host1]: FAILED! => {"msg": "local error: tls: record overflow"}
