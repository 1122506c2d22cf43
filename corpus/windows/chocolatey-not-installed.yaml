schema: 1
id: chocolatey-not-installed
title: Chocolatey is not on the host yet
confidence: medium
match:
  pattern: 'Failed to find Chocolatey installation'
cause: >-
  %{host} has no choco.exe on its PATH. Only `win_chocolatey` installs Chocolatey by itself; the modules for sources, features,
  settings and facts do not.
fix:
  - do: 'Install it in an earlier task:'
    yaml: |
      - chocolatey.chocolatey.win_chocolatey:
          name: chocolatey
references:
  - https://github.com/chocolatey/chocolatey-ansible
examples:
  - source: chocolatey.chocolatey 1.5.3, plugins/module_utils/Common.psm1
    log: |
      fatal: [win1]: FAILED! => {"changed": false, "msg": "Failed to find Chocolatey installation, make sure choco.exe is in the PATH env value"}
near_misses:
  - like: chocolatey-needs-dotnet
