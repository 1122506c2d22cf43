schema: 1
id: windows-adapter-not-found
title: Windows has no network adapter of that name
confidence: medium
match:
  pattern:
    - 'No MSFT_NetAdapter objects found with property ''(?:Name|InterfaceAlias)'' equal to ''(?P<name>[^'']+)'''
cause: >-
  %{host} has no network adapter called `%{name}`. Windows names adapters by the hypervisor, its language and the
  order in which it met them, as in `Ethernet0` or `Ethernet 2`.
fix:
  - do: 'Set the task''s or inventory''s adapter name to one that this lists:'
    code: 'Get-NetAdapter'
    language: powershell
references:
  - https://github.com/Orange-Cyberdefense/GOAD/issues/106
examples:
  - reported: https://github.com/Orange-Cyberdefense/GOAD/issues/106
    log: |
      fatal: [host1]: FAILED! => {"msg": "Unhandled exception while executing module: No MSFT_NetAdapter objects found with property 'Name' equal to 'Ethernet'.  Verify the value of the property and retry."}
near_misses:
  - like: powershell-value-missing
