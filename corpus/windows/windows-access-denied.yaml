schema: 1
id: windows-access-denied
title: Windows denied access
level: family
confidence: medium
match:
  pattern:
    - '\bAccess is denied\b'
    - 'Access to the path ''(?P<file>[^'']+)'' is denied'
    - 'Requested registry access is not allowed'
    - 'UnauthorizedAccessException'
unless:
  # Java frameworks on any system use the same words.
  - pattern: 'AccessDeniedException|springframework'
values:
  share: {pattern: '(\\\\[a-z])', in: task_command}
cause: >-
  Windows refused the operation%{?file: on `%{file}`}. If it works at the desktop, the cause is
  Ansible's network logon, which cannot pass your credentials on to a share or another server (the
  double hop) or use some Windows APIs. Otherwise the account lacks the right, or the object is
  protected even from administrators.
fix:
  - do: 'Run the task in a full logon:'
    yaml: |
      become: true
      become_method: runas
      vars:
        ansible_become_user: "{{ ansible_user }}"
        ansible_become_password: "{{ ansible_password }}"
  - do: 'For a protected service, registry key or file, use `become_user: SYSTEM`.'
  - do: >-
      Check the account's groups with `whoami /groups`, the object's rights with `icacls`, and
      whether antivirus blocked it.
causes:
  - when: {command: '^\W*(?:fsutil\W+file|ren|rename|move|del|rmdir|rd|Rename-Item|Move-Item|Remove-Item)\b', value: {share: '^$'}}
    confidence: medium
    cause: >-
      Windows refused to rename, change or delete that file or folder. Most often a running program or service has
      something in it open; otherwise its permissions forbid it.
    fix:
      - do: >-
          Stop what runs from there, or do this step before that software is installed; on a host that is already
          set up, skip it.
      - do: If nothing holds it, check its rights with `icacls`.
  - when: {value: {file: '^[a-z]:\\'}}
    confidence: medium
    cause: >-
      Windows refused access to `%{file}`. Most often it is in use or read-only, or is a folder where a file is
      expected; otherwise its permissions shut this account out.
    fix:
      - do: Stop the program that runs from it, and check that the path names a file and is not read-only.
      - do: >-
          Check its rights with `icacls`; for a protected path, use `become_method: runas` and `become_user:
          SYSTEM`.
  - when: {pattern: Reboot command failed}
    confidence: medium
    cause: The account may not restart %{host} from a network logon, which takes the right "Force shutdown from a remote system".
    fix:
      - do: Connect as an administrator, or grant `SeRemoteShutdownPrivilege` with `win_user_right`.
references:
  - https://github.com/ansible/ansible-documentation/blob/ef72400cc2f70f974ffbb30b63098b31dbd36b07/docs/docsite/rst/os_guide/intro_windows.rst
  - https://github.com/ansible/ansible/issues/77879
  - https://github.com/adoptium/infrastructure/issues/1945
examples:
  - reported: https://github.com/ansible/ansible/issues/77879
    log: |
      fatal: [win1]: FAILED! => {"changed": false, "msg": "Exception calling \"RunCommand\" with \"5\" argument(s): \"Failed to create new process (Access is denied, Win32ErrorCode 5)\""}
  - source: PowerShell at 929903692e, src/System.Management.Automation/resources/RegistryProviderStrings.resx
    log: |
      fatal: [host1]: FAILED! => {"msg": "Requested registry access is not allowed."}
  - reported: https://github.com/adoptium/infrastructure/issues/1945
    log: |
      fatal: [host1]: FAILED! => {"cmd": "fsutil file setshortname \"C:\\Program Files (x86)\" \"PROGRA~2\"", "rc": 1, "stdout": "Error:  Access is denied.\r\n\r\n", "msg": "non-zero return code"}
  - source: .NET Framework referencesource at ec9fa9ae, mscorlib/mscorlib.txt
    log: |
      fatal: [host1]: FAILED! => {"msg": "Access to the path 'C:\\app\\app.exe' is denied."}
  - source: .NET Framework referencesource at ec9fa9ae, mscorlib/mscorlib.txt
    log: |
      fatal: [host1]: FAILED! => {"msg": "System.UnauthorizedAccessException: Attempted to perform an unauthorized operation."}
  - source: ansible.windows 3.3.0, plugins/plugin_utils/_reboot.py
    log: |
      fatal: [win1]: FAILED! => {"changed": false, "msg": "Reboot command failed", "rc": 5, "stderr": "Access is denied.(5)\r\n", "stdout": ""}
near_misses:
  - like: windows-file-in-use
