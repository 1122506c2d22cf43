schema: 1
id: wsl-command-failed
title: wsl.exe stopped, and says why
confidence: medium
match:
  pattern: '(?P<known>no distribution with the supplied name|has no installed distributions|as local system is not supported|0x80370102|virtualization is not enabled|0x8007019e|Linux Optional Component)'
  command: '\b(?:wsl|ubuntu\d*\.exe)\b'
values:
  meaning:
    of: known
    table:
      no distribution with the supplied name: This account has no distribution of that name; each Windows user has their own.
      has no installed distributions: This account has no distribution; each Windows user has their own.
      as local system is not supported: WSL does not run as SYSTEM.
      '0x80370102': WSL 2 needs hardware virtualization and the Virtual Machine Platform feature, and one is off.
      virtualization is not enabled: WSL 2 needs hardware virtualization and the Virtual Machine Platform feature, and one is off.
      '0x8007019e': The Windows feature for WSL is not enabled, or the host has not restarted since.
      Linux Optional Component: The Windows feature for WSL is not enabled, or the host has not restarted since.
  remedy:
    of: known
    table:
      no distribution with the supplied name: Use a name from `wsl --list`, as the user who installed it.
      has no installed distributions: Install or import one first, as the same user.
      as local system is not supported: Set `become_user` to a real account, with its password.
      '0x80370102': Enable `VirtualMachinePlatform` with `win_optional_feature` and reboot. Turn virtualization on in the firmware, or nested virtualization for a virtual machine.
      virtualization is not enabled: Enable `VirtualMachinePlatform` with `win_optional_feature` and reboot. Turn virtualization on in the firmware, or nested virtualization for a virtual machine.
      '0x8007019e': Enable `Microsoft-Windows-Subsystem-Linux` with `win_optional_feature`, and follow with `win_reboot`.
      Linux Optional Component: Enable `Microsoft-Windows-Subsystem-Linux` with `win_optional_feature`, and follow with `win_reboot`.
cause: WSL failed on %{host}. %{meaning}
fix:
  - do: '%{remedy}'
references:
  - https://github.com/MicrosoftDocs/WSL/blob/8842def77a/WSL/troubleshooting.md
examples:
  - source: WSL at 3e27a6a501, localization/strings/en-US/Resources.resw
    log: |
      fatal: [win1]: FAILED! => {"changed": true, "cmd": "wsl -d Debian true", "msg": "non-zero return code", "rc": 4294967295, "stderr": "", "stdout": "T\u0000h\u0000e\u0000r\u0000e\u0000 \u0000i\u0000s\u0000 \u0000n\u0000o\u0000 \u0000d\u0000i\u0000s\u0000t\u0000r\u0000i\u0000b\u0000u\u0000t\u0000i\u0000o\u0000n\u0000 \u0000w\u0000i\u0000t\u0000h\u0000 \u0000t\u0000h\u0000e\u0000 \u0000s\u0000u\u0000p\u0000p\u0000l\u0000i\u0000e\u0000d\u0000 \u0000n\u0000a\u0000m\u0000e\u0000.\u0000"}
near_misses:
  - like: command-failed-silently
