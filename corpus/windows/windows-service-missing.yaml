schema: 1
id: windows-service-missing
title: The Windows service does not exist
confidence: medium
modules: [win_service]
match:
  pattern:
    - 'Service ''(?P<name>[^'']+)'' is not installed, need to set ''path'''
    - 'Cannot find any service with service name ''(?P<name>[^'']+)'''
    - 'The specified service does not exist as an installed service'
cause: >-
  The host has no service %{?name:called `%{name}`}%{!name:of that name}. The name differs, or the software that provides it is
  not installed on this host or edition.
fix:
  - do: 'Find the name, and check that the task that installs it ran:'
    code: Get-Service | Where-Object { "$($_.Name) $($_.DisplayName)" -like '*%{name|NAME}*' }
    language: powershell
  - do: >-
      If it may be absent, look first with `ansible.windows.win_service_info` and add `when:
      result.exists`. To create it, set `path`.
references:
  - https://github.com/ansible-collections/ansible.windows/blob/3.3.0/plugins/modules/win_service.ps1
examples:
  - source: ansible.windows 3.3.0, plugins/modules/win_service.ps1
    log: |
      fatal: [win1]: FAILED! => {"changed": false, "msg": "Service 'MyApp' is not installed, need to set 'path' to create a new service"}
  - source: PowerShell at 929903692e, src/Microsoft.PowerShell.Commands.Management/resources/ServiceResources.resx
    log: |
      fatal: [host1]: FAILED! => {"msg": "Cannot find any service with service name 'W3SVC'."}
  - source: Windows' error text in impacket 0.10.0, impacket/system_errors.py
    log: |
      fatal: [win1]: FAILED! => {"changed": true, "cmd": "sc.exe stop app", "msg": "non-zero return code", "rc": 1060, "stderr": "", "stdout": "The specified service does not exist as an installed service.\r\n"}
near_misses:
  - like: windows-service-did-not-start
