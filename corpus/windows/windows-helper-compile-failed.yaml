schema: 1
id: windows-helper-compile-failed
title: 'The host could not compile Ansible''s C# helper code'
confidence: medium
match:
  pattern:
    - 'Failed to compile C# code'
values:
  code: {pattern: '\b(CS\d{4})\b'}
  lib: {pattern: '(LIB environment variable)'}
cause: >-
  Windows modules compile helper code in the user's TEMP folder on each run, and that failed%{?code:
  (%{code})}. %{?lib:The `LIB` variable names a folder that does not exist.}%{!lib:Usually antivirus
  locks or removes the temporary files, or TEMP is missing, full or not writable.} The task itself
  is not at fault.
fix:
  - do: >-
      Remove the dead folder from `LIB` on the host, or upgrade ansible-core and the Windows
      collections, which now ignore it.
    if: lib
  - do: 'If it comes and goes, retry with `until`, and look in the antivirus log for csc.exe.'
  - do: >-
      Check the folder as Ansible's user:
    code: 'Get-Item $env:TEMP; Get-PSDrive C'
references:
  - https://github.com/ansible/ansible/pull/75698
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/module_utils/powershell/Ansible.ModuleUtils.AddType.psm1
  - https://github.com/ansible-collections/ansible.windows/issues/657
examples:
  - reported: https://github.com/ansible-collections/ansible.windows/issues/657
    log: |
      fatal: [host1]: FAILED! => {"changed": false, "msg": "internal error: failed to run exec_wrapper action module_powershell_wrapper: Failed to compile C# code:\nerror CS0016: Could not write to output file 'c:\\Users\\deploy\\AppData\\Local\\Temp\\bsze5fqf.dll' -- 'The process cannot access the file because it is being used by another process. '"}
near_misses:
  - like: invalid-regexp
