schema: 1
id: windows-file-not-a-program
title: Windows was asked to run a file that is not a program
confidence: medium
match:
  pattern:
    - 'is not a valid Win32 application'
    - 'executable is not a valid application for this OS platform'
    - 'is not compatible with the version of Windows you.re running'
cause: >-
  Windows cannot run that file as a program. Most often it is a damaged download, or an MSI or script that was
  started as if it were an EXE. Otherwise it is built for another architecture.
fix:
  - do: >-
      Check the file's size and type, and download it again. Keep an installer's `.msi` extension, or set
      `provider: msi` on win_package.
  - do: Run a script through `win_shell` or its interpreter, and quote a path that has spaces.
references:
  - https://github.com/DataDog/ansible-datadog/issues/549
examples:
  - reported: https://github.com/DataDog/ansible-datadog/issues/549
    log: |
      Exception calling "CreateProcess" with "7" argument(s): "CreateProcessW() failed (%1 is not a valid Win32 application, Win32ErrorCode 193 - 0x000000C1)"
  - source: .NET Framework referencesource at ec9fa9ae, System/System.txt
    log: |
      fatal: [host1]: FAILED! => {"msg": "The specified executable is not a valid application for this OS platform."}
  - source: Windows' error text in impacket 0.10.0, impacket/system_errors.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "CreateProcessW() failed (This version of %1 is not compatible with the version of Windows you're running. Check your computer's system information and then contact the software publisher, Win32ErrorCode 216)"}
near_misses:
  - like: gem-install-failed
