schema: 1
id: ad-powershell-module-missing
title: The host lacks the ActiveDirectory PowerShell module
modules: [win_domain_user, win_domain_group]
match:
  pattern: 'Failed to import ActiveDirectory PowerShell module'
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
near_misses:
  - like: powershell-module-missing
