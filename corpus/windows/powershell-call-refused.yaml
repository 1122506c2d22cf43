schema: 1
id: powershell-call-refused
title: A cmdlet refused the way that it was called
confidence: medium
match:
  pattern: '(?P<known>because it is read-only or constant|because the new name is the same as the current name|commands are already available on this system|A positional parameter cannot be found that accepts argument|Missing an argument for parameter|one or more missing mandatory parameters|Parameter set cannot be resolved|specified by the ValidateSet attribute|Boolean parameters accept only Boolean values|Internet Explorer engine is not available|Read and Prompt functionality is not available|An item with the specified name|Cannot find a process with the name|overridden by a policy defined at a more specific scope|Unable to find type \[)'
unless:
  # `Install-Module`'s questions have their own entries.
  - pattern: 'NuGet|Problems installing'
  # Inside a module, the call is not the user's to change.
  - text: Unhandled exception while executing module
values:
  meaning:
    of: known
    table:
      because it is read-only or constant: The script assigns to one of PowerShell's own variables, such as `$host`, `$home` or `$pid`.
      because the new name is the same as the current name: The computer has that name already, which `Rename-Computer` counts as an error.
      commands are already available on this system: Another installed module has commands of the same names.
      A positional parameter cannot be found that accepts argument: A value with spaces has no quotes, so the cmdlet got it as several arguments; or the command uses cmd.exe's switches on a PowerShell alias.
      Missing an argument for parameter: Nothing follows a parameter, most often because its variable is empty.
      one or more missing mandatory parameters: The script or cmdlet needs a parameter that the task does not pass, and nobody can answer its prompt.
      Parameter set cannot be resolved: The command combines parameters that exclude each other, or lacks the one that tells its forms apart.
      specified by the ValidateSet attribute: A value is not among those that this version of the cmdlet takes.
      Boolean parameters accept only Boolean values: The parameter got the text `True` or `False`, and PowerShell wants `$true` or `$false`.
      Internet Explorer engine is not available: '`Invoke-WebRequest` parses pages with Internet Explorer, which this account has never started or the host lacks.'
      Read and Prompt functionality is not available: The command asks a question, which nobody can answer under Ansible.
      An item with the specified name: '`New-Item` fails when the item exists already, as on a second run.'
      Cannot find a process with the name: The process is not running, which the cmdlet counts as an error.
      overridden by a policy defined at a more specific scope: The policy was set, but Ansible's own process or a Group Policy has another, and the cmdlet reports that as an error.
      Unable to find type [: The assembly or module that defines this type is not loaded, or needs a newer .NET or PowerShell.
  remedy:
    of: known
    table:
      because it is read-only or constant: Give the variable another name.
      because the new name is the same as the current name: Use `win_hostname`, which checks first.
      commands are already available on this system: Add `-AllowClobber` if the new module's commands should win.
      A positional parameter cannot be found that accepts argument: Put each path and variable in single quotes, and use the cmdlet's own parameters, with plain hyphens.
      Missing an argument for parameter: Give the variable a value for this host, and put it in single quotes.
      one or more missing mandatory parameters: Pass the parameter that the message names; check that a line break did not cut the command.
      Parameter set cannot be resolved: Compare it with `Get-Command CMDLET -Syntax` on the host, and keep to one form.
      specified by the ValidateSet attribute: Use one of the values that the message lists.
      Boolean parameters accept only Boolean values: Write `${{ flag }}`, or pass the value through the `parameters` of `win_powershell`.
      Internet Explorer engine is not available: Add `-UseBasicParsing`, or use `win_uri` or `win_get_url`.
      Read and Prompt functionality is not available: Add `-Force` or `-Confirm:$false`, or pass the value or credential that it asks for.
      An item with the specified name: 'Use `win_file` with `state: directory`, or test with `Test-Path` first.'
      Cannot find a process with the name: Write the name without `.exe`. If it may be absent, filter the output of `Get-Process` with `Where-Object` instead.
      overridden by a policy defined at a more specific scope: Drop the task, since Ansible runs with its own policy, or set the `ExecutionPolicy` registry value with `win_regedit`.
      Unable to find type [: Load it first with `Add-Type -AssemblyName` or `Import-Module`, in the same task.
cause: PowerShell on %{host} stopped at a command. %{meaning}
fix:
  - do: '%{remedy}'
references:
  - https://github.com/PowerShell/PowerShell/blob/929903692e/src/System.Management.Automation/resources/ParameterBinderStrings.resx
examples:
  - source: PowerShell at 929903692e, src/System.Management.Automation/resources/ParameterBinderStrings.resx
    log: |
      fatal: [win1]: FAILED! => {"changed": true, "cmd": "Copy-Item C:\\My Files\\a C:\\b", "msg": "non-zero return code", "rc": 1, "stderr": "Copy-Item : A positional parameter cannot be found that accepts argument 'C:\\b'.\r\nAt line:1 char:65\r\n    + FullyQualifiedErrorId : PositionalParameterNotFound,Microsoft.PowerShell.Commands.CopyItemCommand\r\n", "stdout": ""}
  - source: PowerShell at 929903692e, src/System.Management.Automation/resources/ParameterBinderStrings.resx
    log: |
      fatal: [win1]: FAILED! => {"changed": true, "cmd": ".\\deploy.ps1", "msg": "non-zero return code", "rc": 1, "stderr": "deploy.ps1 : Cannot process command because of one or more missing \r\nmandatory parameters: Name.\r\n", "stdout": ""}
near_misses:
  - source: PowerShell at 929903692e, src/System.Management.Automation/resources/ParameterBinderStrings.resx
    log: |
      fatal: [host1]: FAILED! => {"changed": false, "msg": "Unhandled exception while executing module: Parameter set cannot be resolved using the specified named parameters."}
  - like: powershell-parameter-unknown
  - source: community.windows 3.1.0, plugins/modules/win_psmodule.ps1
    log: |
      fatal: [win1]: FAILED! => {"changed": false, "msg": "Problems installing Pester module: PowerShell is in NonInteractive mode. Read and Prompt functionality is not available."}
