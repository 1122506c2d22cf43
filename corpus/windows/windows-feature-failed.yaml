schema: 1
id: windows-feature-failed
title: A Windows feature could not be installed
level: family
confidence: medium
match:
  pattern:
    - 'Failed to (?:un)?install Windows Feature'
    - 'does not support the cmdlets Install-WindowsFeature'
    - 'Failed to find feature '''
values:
  said: {pattern: 'install Windows Feature: (.{3,200}?)(?:\. |\.?$)'}
  source: {pattern: '(source files could not be|0x800f0(?:81f|906|954))'}
cause: >-
  Windows could not change the feature%{?said:: "%{said}"}.%{?source: Its files are not on disk and Windows
  Update is out of reach, as is usual for .NET 3.5.}
fix:
  - do: 'For missing files, point to the installation media of the same build:'
    if: source
    yaml: |
      source: D:\sources\sxs
  - do: Reboot, and read C:\Windows\Logs\CBS\CBS.log.
causes:
  - when: {text: does not support the cmdlets}
    cause: '`win_feature` works only on Windows Server, and %{host} is a desktop Windows or lacks its cmdlets.'
    fix:
      - do: Use `win_optional_feature`, with names from `Get-WindowsOptionalFeature -Online`.
  - when: {pattern: 'Failed to find feature|feature name is not valid'}
    confidence: medium
    cause: This edition of Windows has no feature of that name.
    fix:
      - do: >-
          Use the Name column of `Get-WindowsFeature`. On Windows 10 and 11 use `win_optional_feature`,
          with names from `Get-WindowsOptionalFeature -Online`.
references:
  - https://github.com/ansible-collections/ansible.windows/blob/3.3.0/plugins/modules/win_feature.ps1
examples:
  - source: ansible.windows 3.3.0, plugins/modules/win_feature.ps1
    log: |
      fatal: [win1]: FAILED! => {"changed": false, "msg": "This version of Windows does not support the cmdlets Install-WindowsFeature or Add-WindowsFeature"}
  - source: ansible.windows 3.3.0, plugins/modules/win_optional_feature.ps1
    log: |
      fatal: [host1]: FAILED! => {"msg": "Failed to find feature 'Web-Server'"}
  - reported: https://github.com/Azure/az-hop/issues/254
    log: |
      fatal: [host1]: FAILED! => {"msg": "Failed to install Windows Feature: The request to add or remove features on the specified server failed.\r\nInstallation of one or more roles, role services, or features failed. Error: 0x800f0922\n"}
near_misses:
  - like: windows-installer-failed
