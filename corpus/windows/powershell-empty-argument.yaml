schema: 1
id: powershell-empty-argument
title: A PowerShell cmdlet was given an empty value
confidence: medium
match:
  pattern:
    - 'Cannot bind argument to parameter ''(?P<param>\w+)'' because it is (?P<what>null|an empty \w+)'
    - 'Cannot validate argument on parameter ''(?P<param>\w+)''\. The argument is (?P<what>null or empty|null)'
cause: >-
  The value that reached PowerShell's `-%{param}` is %{what}. Usually a task option or variable is
  an empty string, or an earlier lookup in the script found nothing.
fix:
  - do: >-
      Run with -vvv and look for an empty option. To mean "none" in a list option write `[]`, not
      `''`; to leave an option out:
    yaml: |
      some_option: "{{ my_var | default(omit, true) }}"
  - do: >-
      If the task belongs to a role or collection, upgrade it: a newer module may refuse an empty
      value that an older one accepted.
causes:
  - when: {pattern: 'at Install-Chocolatey,|\$choco_app\.Path'}
    confidence: medium
    cause: win_chocolatey ran Chocolatey's installer and then did not find choco.exe. The install failed, or a leftover folder made the installer skip it.
    fix:
      - do: Move a leftover C:\ProgramData\chocolatey aside and run again, with a current chocolatey.chocolatey, which reports why the install failed.
references:
  - https://github.com/ansible-lockdown/Windows-2019-CIS/issues/10
examples:
  - reported: https://github.com/ansible-lockdown/Windows-2019-CIS/issues/10
    log: |
      fatal: [win1]: FAILED! => {"changed": false, "msg": "Unhandled exception while executing module: Cannot bind argument to parameter 'InputObject' because it is an empty string."}
  - source: PowerShell at 929903692e, src/System.Management.Automation/resources/Metadata.resx
    log: |
      fatal: [host1]: FAILED! => {"msg": "Cannot validate argument on parameter 'Name'. The argument is null or empty. Provide an argument that is not null or empty, and then try the command again."}
  - reported: https://github.com/ansible/ansible/issues/47821
    log: |
      The full traceback is:
      Cannot bind argument to parameter 'Path' because it is null.
      At line:266 char:31
      +     if (-not (Test-Path -Path $choco_app.Path)) {
      +                               ~~~~~~~~~~~~~~~
          + CategoryInfo          : InvalidData: (:) [Test-Path], ParentContainsErrorRecordException
          + FullyQualifiedErrorId : ParameterArgumentValidationErrorNullNotAllowed,Microsoft.PowerShell.Commands.TestPathCommand

      ScriptStackTrace:
      at Install-Chocolatey, <No file>: line 266
      at <ScriptBlock>, <No file>: line 482

      fatal: [computer114]: FAILED! => {
          "changed": false, 
          "msg": "Unhandled exception while executing module: Cannot bind argument to parameter 'Path' because it is null."
      }
near_misses:
  - like: powershell-parameter-unknown
