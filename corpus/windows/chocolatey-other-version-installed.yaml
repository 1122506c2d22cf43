schema: 1
id: chocolatey-other-version-installed
title: Chocolatey has the package in another version
confidence: high
modules: [win_chocolatey]
match:
  pattern: 'Chocolatey package ''(?P<package>[^'']+)'' is already installed with version\S* ''(?P<installed>.+?)'' but was expecting ''(?P<wanted>[^'']+)'''
cause: '`%{package}` is installed as %{installed}, and `state: present` does not change it to %{wanted}.'
fix:
  - do: 'Set `state: upgrade` to move to a newer version or `state: downgrade` for an older one, or drop `version` to keep what is there.'
references:
  - https://github.com/chocolatey/chocolatey-ansible
examples:
  - source: chocolatey.chocolatey 1.5.3, plugins/modules/win_chocolatey.ps1
    log: |
      fatal: [win1]: FAILED! => {"changed": false, "msg": "Chocolatey package 'git' is already installed with version(s) '2.40.0' but was expecting '2.44.0'. Either change the expected version, set state=latest or state=upgrade, set allow_multiple=yes, or set force=yes to continue"}
near_misses:
  - like: chocolatey-checksum-mismatch
