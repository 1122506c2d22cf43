schema: 1
id: windows-security-policy-rejected
title: secedit refused a security policy value
confidence: medium
modules: [win_security_policy]
match:
  pattern:
    - 'Failed to import secedit\.ini file'
    - 'The key ''[^'']+'' in section ''[^'']+'' is not a valid key, cannot set this value'
cause: >-
  Windows refused the value, most often because it conflicts with a related setting as that stands
  now. `LockoutDuration` and `ResetLockoutCount` need `LockoutBadCount` above 0, and the duration
  may not be less than the reset time. Otherwise this Windows version lacks the key.
fix:
  - do: >-
      Set `LockoutBadCount` first. To lower the times set `ResetLockoutCount` before
      `LockoutDuration`; to raise them, the other way round.
  - do: 'See the current values and the valid keys:'
    code: 'secedit /export /cfg C:\Windows\Temp\policy.ini'
references:
  - https://github.com/ansible/ansible/issues/62594
  - https://github.com/ansible-lockdown/Windows-2022-CIS/pull/16
  - https://github.com/ansible-collections/community.windows/blob/3.1.0/plugins/modules/win_security_policy.ps1
examples:
  - source: community.windows 3.1.0, plugins/modules/win_security_policy.ps1
    log: |
      fatal: [host1]: FAILED! => {"changed": false, "msg": "Failed to import secedit.ini file from C:\\TEMP\\tmp3E0F.tmp"}
  - source: community.windows 3.1.0, plugins/modules/win_security_policy.ps1
    log: |
      fatal: [host1]: FAILED! => {"msg": "The key 'MaxPasswordAge' in section 'System Access' is not a valid key, cannot set this value"}
near_misses:
  - source: community.windows 3.1.0, plugins/modules/win_security_policy.ps1
    log: |
      fatal: [host1]: FAILED! => {"msg": "Failed to export secedit.ini file to C:\\TEMP\\tmp3E0F.tmp"}
