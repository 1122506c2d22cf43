schema: 1
id: windows-path-invalid
title: A Windows path holds characters that are not allowed
confidence: medium
match:
  pattern:
    - 'Get-AnsibleParam: Parameter ''(?P<param>\w+)'' has an invalid path'
    - '(?:argument for (?P<param>\w+) is of type \S+ and we were unable to convert to path: )?string value contains invalid path characters, cannot convert to path'
    - 'Illegal characters in path'
    - 'The given path''s format is not supported'
cause: >-
  The path%{?param: in `%{param}`} is not a valid Windows path. Usually `\t`, `\n` or `\a` in double
  quotes or in `key=value` arguments became a control character. Or a variable brought a line break,
  quotes or a second drive letter.
fix:
  - do: 'Use YAML arguments, with the path unquoted or in single quotes:'
    yaml: |
      path: 'C:\temp\{{ name }}'
  - do: >-
      Add `| trim` to a value that comes from a command's `stdout`.
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/module_utils/powershell/Ansible.ModuleUtils.Legacy.psm1
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/module_utils/csharp/Ansible.Basic.cs
examples:
  - source: ansible-core 2.20.3, lib/ansible/module_utils/powershell/Ansible.ModuleUtils.Legacy.psm1
    log: |
      fatal: [host1]: FAILED! => {"changed": false, "msg": "Get-AnsibleParam: Parameter 'path' has an invalid path 'C:\temp' specified."}
  - source: ansible-core 2.20.3, lib/ansible/module_utils/csharp/Ansible.Basic.cs
    log: |
      fatal: [host1]: FAILED! => {"msg": "argument for path is of type System.String and we were unable to convert to path: string value contains invalid path characters, cannot convert to path"}
  - source: ansible 2.9.27, test/integration/targets/win_module_utils/library/file_util_test.ps1
    log: |
      fatal: [host1]: FAILED! => {"msg": "Exception calling \"GetAttributes\" with \"1\" argument(s): \"Illegal characters in path.\""}
  - source: .NET Framework referencesource at ec9fa9ae, mscorlib/mscorlib.txt
    log: |
      fatal: [host1]: FAILED! => {"msg": "Unhandled exception while executing module: The given path's format is not supported."}
near_misses:
  - like: windows-path-not-found
