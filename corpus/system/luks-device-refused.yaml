schema: 1
id: luks-device-refused
title: cryptsetup could not open or format the device
modules: [luks_device]
match:
  pattern:
    - 'No key available with this passphrase'
    - 'Device (?P<device>\S+) is not a valid LUKS2? device'
    - 'Cannot (?:format|use) device (?P<device>\S+) (?:which is )?in use'
    - 'Failed to open key file'
cause: >-
  No key slot of the encrypted device fits this passphrase or key file. It was formatted with another, often a key that
  an earlier run generated, or the two differ by a final line break.
fix:
  - do: >-
      Use the key that the device was formatted with. A key file counts byte for byte. This tests one and changes
      nothing:
    run: sudo cryptsetup open --test-passphrase --key-file KEYFILE DEVICE
causes:
  - when: {pattern: 'not a valid LUKS'}
    confidence: medium
    cause: >-
      `%{device}` has no LUKS header. It is the wrong device, such as the disk for its partition, or has not been
      formatted yet.
    fix:
      - do: 'Find the one of type `crypto_LUKS`, and name that:'
        run: lsblk -f
      - do: If the command only tests for LUKS, accept its exit code with `failed_when`.
  - when: {pattern: 'Cannot (?:format|use) device'}
    confidence: medium
    cause: '`%{device}` is mounted, open already, or held by LVM or RAID on %{host}.'
    fix:
      - do: See what holds it, and skip the task if an earlier run has set it up. Formatting destroys its data.
        run: lsblk -f %{device}
  - when: {pattern: 'Failed to open key file'}
    confidence: medium
    cause: cryptsetup cannot read the key file. The path is one on %{host}, not on the controller.
    fix:
      - do: Copy the key there first, readable by root only, or use `passphrase`.
references:
  - https://github.com/ansible-collections/community.crypto/blob/3.1.1/plugins/modules/luks_device.py
examples:
  - source: community.crypto 3.1.1, plugins/modules/luks_device.py, and cryptsetup 2.6.1
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "luks_device error: Error while opening LUKS container on /dev/sdb: No key available with this passphrase."}
  - source: cryptsetup 2.6.1
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": ["cryptsetup", "luksDump", "/dev/sdb"], "msg": "non-zero return code", "rc": 1, "stderr": "Device /dev/sdb is not a valid LUKS device.", "stdout": ""}
  - source: community.crypto 3.1.1, plugins/modules/luks_device.py, and cryptsetup 2.6.1
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "luks_device error: Error while creating LUKS on /dev/sdb: Cannot format device /dev/sdb in use."}
  - source: community.crypto 3.1.1, plugins/modules/luks_device.py, and cryptsetup 2.6.1
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "luks_device error: Error while creating LUKS on /dev/sdb: Failed to open key file."}
near_misses:
  - like: device-already-used
