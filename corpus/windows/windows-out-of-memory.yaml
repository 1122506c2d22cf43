schema: 1
id: windows-out-of-memory
title: A Windows task ran out of memory
confidence: medium
match:
  pattern:
    - 'Exception of type ''System\.OutOfMemoryException'' was thrown'
    - 'The paging file is too small for this operation'
    - 'stderr Thread failed to start'
cause: >-
  The process hit WinRM's memory limit per shell (`MaxMemoryPerShellMB`), or the host itself is
  short of memory. With PowerShell 3.0 (Windows 7, Server 2008 R2) a bug keeps that limit low
  whatever is configured.
fix:
  - do: 'Raise the limit on the host, then restart WinRM:'
    code: |
      Set-Item WSMan:\localhost\Shell\MaxMemoryPerShellMB 4096
      Set-Item WSMan:\localhost\Plugin\Microsoft.PowerShell\Quotas\MaxMemoryPerShellMB 4096
  - do: On PowerShell 3.0, install Windows Management Framework 5.1 or hotfix KB2842230.
  - do: >-
      Give the machine more memory or a page file. Download large files with `win_get_url`, not
      `Invoke-WebRequest`.
causes:
  - when: {text: paging file is too small}
    cause: The Windows host itself has run out of memory and page file.
    fix:
      - do: Give the machine more memory or a larger page file.
references:
  - https://github.com/ansible/ansible/issues/72557
  - https://github.com/ansible/ansible/issues/23809
  - https://github.com/ansible/ansible/issues/39327
  - https://github.com/ansible/ansible/issues/62365
examples:
  - reported: https://github.com/ansible/ansible/issues/39327
    log: |
      fatal: [host1]: FAILED! => {"changed": true, "msg": "non-zero return code", "rc": 1, "stderr": "The paging file is too small for this operation to complete.\r\n"}
  - reported: https://github.com/ansible/ansible/issues/62365
    log: |
      fatal: [host1]: FAILED! => {"changed": false, "module_stderr": "#< CLIXML\r\nException of type 'System.OutOfMemoryException' was thrown.\r\n", "module_stdout": "", "msg": "MODULE FAILURE\nSee stdout/stderr for the exact error", "rc": 1}
  - source: ansible-core 2.20.3, lib/ansible/plugins/connection/winrm.py, with .NET Framework referencesource at ec9fa9ae, mscorlib/mscorlib.txt
    log: |
      fatal: [host1]: FAILED! => {"msg": "winrm send_input failed; \nstdout: \nstderr Thread failed to start."}
near_misses:
  - like: out-of-memory
