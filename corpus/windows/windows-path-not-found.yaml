schema: 1
id: windows-path-not-found
title: A path does not exist on the Windows host
level: family
confidence: medium
match:
  pattern:
    - 'Cannot find path ''(?P<file>[^'']+)'' because it does not exist'
    - 'Could not find a part of the path ''(?P<file>[^'']+)'''
    - 'the file at the path ''?(?P<file>[^'']*?)''? ?cannot be reached'
    - 'Cannot copy src file: ''(?P<file>[^'']+)'' as it does not exist'
    - 'Cannot find drive\. A drive with the name ''(?P<file>[^'']+)'''
    - '(?P<file>[a-z]:\\.*?) (?:file or )?directory does not exist on the host'
    - 'File at ''(?P<file>[^'']+)'' either does not exist or is not a file'
    - '\b(?:open|stat|CreateFile|chdir) (?P<file>[a-z]:\\[^:\n]*): The system cannot find the (?:file|path) specified'
    - 'Property \S.* does not exist at path (?P<registry>HKEY_.*\w)'
    - 'specified folder must already exist: ''?(?:physical_)?path'
cause: >-
  The Windows host cannot see %{?file:`%{file}`}%{!file:the path}. Most often it, or its parent folder, was
  never created.
fix:
  - do: >-
      Create the folder first, and write Windows paths unquoted or in single quotes, since double quotes
      lose backslashes:
    yaml: |
      - ansible.windows.win_file:
          path: C:\Temp\app
          state: directory
  - do: >-
      For a mapped drive, use the share's UNC path, with `become: true`, `become_method: runas` and a become
      user and password.
  - do: If the file is on the controller, copy it over first with `win_copy`.
causes:
  - when: {value: {registry: .}}
    confidence: medium
    cause: The key `%{registry}` exists on %{host}, but has no value of that name, as when a setting was never made.
    fix:
      - do: 'Read it with `win_reg_stat`, which reports `exists: false` instead of failing, or set and remove it with `win_regedit`.'
  - when: {speaker: program, pattern: 'The system cannot find the (?:file|path) specified'}
    confidence: medium
    cause: The program needs `%{file|a file}`, which does not exist on %{host}. Most likely the task that creates it was skipped, comes later or writes elsewhere.
    fix:
      - do: Create it before this task, with `win_template` or `win_copy`, at exactly that path.
  - when: {value: {file: '^\\\\'}}
    confidence: medium
    cause: >-
      The Windows host cannot see `%{file}`, which is on a share. Ansible's network logon holds no password
      to pass on to a second server (the double hop).
    fix:
      - do: >-
          Run the task with `become: true`, `become_method: runas` and a become user and password that may read
          the share.
      - do: If it still fails, check the path from the host.
  - when: {value: {file: '^HK\w+:'}}
    confidence: medium
    cause: >-
      The registry key `%{file}` does not exist on %{host}. The software or policy that makes it is not there, and
      HKCU is that of Ansible's own account.
    fix:
      - do: Create it with `win_regedit`, or test for it with `win_reg_stat` and skip the task.
  - when: {pattern: 'Cannot find drive'}
    confidence: medium
    cause: >-
      Ansible's session on %{host} has no drive `%{file}`. A drive mapped at the desktop is not seen there, and a
      new disk has no letter until it is partitioned.
    fix:
      - do: >-
          For a share, use its UNC path, with `become: true`, `become_method: runas` and a become user and
          password. Otherwise correct the letter.
  - when: [{pattern: 'cannot be reached|Cannot copy src file|either does not exist or is not a file'}, {text: Cannot find path, value: {file: '\.\w{2,4}$'}}]
    confidence: medium
    cause: >-
      The task needs `%{file|a file}`, which is not on %{host}. Most likely the task that downloads, copies or
      installs it was skipped, or used another name or folder.
    fix:
      - do: >-
          Put it there first, with `win_get_url` or `win_copy`, and compare the two paths. This task does not look
          on the controller.
references:
  - https://github.com/ansible/ansible-documentation/blob/ef72400cc2f70f974ffbb30b63098b31dbd36b07/docs/docsite/rst/os_guide/windows_usage.rst
  - https://github.com/ansible-collections/ansible.windows/blob/3.3.0/plugins/modules/win_package.ps1
  - https://github.com/ansible/ansible/issues/37967
examples:
  - source: ansible.windows 3.3.0, plugins/modules/win_package.ps1
    log: |
      fatal: [win1]: FAILED! => {"changed": false, "msg": "the file at the path '\\\\files\\apps\\setup.msi' cannot be reached"}
  - reported: https://github.com/ansible/ansible/issues/37967
    log: |
      Test-AnsiblePath : Exception calling "GetAttributes" with "1" argument(s): "Could not find a part of the path
      'C:\temp\folder\file.txt'."
  - source: ansible.windows 3.3.0, plugins/modules/win_acl.ps1
    log: |
      fatal: [win1]: FAILED! => {"changed": false, "msg": "C:\\app\\logs file or directory does not exist on the host"}
  - source: PowerShell at 929903692e, src/System.Management.Automation/resources/SessionStateStrings.resx
    log: |
      fatal: [host1]: FAILED! => {"msg": "Cannot find path 'C:\\temp\\app.zip' because it does not exist."}
  - source: ansible.windows 3.3.0, plugins/modules/win_certificate_store.ps1
    log: |
      fatal: [host1]: FAILED! => {"msg": "File at 'C:\\temp\\site.pfx' either does not exist or is not a file"}
  - source: ansible.windows 3.3.0, plugins/modules/win_copy.ps1
    log: |
      fatal: [host1]: FAILED! => {"msg": "Cannot copy src file: 'C:\\temp\\app.zip' as it does not exist"}
  - source: PowerShell at 929903692e, src/System.Management.Automation/resources/SessionStateStrings.resx
    log: |
      fatal: [host1]: FAILED! => {"msg": "Cannot find drive. A drive with the name 'Z' does not exist."}
  - reported: https://github.com/ansible-collections/community.zabbix/pull/527
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "zabbix_agent2.exe --install", "msg": "non-zero return code", "rc": 1, "stderr": "zabbix_agent2 [2748]: ERROR: cannot open configuration file: open c:\\Zabbix\\zabbix_agent2.conf: The system cannot find the file specified.\n"}
  - source: PowerShell at 929903692e, src/System.Management.Automation/resources/SessionStateStrings.resx
    log: |
      fatal: [host1]: FAILED! => {"msg": "Cannot find path 'HKLM:\\SOFTWARE\\App' because it does not exist."}
  - source: PowerShell at 929903692e, src/System.Management.Automation/resources/RegistryProviderStrings.resx
    log: |
      fatal: [win1]: FAILED! => {"changed": true, "cmd": "Get-ItemProperty HKLM:\\SOFTWARE\\App -Name Version", "msg": "non-zero return code", "rc": 1, "stderr": "Get-ItemProperty : Property Version does not exist at path HKEY_LOCAL_MACHINE\\SOFTWARE\\App.", "stdout": ""}
  - source: community.windows 3.1.0, plugins/modules/win_iis_website.ps1
    log: |
      fatal: [win1]: FAILED! => {"changed": false, "msg": "specified folder must already exist: physical_path"}
near_misses:
  - like: windows-file-in-use
