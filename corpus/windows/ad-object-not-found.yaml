schema: 1
id: ad-object-not-found
title: An Active Directory object that the task names does not exist
confidence: medium
match:
  pattern:
    - 'Cannot find an object with identity: ''(?P<name>[^'']+)'''
    - 'Directory object not found'
    - 'Failed to find the AD object DNs for \S+ Invalid identities: ''(?P<name>[^'']+)'''
cause: >-
  Active Directory has no %{?name:`%{name}`}%{!name:such object}. %{?name:Most often the task that creates
  it, or joins that computer, failed or comes later.}%{!name:Most often the OU in `path` is misspelt or not
  created yet.}
fix:
  - do: Check the earlier tasks, and create OUs first, then groups, then users.
  - do: >-
      Look it up on the controller that the task uses, since it may be in another domain or not replicated
      yet; `path` must be a full name such as `OU=Staff,DC=example,DC=com`:
    code: Get-ADObject -LDAPFilter '(anr=%{name|NAME})'
    language: powershell
references:
  - https://github.com/Orange-Cyberdefense/GOAD/issues/288
examples:
  - reported: https://github.com/Orange-Cyberdefense/GOAD/issues/288
    log: |
      Cannot find an object with identity: 'server1$' under: 'DC=north,DC=example,DC=local'.
  - source: Windows' error text in impacket 0.10.0, impacket/system_errors.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "Unhandled exception while executing module: Directory object not found"}
  - source: microsoft.ad 1.10.0, plugins/module_utils/_ADObject.psm1
    log: |
      fatal: [dc1]: FAILED! => {"changed": false, "msg": "Failed to find the AD object DNs for members.add. Invalid identities: 'alice'"}
near_misses:
  - like: windows-account-not-found
