schema: 1
id: powershell-module-missing
title: A PowerShell module or DSC resource is not installed on the host
confidence: medium
match:
  pattern:
    - 'The specified module ''(?P<name>[^'']+)'' was not loaded because no valid module file'
    - '^(?:Task failed: Module failed: )?Resource ''(?P<name>\w+)'' (?:with version ''[^'']+'' )?not found\.'
    - '(?P<name>PSCX)\) is required for non-''\.zip'''
values:
  feature:
    of: name
    table:
      'ActiveDirectory': 'RSAT-AD-PowerShell'
      'ADDSDeployment': 'AD-Domain-Services'
      'WebAdministration': 'Web-Server'
      'DnsServer': 'RSAT-DNS-Server'
      'DhcpServer': 'RSAT-DHCP'
      'GroupPolicy': 'GPMC'
      'FailoverClusters': 'RSAT-Clustering-PowerShell'
      'Hyper-V': 'Hyper-V-PowerShell'
      'IISAdministration': 'Web-Server'
      'ADCSDeployment': 'AD-Certificate'
      'RemoteDesktop': 'RDS-RD-Server'
      'UpdateServices': 'UpdateServices-API'
      'DFSN': 'RSAT-DFS-Mgmt-Con'
      'BitLocker': 'BitLocker'
cause: >-
  The host has no `%{name}` in its PowerShell module path. `win_dsc` and scripts do not install what
  they need, and a module installed for one user or for PowerShell 7 is not seen.
fix:
  - do: 'Install the module that provides it first:'
    yaml: |
      - community.windows.win_psmodule:
          name: MODULE_NAME
  - do: >-
      Modules that ship with Windows come from `win_feature`: RSAT-AD-PowerShell for
      ActiveDirectory, Web-Scripting-Tools for WebAdministration.
  - do: 'List what the host has, with versions:'
    code: Get-Module -ListAvailable; Get-DscResource
causes:
  - when: {pattern: 'Resource ''\w+'' with version'}
    cause: The host does not have the DSC resource `%{name}` in the version that `module_version` asks for.
    fix:
      - do: Install that version with `win_psmodule` and `required_version`, or drop `module_version`.
  - when: {pattern: 'Resource ''\w+'' not found'}
    confidence: medium
    cause: >-
      No DSC module on the host has a resource called `%{name}`. Either its module is not installed, or the
      installed version has renamed the resource, as major versions often do.
    fix:
      - do: 'See what the host has, and if the module is there, use its present name for the resource:'
        code: Get-DscResource | Select-Object Name, ModuleName, Version
        language: powershell
      - do: >-
          Otherwise install the module with `win_psmodule`, with the `required_version` that the role
          was written for.
  - when: {value: {name: '^ServerManager$'}}
    confidence: medium
    cause: >-
      `ServerManager`, which `win_feature` and `Install-WindowsFeature` need, exists only on Windows Server. Most likely %{host} is a
      desktop Windows, such as 10 or 11.
    fix:
      - do: Use a Windows Server host for server roles. For a desktop's own features use `win_optional_feature`.
  - when: {value: {feature: .}}
    confidence: medium
    cause: >-
      The `%{name}` PowerShell module comes with the Windows feature %{feature}, which %{host} does not have.
    fix:
      - do: 'Install it first (a desktop Windows has these tools as optional features):'
        yaml: |
          - ansible.windows.win_feature:
              name: %{feature}
              include_management_tools: true
references:
  - https://github.com/ansible-collections/community.windows/blob/3.1.0/plugins/modules/win_unzip.ps1
  - https://github.com/ansible-collections/ansible.windows/blob/3.3.0/plugins/modules/win_dsc.ps1
examples:
  - source: ansible.windows 3.3.0, plugins/modules/win_dsc.ps1
    log: |
      fatal: [win1]: FAILED! => {"changed": false, "msg": "Resource 'SqlSetup' not found."}
  - source: community.windows 3.1.0, plugins/modules/win_unzip.ps1
    log: |
      fatal: [host1]: FAILED! => {"msg": "PowerShellCommunityExtensions PowerShell Module (PSCX) is required for non-'.zip' compressed archive types."}
  - source: PowerShell at 929903692e, src/System.Management.Automation/resources/Modules.resx
    log: |
      fatal: [host1]: FAILED! => {"msg": "The specified module 'ActiveDirectory' was not loaded because no valid module file was found in any module directory."}
  - source: ansible.windows at a1e2a842, tests/integration/targets/win_dsc/tasks/tests.yml
    log: |
      fatal: [host1]: FAILED! => {"msg": "Resource 'xTestResource' with version '0.0.1' not found. Versions installed: '1.0.0', '1.0.1'."}
  - reported: https://github.com/jumpserver/jumpserver/issues/10636
    log: |
      TASK [Install RDS-RD-Server (RDS)] *********************************************
      An exception occurred during task execution. To see the full traceback, use -vvv. The error was: at <ScriptBlock>, <No file>: line 8
      fatal: [10.3.87.226-win10]: FAILED! => {"changed": false, "msg": "Unhandled exception while executing module: The specified module 'ServerManager' was not loaded because no valid module file was found in any module directory."}
near_misses:
  - like: powershell-gallery-unreachable
  - like: gcp-request-failed
