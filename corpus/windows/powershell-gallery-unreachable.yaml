schema: 1
id: powershell-gallery-unreachable
title: PowerShell could not get the NuGet provider or a module from the gallery
confidence: medium
match:
  pattern:
    - 'No match was found for the specified search criteria (?:for the provider|and (?:module|package) name) ''(?P<name>[^'']+)'''
    - 'NuGet provider is required to interact with NuGet-based repositories'
    - 'Unable to find repository ''PSGallery'
cause: >-
  PowerShell found no %{?name:`%{name}`}%{!name:package source}, which mostly means that the host
  cannot reach the PowerShell Gallery. It has no working DNS or internet route, or it does not offer
  TLS 1.2 (the default on Server 2016 and older).
fix:
  - do: 'Check from the host, and correct its DNS server, gateway or proxy if this fails:'
    code: Test-NetConnection www.powershellgallery.com -Port 443
  - do: 'Install the provider over TLS 1.2 first:'
    yaml: |
      - ansible.windows.win_shell: |
          [Net.ServicePointManager]::SecurityProtocol = 'Tls12'
          Install-PackageProvider -Name NuGet -Force
  - do: >-
      Check the module's name and version with `Find-Module`; `Register-PSRepository -Default`
      restores a missing PSGallery.
causes:
  - when: {text: Unable to find repository}
    confidence: medium
    cause: PSGallery is not registered for the account that Ansible uses on %{host}. It was removed, or the host could not reach it to register it.
    fix:
      - do: 'Register it again as that account:'
        code: '[Net.ServicePointManager]::SecurityProtocol = ''Tls12''; Register-PSRepository -Default'
        language: powershell
      - do: 'If `Get-PSRepository` still lacks it, check the way to the gallery:'
        code: Test-NetConnection www.powershellgallery.com -Port 443
references:
  - https://github.com/OneGet/oneget/issues/183
  - https://github.com/R3dy/capsulecorp-pentest/issues/20
examples:
  - reported: https://github.com/R3dy/capsulecorp-pentest/issues/20
    log: |
      fatal: [win1]: FAILED! => {"changed": false, "msg": "Problems adding package provider: No match was found for the specified search criteria for the provider 'NuGet'. The package provider requires 'PackageManagement' and 'Provider' tags. Please check if the specified package has the tags."}
  - source: PowerShellGetv2 at 3b38eec, src/PowerShellGet/PSGet.Resource.psd1
    log: |
      fatal: [host1]: FAILED! => {"msg": "NuGet provider is required to interact with NuGet-based repositories. Please ensure that '2.8.5.201' or newer version of NuGet provider is installed."}
  - source: PowerShellGetv2 at 3b38eec, src/PowerShellGet/PSGet.Resource.psd1
    log: |
      fatal: [host1]: FAILED! => {"msg": "Unable to find repository 'PSGallery'. Use Get-PSRepository to see all available repositories."}
near_misses:
  - like: powershell-module-missing
