schema: 1
id: windows-command-not-found
title: Windows does not know a command or cmdlet that the task used
confidence: medium
match:
  pattern:
    - 'The term ''(?P<name>[^'']+)'' is not recognized as (?:the|a) name of a cmdlet'
    - '''(?P<name>[^'']+)'' is not recognized as an internal or external command'
    - 'Could not find file ''(?P<name>[^'']+\.exe)'''
    - 'Failed to run: ''"?(?P<name>[^\s"'']+).*(?:CreateProcessW\(\) failed \(The system cannot find the (?:file|path)|Win32ErrorCode 2\b)'
unless:
  # A Unix interpreter's path means that a Python module was sent to Windows.
  - pattern: 'The term ''/usr/bin/|''(?:/bin/sh|umask)'' is not'
  # Ansible's own helpers are not installed on the host.
  - pattern: 'The term ''(?:(?:Get|Add|Invoke)-Ansible|Add-(?:Deprecation)?Warning|(?:Exit|Fail)-Json|Parse-Args|[GS]et-Attr''|Add-CSharpType|Convert-(?:To|From)SID|Run-Command)'
values:
  noun: {pattern: '^\w+-((?-i:ADDS|AD)|DnsServer|DhcpServer|GPO|GPLink|VM|Cluster|WindowsFeature|LocalUser|LocalGroup|Archive|Sqlcmd)', in: name}
  provider:
    of: noun
    table:
      'ADDS': 'the AD-Domain-Services feature with its management tools'
      'AD': 'the RSAT-AD-PowerShell feature'
      'DnsServer': 'the RSAT-DNS-Server feature'
      'DhcpServer': 'the RSAT-DHCP feature'
      'GPO': 'the GPMC feature'
      'GPLink': 'the GPMC feature'
      'VM': 'the Hyper-V-PowerShell feature, or for vSphere with PowerCLI'
      'Cluster': 'the RSAT-Clustering-PowerShell feature'
      'WindowsFeature': 'Windows Server 2012 or later, and no desktop Windows'
      'LocalUser': '64-bit PowerShell 5.1'
      'LocalGroup': '64-bit PowerShell 5.1'
      'Archive': 'PowerShell 5'
      'Sqlcmd': 'the SqlServer module'
cause: >-
  `%{name}` is not a program on PATH. Most often it is not installed, or was installed after the session
  began.
fix:
  - do: >-
      Install it first, or give its full path, after `&` if it is quoted in `win_shell`. After changing
      PATH, run `meta: reset_connection` or reboot.
  - do: 'See whether the host has it:'
    code: Get-Command '%{name}'
    language: powershell
causes:
  - when: {value: {name: '^dd$'}, text: failed to transfer file}
    confidence: medium
    title: The piped file transfer does not work on Windows
    cause: >-
      Ansible sent a file with its `piped` method, which needs Unix's `dd`. That method is configured, or is the fallback after
      sftp and scp both failed.
    fix:
      - do: 'Use SFTP, and make sure that sshd_config on the host has `Subsystem sftp sftp-server.exe`:'
        yaml: |
          ansible_ssh_transfer_method: sftp
  - when: {value: {name: '^(?:sudo|chmod|chown|grep|awk|sed|touch|which|uname|export|source|systemctl|apt|apt-get|yum|dnf)$'}}
    confidence: medium
    cause: '`%{name}` is a Unix command, and %{host} runs Windows. The task or script was written for Linux.'
    fix:
      - do: 'Use a `win_` module or the PowerShell equivalent, or keep the task off Windows with `when: ansible_facts.os_family != ''Windows''`.'
  - when: {value: {name: '^(?:Get|Set|New|Add|Remove|Install|Uninstall|Enable|Disable|Import|Export|Invoke|Test|Start|Stop|Update|Expand|Convert\w*|Register|Connect|Find|Grant|Mount|Rename|Resolve|Restart|Initialize|Join)-\w+$'}}
    confidence: medium
    cause: >-
      The host knows no cmdlet `%{name}`. %{?provider:It comes with %{provider}.}%{!provider:Most often the
      PowerShell module that provides it is not installed, or this Windows is too old to have it.}
    fix:
      - do: >-
          Install what provides it first, with `win_feature` or `community.windows.win_psmodule`.
      - do: Run cmdlets with `win_shell`; `win_command` runs only programs.
      - do: 'See whether the host has it:'
        code: Get-Command '%{name}'
        language: powershell
  - when: {value: {name: '^(?:powershell|cmd|chcp|netsh|reg|msiexec|whoami)(?:\.exe|\.com)?$'}}
    confidence: medium
    cause: >-
      `%{name}` is part of Windows, so most likely the host's PATH has lost its system folders, as when a task or
      installer replaces it.
    fix:
      - do: >-
          Put C:\Windows\System32 and C:\Windows\System32\WindowsPowerShell\v1.0 back in the system's PATH, and
          restart WinRM or sshd. Add folders with `win_path`, which keeps the rest.
  - when: {value: {name: '^(?:dir|echo|copy|del|mkdir|move|type|set|cd)\.exe$'}}
    confidence: medium
    cause: '`%{name}` is not a program: that command is built into the shell, and `win_command` uses none.'
    fix:
      - do: Use `win_shell`, or put `cmd.exe /c` in front.
  - when: {value: {name: '^(?:"?[a-z]:[\\/]Program|x86)$'}}
    title: A path with spaces is not quoted
    cause: A path under Program Files has no quotes, so the shell cut it at the space and took `%{name}` for a command.
    fix:
      - do: 'Quote the path, with `&` before it in PowerShell:'
        yaml: |
          - ansible.windows.win_shell: |
              & 'C:\Program Files\App\app.exe' /S
  - when: {value: {name: '^winget(?:\.exe)?$'}}
    confidence: medium
    cause: >-
      winget is a Store app that is set up for each user at a desktop logon, so Ansible's session does not find it. Windows
      Server before 2025 does not ship it.
    fix:
      - do: >-
          Run the task with `become_method: runas` as a user who has it, or call winget.exe by its full path under C:\Program
          Files\WindowsApps.
      - do: Or install the program with `win_package` or `win_chocolatey`.
  - when: {value: {name: '^\.[\\/]|^[\w-]+\.(?:ps1|bat|cmd)$'}}
    confidence: medium
    cause: >-
      `%{name}` is not in the folder where the command starts on %{host}, which is the user's home. PowerShell also needs `.\`
      before a script in the current folder.
    fix:
      - do: Give its full path, or set `chdir`. If the file is on the controller, run it with `ansible.builtin.script`, or copy it over first.
  - when: {value: {name: '^[a-z]:\\.*\.\w{2,3}$'}}
    confidence: medium
    cause: There is no file `%{name}` on %{host}. The task that copies or installs it did not run there, or used another folder.
    fix:
      - do: Put it there first, or correct the path; a 32-bit program lies under `Program Files (x86)`.
references:
  - https://github.com/ansible/ansible-documentation/blob/ef72400cc2f70f974ffbb30b63098b31dbd36b07/docs/docsite/rst/os_guide/windows_usage.rst
  - https://github.com/ansible/awx/issues/4926
  - https://github.com/ansible/ansible/issues/16425
  - https://github.com/ansible-collections/ansible.windows/blob/3.3.0/plugins/modules/win_command.ps1
examples:
  - reported: https://github.com/ansible/awx/issues/4926
    log: |
      New-Credential : The term 'New-Credential' is not recognized as the name of a cmdlet, function, script file, or operable program.
  - reported: https://github.com/ansible/ansible/issues/16425
    log: |
      'PowerShell' is not recognized as an internal or external command, operable program or batch file.
  - source: ansible.windows 3.3.0, plugins/modules/win_command.ps1
    log: |
      fatal: [host1]: FAILED! => {"changed": false, "msg": "Failed to run: 'choco list': CreateProcessW() failed (The system cannot find the file specified, Win32ErrorCode 2 - 0x00000002)", "rc": 2}
  - source: ansible 2.9.27, lib/ansible/module_utils/csharp/Ansible.Process.cs
    log: |
      fatal: [host1]: FAILED! => {"msg": "Exception calling \"SearchPath\" with \"1\" argument(s): \"Could not find file 'dir.exe'.\"", "cmd": "dir", "rc": 2}
  - reported: https://github.com/Mayil-AI-Sandbox/ansible_jan19/issues/26
    log: |
      fatal: [host1]: FAILED! => {"changed": false, "msg": "failed to transfer file to /var/tmp/ansible-local-1/tmpc8/vars.ps1.j2 /C:/Users/ansible/AppData/Local/Temp/ansible-tmp-1/source:\n\ndd : The term 'dd' is not recognized as the name of a cmdlet, function, script file, or operable program."}
  - source: ansible.windows 3.3.0, plugins/modules/win_shell.ps1, around PowerShell's error
    log: |
      fatal: [host1]: FAILED! => {"changed": false, "msg": "non-zero return code", "cmd": "sudo whoami", "rc": 1, "stderr": "sudo : The term 'sudo' is not recognized as the name of a cmdlet, function, script file, or operable program."}
  - source: PowerShell at 929903692e, src/System.Management.Automation/resources/DiscoveryExceptions.resx
    log: |
      fatal: [win1]: FAILED! => {"changed": true, "cmd": "C:\\Program Files\\App\\app.exe", "msg": "non-zero return code", "rc": 1, "stderr": "The term 'C:\\Program' is not recognized as the name of a cmdlet, function, script file, or operable program.", "stdout": ""}
  - source: PowerShell at 929903692e, src/System.Management.Automation/resources/DiscoveryExceptions.resx
    log: |
      fatal: [win1]: FAILED! => {"changed": true, "cmd": "winget install Git.Git", "msg": "non-zero return code", "rc": 1, "stderr": "The term 'winget' is not recognized as the name of a cmdlet, function, script file, or operable program.", "stdout": ""}
  - source: PowerShell at 929903692e, src/System.Management.Automation/resources/DiscoveryExceptions.resx
    log: |
      fatal: [win1]: FAILED! => {"changed": true, "cmd": ".\\setup.ps1", "msg": "non-zero return code", "rc": 1, "stderr": "The term '.\\setup.ps1' is not recognized as the name of a cmdlet, function, script file, or operable program.", "stdout": ""}
  - source: PowerShell at 929903692e, src/System.Management.Automation/resources/DiscoveryExceptions.resx
    log: |
      fatal: [win1]: FAILED! => {"changed": true, "cmd": "C:\\Tools\\app.exe", "msg": "non-zero return code", "rc": 1, "stderr": "The term 'C:\\Tools\\app.exe' is not recognized as the name of a cmdlet, function, script file, or operable program.", "stdout": ""}
near_misses:
  - like: python-module-on-windows
  - like: windows-module-helper-missing
