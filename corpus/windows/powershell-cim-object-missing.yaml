schema: 1
id: powershell-cim-object-missing
title: A cmdlet found no object with that name or number
confidence: medium
match:
  pattern: 'No MSFT_(?P<kind>\w+) objects found with property ''(?P<property>\w+)'' (?:equal to|matching) ''(?P<wanted>[^'']*)'''
cause: >-
  %{host} has no %{kind} whose `%{property}` is '%{wanted}'. These cmdlets count that as an error, even when the script only
  checks or removes it.
fix:
  - do: >-
      If it may be absent, list them all and filter with `Where-Object`; `-ErrorAction SilentlyContinue` on the last command
      still fails the task.
  - do: >-
      Otherwise create it first, or correct the value; names of adapters and built-in rules differ between hosts and
      languages.
references:
  - https://github.com/PowerShell/PowerShell/blob/929903692e/src/Microsoft.PowerShell.Commands.Management/resources/CmdletizationResources.resx
examples:
  - source: PowerShell at 929903692e, src/Microsoft.PowerShell.Commands.Management/resources/CmdletizationResources.resx
    log: |
      fatal: [win1]: FAILED! => {"changed": true, "cmd": "Get-ScheduledTask -TaskName backup", "msg": "non-zero return code", "rc": 1, "stderr": "Get-ScheduledTask : No MSFT_ScheduledTask objects found with property 'TaskName' equal to 'backup'.  Verify the value of the property and retry.", "stdout": ""}
near_misses:
  - like: windows-service-missing
