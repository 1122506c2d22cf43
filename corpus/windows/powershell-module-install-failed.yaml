schema: 1
id: powershell-module-install-failed
title: PowerShellGet refused to install a module
level: family
confidence: medium
modules: [win_psmodule]
match:
  pattern:
    - 'Problems installing (?P<name>\S+) module: '
    - 'Problems adding (?:package provider|a prerequisite module)'
values:
  kind: {pattern: '(AllowClobber|License Acceptance|SkipPublisherCheck|currently in use)'}
  meaning:
    of: kind
    table:
      'AllowClobber': 'It has commands that another installed module has too; set allow_clobber.'
      'License Acceptance': 'Its licence must be accepted; set accept_license.'
      'SkipPublisherCheck': It is signed by another publisher than the installed version.
      'currently in use': Another PowerShell session has it loaded.
  said: {pattern: 'Problems (?:installing|adding) [^:\n]+: (.{3,200}?)(?:\. |\.?$)'}
cause: >-
  `Install-Module` on the host failed%{?name: for `%{name}`}%{?said:: "%{said}"}. %{meaning|Most often the
  host cannot reach the PowerShell Gallery over TLS 1.2, as with the old PowerShellGet that ships with
  Windows.}
fix:
  - do: 'Run it on the host to see each step:'
    code: '[Net.ServicePointManager]::SecurityProtocol = ''Tls12''; Install-Module %{name|PowerShellGet} -Force -Verbose'
    language: powershell
  - do: >-
      The task's `allow_clobber`, `accept_license` and `skip_publisher_check` answer the questions
      that it would ask.
references:
  - https://github.com/ansible-collections/community.windows/blob/3.1.0/plugins/modules/win_psmodule.ps1
  - https://github.com/ansible-collections/community.windows/issues/340
examples:
  - source: community.windows 3.1.0, plugins/modules/win_psmodule.ps1
    log: |
      fatal: [host1]: FAILED! => {"changed": false, "msg": "Problems installing HPCMSL module: License Acceptance is required for module 'HPCMSL'. Please specify '-AcceptLicense' to perform this operation."}
  - source: community.windows 3.1.0, plugins/modules/win_psmodule.ps1
    log: |
      fatal: [host1]: FAILED! => {"msg": "Problems adding a prerequisite module PackageManagement or PowerShellGet: The version '1.4.7' of module 'PackageManagement' is currently in use. Retry the operation after closing the applications."}
near_misses:
  - source: community.windows 3.1.0, plugins/modules/win_psmodule.ps1
    log: |
      fatal: [host1]: FAILED! => {"msg": "Problems uninstalling Pester module: No match was found for the specified search criteria and module names 'Pester'."}
