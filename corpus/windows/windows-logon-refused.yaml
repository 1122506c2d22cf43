schema: 1
id: windows-logon-refused
title: Windows refused a logon that the task made
confidence: medium
match:
  pattern: '(?P<known>referenced account is currently locked out|no logon servers available to service|not been granted the requested logon type|password must be changed before signing in|because this account is currently disabled|Account restrictions are preventing this user|or the password is invalid for the account name specified|Multiple connections to a server or shared resource by the same user|time and/or date difference between the client and server|The computer must be trusted for delegation|Key not valid for use in specified state)'
unless:
  # `runas` has its own entry.
  - pattern: 'Failed to logon|failed to become'
values:
  meaning:
    of: known
    table:
      referenced account is currently locked out: The account is locked after too many wrong passwords, often from an earlier run or a service with an old one.
      no logon servers available to service: The host cannot reach a domain controller to check the account.
      not been granted the requested logon type: Policy does not let the account log on in this way.
      password must be changed before signing in: The account must change its password at the next logon, which cannot be done remotely.
      because this account is currently disabled: The account is disabled.
      Account restrictions are preventing this user: Most often the account has a blank password, or is in Protected Users and was tried with NTLM.
      or the password is invalid for the account name specified: Windows does not accept the service's account, most often because it lacks its domain.
      Multiple connections to a server or shared resource by the same user: This logon already has a connection to that server under another user name.
      time and/or date difference between the client and server: The clocks of the host and the domain differ by more than five minutes.
      The computer must be trusted for delegation: The task uses the account's protected keys (DPAPI), which Ansible's network logon cannot unlock.
      Key not valid for use in specified state: The data was encrypted for another account or machine, or the key is not exportable.
  remedy:
    of: known
    table:
      referenced account is currently locked out: Correct the password wherever it is used, then unlock the account or wait for the lock to end.
      no logon servers available to service: Point the host's DNS at a domain controller, and check it with `nltest /dsgetdc:DOMAIN`.
      not been granted the requested logon type: Grant the right with `win_user_right` (`SeBatchLogonRight` for tasks, `SeServiceLogonRight` for services, `SeInteractiveLogonRight` for `runas`), and check the Deny rights.
      password must be changed before signing in: 'Set a new password with `password_expired: false`.'
      because this account is currently disabled: Enable it, or use another.
      Account restrictions are preventing this user: Give it a password, and write a domain account as `user@DOMAIN`.
      or the password is invalid for the account name specified: Write `username` as `DOMAIN\name` or `.\name`; a managed service account ends in `$` and takes no password.
      Multiple connections to a server or shared resource by the same user: Remove it with `net use \\SERVER /delete`, or use one account for all shares of that server.
      time and/or date difference between the client and server: Set the host's time zone and clock, and run `w32tm /resync`.
      The computer must be trusted for delegation: 'Run it with `become: true`, `become_method: runas` and that user''s password.'
      Key not valid for use in specified state: 'Run the task with `become_method: runas` as the user who encrypted it, or create the secret again on this host.'
cause: Windows on %{host} refused a logon or the use of an account's keys. %{meaning}
fix:
  - do: '%{remedy}'
references:
  - https://github.com/fortra/impacket/blob/impacket_0_10_0/impacket/system_errors.py
examples:
  - source: Windows' error text in impacket 0.10.0, impacket/system_errors.py
    log: |
      fatal: [win1]: FAILED! => {"changed": false, "msg": "Unhandled exception while executing module: The referenced account is currently locked out and may not be logged on to."}
near_misses:
  - like: windows-password-policy
  - source: Windows' error text in impacket 0.10.0, impacket/system_errors.py
    log: |
      fatal: [host1]: FAILED! => {"changed": false, "msg": "Failed to logon deploy (Logon failure: the user has not been granted the requested logon type at this computer, Win32ErrorCode 1385)"}
