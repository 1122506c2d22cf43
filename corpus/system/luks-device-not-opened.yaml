schema: 1
id: luks-device-not-opened
title: An encrypted device could not be opened
confidence: medium
match:
  pattern:
    - 'No key available with this passphrase'
    - 'Device (?P<device>\S+) is not a valid LUKS device'
cause: >-
  The passphrase or key file opens none of the device's key slots on %{host}. Most often it differs by a final line break, which a key file keeps and a typed
  passphrase does not; otherwise it was generated anew after the device was formatted.
fix:
  - do: Supply the original secret in the same way as when the device was formatted. Formatting it again would destroy its data.
causes:
  - when: {value: {device: .}}
    confidence: medium
    title: The device is not encrypted with LUKS
    cause: '`%{device}` on %{host} has no LUKS header. It is not formatted yet, or the task names the disk in place of its partition.'
    fix:
      - do: 'Use the device that this shows as `crypto_LUKS`. If the task only asks, allow for that answer in `failed_when`:'
        run: lsblk -f
references:
  - https://man7.org/linux/man-pages/man8/cryptsetup.8.html
examples:
  - source: cryptsetup-bin 2.6.1, sbin/cryptsetup
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "cryptsetup open /dev/sdb data", "msg": "non-zero return code", "rc": 2, "stderr": "No key available with this passphrase."}
  - source: cryptsetup-bin 2.6.1, sbin/cryptsetup
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "cryptsetup open /dev/sdb data", "msg": "non-zero return code", "rc": 1, "stderr": "Device /dev/sdb is not a valid LUKS device."}
near_misses:
  - like: block-device-missing
