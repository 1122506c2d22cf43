schema: 1
id: powershell-too-old
title: The module needs a newer PowerShell or Windows
confidence: high
match:
  pattern:
    - 'requires a minimum (?P<what>PowerShell )?version of (?P<needed>[\d.]+), actual was "?(?P<actual>[\d.]+)'
    - 'Ansible requires (?P<what>PowerShell) v(?P<needed>[\d.]*\d)'
cause: >-
  The module needs %{?what:PowerShell}%{!what:Windows} %{needed} or later, and the host has
  %{actual|an older one}.
fix:
  - do: 'Install Windows Management Framework 5.1 on the host and reboot.'
    if: what
  - do: >-
      Move to a newer Windows, or use an older ansible-core and Windows collections for this host.
references:
  - https://github.com/ansible/ansible/blob/v2.14.18/lib/ansible/executor/powershell/exec_wrapper.ps1
examples:
  - source: ansible-core 2.14.18, lib/ansible/executor/powershell/exec_wrapper.ps1
    log: |
      fatal: [win1]: FAILED! => {"changed": false, "msg": "internal error: This module cannot run as it requires a minimum PowerShell version of 5.1, actual was 4.0"}
  - source: ansible-core 2.20.3, executor/powershell/bootstrap_wrapper.ps1
    log: |
      fatal: [win1]: FAILED! => {"changed": false, "msg": "Ansible requires PowerShell v5.1"}
near_misses:
  - like: target-python-too-old
