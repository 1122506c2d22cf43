schema: 1
id: winget-failed
title: winget stopped, and says why
confidence: medium
match:
  pattern: '(?P<known>No available upgrade found|No package found matching input criteria|No installed package found matching input criteria|Multiple packages found matching input criteria|Do you agree to all the source agreements|agreements were not agreed to|Data required by the source is missing|Installer hash does not match|No applicable installer found|cannot be run from an administrator context)'
values:
  meaning:
    of: known
    table:
      No available upgrade found: The package is installed and current, which winget reports with an exit code other than 0.
      No package found matching input criteria: Its sources have no package of that name or ID; with `--exact`, capitals count.
      No installed package found matching input criteria: The package is not installed, or is installed for another user.
      Multiple packages found matching input criteria: The name fits several packages.
      Do you agree to all the source agreements: It asked to accept its sources' terms, which nobody can answer under Ansible.
      agreements were not agreed to: The terms of the source or package were not accepted.
      Data required by the source is missing: Its package index is not set up for this account, as in a network logon or for a user who has never logged on.
      Installer hash does not match: The vendor's download differs from the checksum in the manifest, usually because a new version has replaced it.
      No applicable installer found: The package has no installer for this architecture or scope.
      cannot be run from an administrator context: This installer refuses to run elevated, and an administrator's Ansible session is elevated.
  remedy:
    of: known
    table:
      No available upgrade found: Register the result, and leave this message out with `failed_when` and `changed_when`.
      No package found matching input criteria: Take the ID from `winget search NAME`, and run `winget source update` if that finds nothing.
      No installed package found matching input criteria: Install it first. If the task only checks or removes it, leave this message out with `failed_when`.
      Multiple packages found matching input criteria: Pass `--id ID --exact --source winget`.
      Do you agree to all the source agreements: If you accept them, add `--accept-source-agreements --accept-package-agreements`.
      agreements were not agreed to: If you accept them, add `--accept-source-agreements --accept-package-agreements`.
      Data required by the source is missing: 'Run the task with `become_method: runas` as a user who has logged on to the desktop, and run `winget source update` as that user.'
      Installer hash does not match: Run again once the manifest is updated, or install the vendor's file with `win_package`.
      No applicable installer found: Leave out `--scope` or `--architecture`, and compare with `winget show ID`.
      cannot be run from an administrator context: 'Run the task with `become_method: runas` as an ordinary user.'
cause: winget stopped on %{host}. %{meaning}
fix:
  - do: '%{remedy}'
references:
  - https://github.com/microsoft/winget-cli/blob/fa3d9e511d/doc/windows/package-manager/winget/returnCodes.md
examples:
  - source: winget at fa3d9e511d, src/AppInstallerCLIPackage/Shared/Strings/en-us/winget.resw
    log: |
      fatal: [win1]: FAILED! => {"changed": true, "cmd": "winget install Example.App", "msg": "non-zero return code", "rc": 1, "stderr": "", "stdout": "No package found matching input criteria."}
  - source: winget at fa3d9e511d, src/AppInstallerCLIPackage/Shared/Strings/en-us/winget.resw
    log: |
      fatal: [win1]: FAILED! => {"changed": true, "cmd": "winget install Example.App", "msg": "non-zero return code", "rc": 1, "stderr": "", "stdout": "No available upgrade found."}
near_misses:
  - like: chocolatey-package-failed
