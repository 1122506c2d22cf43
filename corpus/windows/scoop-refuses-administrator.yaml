schema: 1
id: scoop-refuses-administrator
title: Scoop's installer refuses an elevated session
confidence: medium
match:
  pattern: 'Running the installer as administrator is disabled by default'
cause: Scoop installs for one user and refuses an elevated session, and an administrator's Ansible session is always elevated.
fix:
  - do: >-
      Run the task with `become_method: runas` as the ordinary user who will use Scoop, or download install.ps1 and run it
      with `-RunAsAdmin`.
references:
  - https://github.com/ScoopInstaller/Install/blob/9fc2cdf2d8/install.ps1
examples:
  - source: Scoop's installer at 9fc2cdf2d8, install.ps1
    log: |
      fatal: [win1]: FAILED! => {"changed": true, "cmd": ".\\install.ps1", "msg": "non-zero return code", "rc": 1, "stderr": "", "stdout": "Running the installer as administrator is disabled by default, see https://github.com/ScoopInstaller/Install#for-admin for details."}
near_misses:
  - like: windows-access-denied
