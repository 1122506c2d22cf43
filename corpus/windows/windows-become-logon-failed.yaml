schema: 1
id: windows-become-logon-failed
title: Windows would not log on the become user
confidence: medium
match:
  pattern:
    - 'Failed to logon (?P<user>\S+) \('
    - 'failed to become user ''?(?P<user>[^\s'':]+)''?: Exception calling'
    - 'CreateProcessWithTokenW\(\) failed'
values:
  code: {pattern: 'Win32ErrorCode (\d+)'}
  said: {pattern: 'failed \(([^()]+), Win32ErrorCode'}
  meaning: {of: code, table: {'1326': The become user or password is wrong., '1330': Its password has expired., '1331': The account is disabled., '1909': The account is locked out., '1907': Its password must be changed first., '1311': No domain controller can be reached., '1385': The account may not log on locally., '1058': The Secondary Logon service is disabled.}}
cause: >-
  `runas` could not start a session%{?user: as `%{user}`}. %{meaning|Most often the become password is wrong
  or not set.}
fix:
  - do: "Set the become user's own password; `ansible_password` is not reused:"
    unless: {value: {code: '^(?:1385|1058)$'}}
    yaml: |
      ansible_become_password: "{{ vault_become_password }}"
  - do: 'If the account lacks the right to log on locally, use another logon type:'
    unless: {value: {code: '^(?:1326|1330|1058)$'}}
    yaml: |
      ansible_become_flags: logon_type=batch
  - do: 'Enable the service:'
    when: {value: {code: '^1058$'}}
    code: Set-Service seclogon -StartupType Manual
causes:
  # CreateProcessWithTokenW is called only with the token of a logon that succeeded.
  - when: {pattern: 'CreateProcessWithTokenW\(\) failed', value: {meaning: '^$'}}
    confidence: medium
    cause: >-
      `runas` logged on%{?user: as `%{user}`}, so the password is not at fault, but Windows would not start a process in
      that session%{?said:: "%{said}"}.
    fix:
      - do: Look for a security policy or product on %{host} that blocks it, and check that the Secondary Logon service can start.
      - do: Or run the task without `become`, or become another administrator.
references:
  - https://github.com/ansible-collections/ansible.windows/issues/327
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/module_utils/csharp/Ansible.Become.cs
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/module_utils/csharp/Ansible.AccessToken.cs
examples:
  - source: ansible-core 2.20.3, lib/ansible/module_utils/csharp/Ansible.AccessToken.cs
    log: |
      fatal: [win1]: FAILED! => {"changed": false, "msg": "Failed to logon deploy (The user name or password is incorrect, Win32ErrorCode 1326 - 0x0000052E)"}
  - reported: https://github.com/CrowdStrike/ansible_collection_falcon/issues/640
    log: |
      fatal: [host1]: FAILED! => {"msg": "internal error: failed to become user 'SYSTEM': Exception calling \"CreateProcessAsUser\" with \"9\" argument(s): \"CreateProcessWithTokenW() failed (The process creation has been blocked, Win32ErrorCode 367)\""}
near_misses:
  - like: windows-become-method
