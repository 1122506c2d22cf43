schema: 1
id: powershell-script-error
title: A PowerShell command in the task raised an error
level: family
confidence: medium
match:
  pattern: '\+ FullyQualifiedErrorId : (?P<error>[\w.:]+)'
unless:
  # The Windows errors behind these have entries that advise better.
  - pattern: 'Access is denied|Access to the path|being used by another process|because it does not exist|Could not find a part of the path'
values:
  category: {pattern: 'CategoryInfo : (\w+)'}
  line: {pattern: 'At line:(\d+)'}
  said: {pattern: '(?:^|: )([^\n:]{8,200}?)\.?\nAt (?:line|[a-z]:\\)'}
cause: >-
  PowerShell raised `%{error}`%{?category: (%{category})}%{?line: at line %{line} of the script}%{?said::
  "%{said}"}.%{!said: The sentence above `At line` is the error itself.} Later errors often only follow from
  the first.
fix:
  - do: >-
      Run that line on the host. For a ParserError, check the quoting: put the script in a `|`
      block, and Windows paths in single quotes.
  - do: >-
      If it works only in a desktop session, it needs your credentials or an interactive logon: add
      `become: true`, `become_method: runas` and a become user and password.
  - do: >-
      If it asks a question, add `-Force` or `-Confirm:$false`; nobody can answer under Ansible.
causes:
  - when: {value: {error: '^NativeCommandError'}}
    confidence: medium
    cause: >-
      A program that the script ran wrote to its error stream%{?said: ("%{said}")}, and PowerShell turned that into an error.
      If the text is only progress or a warning, the program itself may have succeeded.
    fix:
      - do: >-
          Deal with that text if it is an error. Otherwise run the program with `win_command`, which goes by its exit code, or
          drop `2>&1` and `$ErrorActionPreference = 'Stop'` around it.
references:
  - https://github.com/ansible/ansible-documentation/blob/ef72400cc2f70f974ffbb30b63098b31dbd36b07/docs/docsite/rst/os_guide/intro_windows.rst
  - https://github.com/ansible/ansible/issues/41906
examples:
  - reported: https://github.com/ansible/ansible/issues/41906
    log: |
      An error occurred while creating the pipeline.
          + CategoryInfo          : NotSpecified: (:) [], ParentContainsErrorRecordE
         xception
          + FullyQualifiedErrorId : RuntimeException
  - source: PowerShell at 929903692e, src/System.Management.Automation/engine/NativeCommandProcessor.cs
    log: |
      fatal: [win1]: FAILED! => {"changed": true, "cmd": "git clone https://example.com/app.git 2>&1", "msg": "non-zero return code", "rc": 1, "stderr": "git : Cloning into 'app'...\r\nAt line:1 char:65\r\n    + FullyQualifiedErrorId : NativeCommandError\r\n", "stdout": ""}
near_misses:
  - source: PowerShell at 929903692e, src/System.Management.Automation/resources/SessionStateStrings.resx
    log: |
      fatal: [host1]: FAILED! => {"msg": "non-zero return code", "rc": 1, "stderr": "Get-Item : Cannot find path 'C:\\app' because it does not exist.\r\n    + FullyQualifiedErrorId : PathNotFound,Microsoft.PowerShell.Commands.GetItemCommand"}
