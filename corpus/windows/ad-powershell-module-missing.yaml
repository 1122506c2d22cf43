schema: 1
id: ad-powershell-module-missing
title: The host lacks the ActiveDirectory PowerShell module
modules: [win_domain_user, win_domain_group]
match:
  pattern:
    - 'Failed to import ActiveDirectory PowerShell module'
    - 'executing module: Unable to find type \[Microsoft\.ActiveDirectory\.Management\.'
cause: >-
  The module manages the domain through the ActiveDirectory PowerShell module, which %{host} could not load. It is not
  installed by default.
fix:
  - do: 'Install it first, or run the task on a domain controller:'
    yaml: |
      - ansible.windows.win_feature:
          name: RSAT-AD-PowerShell
references:
  - https://github.com/Azure/az-hop/issues/1393
examples:
  - reported: https://github.com/Azure/az-hop/issues/1393
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Failed to import ActiveDirectory PowerShell module."}
  - source: PowerShell at 929903692e, src/System.Management.Automation/resources/ParserStrings.resx, with a type that microsoft.ad 1.10.0 uses
    log: |
      fatal: [host1]: FAILED! => {"changed": false, "msg": "Unhandled exception while executing module: Unable to find type [Microsoft.ActiveDirectory.Management.ADIdentityNotFoundException]."}
near_misses:
  - like: powershell-module-missing
