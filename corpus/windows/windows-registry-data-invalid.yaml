schema: 1
id: windows-registry-data-invalid
title: The data does not fit the registry value's type
modules: [win_regedit]
match:
  pattern:
    - 'cannot convert binary data ''.*'' to byte array'
    - 'data cannot be larger than 0xffffffff when type is dword'
cause: '`type: binary` takes a list of bytes, and YAML read this `data` as one large number.'
fix:
  - do: 'Write the bytes one by one:'
    yaml: |
      data: [0x01, 0x00, 0xff]
causes:
  - when: {pattern: 'when type is dword'}
    cause: The number does not fit the 32 bits of a `dword`.
    fix:
      - do: 'Correct it, with `0x` before a hexadecimal one, or use `type: qword` if the program expects that.'
references:
  - https://github.com/ansible-collections/ansible.windows/blob/3.3.0/plugins/modules/win_regedit.ps1
examples:
  - source: ansible.windows 3.3.0, plugins/modules/win_regedit.ps1
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "cannot convert binary data '1000' to byte array, please specify this value as a yaml byte array or a comma separated hex value string"}
  - source: ansible.windows 3.3.0, plugins/modules/win_regedit.ps1
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "data cannot be larger than 0xffffffff when type is dword"}
near_misses:
  - like: windows-registry-path-invalid
