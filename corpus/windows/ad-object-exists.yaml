schema: 1
id: ad-object-exists
title: Active Directory already has an object of that name
confidence: medium
match:
  pattern:
    - 'add an object to the directory with a name that is already in use'
    - 'The specified (?:account|group) already exists'
cause: >-
  The directory already has an object with that name or logon name, and the task tried to create it again. A
  module does that when it looks the object up by a `name` that is not its logon name.
fix:
  - do: Set `identity` to the existing object's logon name (sAMAccountName) or distinguished name.
  - do: 'If it is another object, choose another name. To find it:'
    code: 'Get-ADObject -LDAPFilter ''(anr=NAME)'''
    language: powershell
references:
  - https://github.com/ansible-collections/community.windows/issues/431
  - https://github.com/ansible-collections/community.windows/issues/344
examples:
  - reported: https://github.com/ansible-collections/community.windows/issues/344
    log: |
      An attempt was made to add an object to the directory with a name that is already in use
      At line:170 char:21
  - source: Windows' error text in impacket 0.10.0, impacket/system_errors.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "Unhandled exception while executing module: The specified account already exists"}
near_misses:
  - like: ad-object-not-found
