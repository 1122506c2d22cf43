schema: 1
id: windows-operation-refused
title: Windows refused an operation, and says why
level: family
confidence: medium
match:
  pattern: '(?P<known>access control list is not in canonical form|No flags can be set|because there are other users logged on|A required privilege is not held by the client|The requested operation requires elevation|requires an interactive window station|not allowed to be the owner of this object|This program is blocked by group policy|The local device name is already in use|The media is write protected|volume label syntax is incorrect|The directory name is invalid|The filename or extension is too long|a file with a user-mapped section open|The file cannot be accessed by the system|side-by-side configuration is incorrect|The specified network name is no longer available|in a way forbidden by its access permissions|no more endpoints available from the endpoint mapper|A system shutdown is in progress|Windows Platform FIPS validated cryptographic algorithms|The component store has been corrupted|The referenced assembly could not be found|local group because the member does not exist|because the member has the wrong account type|Cannot perform this operation on built-in accounts|The service cannot accept control messages at this time|The dependency service or group failed to start|The object identifier does not represent a valid object|certificate template do not allow the current user to enroll|certificate template is not supported by this CA)'
values:
  meaning:
    of: known
    table:
      access control list is not in canonical form: The entries of the ACL are out of order, as Cygwin and some copying tools leave them, and .NET will not edit it.
      No flags can be set: Inheritance or propagation was set for a file, and only folders take it.
      because there are other users logged on: Windows will not restart unforced while someone is logged on.
      A required privilege is not held by the client: The account lacks a Windows privilege for this, as for links, owners or the clock.
      The requested operation requires elevation: The process runs with an administrator's filtered token, or as an ordinary user.
      requires an interactive window station: The program wants to show a window, and Ansible's session has no desktop.
      not allowed to be the owner of this object: Setting another account as the owner needs the restore privilege.
      This program is blocked by group policy: AppLocker or a software restriction policy forbids programs in that folder, often TEMP.
      The local device name is already in use: That drive letter is taken.
      The media is write protected: The disk is read-only, as a new SAN or virtual disk is at first, or it is a mounted ISO.
      volume label syntax is incorrect: A path holds a character that Windows forbids. Usually `\t` or `\n` in double quotes became a control character, or a variable brought quotes or a line break.
      The directory name is invalid: The working folder does not exist, or names a file.
      The filename or extension is too long: The command line or path is longer than Windows allows, as with a long script in `win_shell`.
      a file with a user-mapped section open: A running program has the file loaded.
      The file cannot be accessed by the system: The program is a Store app's alias, such as winget, which needs its user's full logon.
      side-by-side configuration is incorrect: The program lacks its Visual C++ runtime, or its .config file is not valid XML.
      The specified network name is no longer available: The SMB connection broke during the operation.
      in a way forbidden by its access permissions: For a connection outwards, a firewall on the host blocks it. For a port to listen on, Windows or Hyper-V has reserved it.
      no more endpoints available from the endpoint mapper: The Windows service behind this call is not running; for firewall rules that is the firewall service.
      A system shutdown is in progress: The host is already restarting, because an earlier task or an update began that.
      Windows Platform FIPS validated cryptographic algorithms: The host is in FIPS mode, and the code uses MD5 or another algorithm that this forbids.
      The component store has been corrupted: Windows' component store is damaged.
      The referenced assembly could not be found: Windows' component store lacks files of an earlier update or language pack.
      local group because the member does not exist: Windows does not know the account that should join the group.
      because the member has the wrong account type: A local group cannot contain another local group.
      Cannot perform this operation on built-in accounts: Built-in accounts and groups cannot be deleted, nor Administrator removed from Administrators.
      The service cannot accept control messages at this time: The service or application pool is still starting or stopping.
      The dependency service or group failed to start: A service that this one depends on is disabled or fails.
      The object identifier does not represent a valid object: For an IIS site, most often it has no valid binding or application pool yet, or IIS has not loaded it.
      certificate template do not allow the current user to enroll: The account has no Enroll right on that certificate template.
      certificate template is not supported by this CA: The CA does not issue that template.
  remedy:
    of: known
    table:
      access control list is not in canonical form: Open the Security tab there and let Windows reorder them. `icacls PATH /reset` does it too, but drops the entries that are not inherited.
      No flags can be set: Leave `inherit` and `propagation` out for files.
      because there are other users logged on: Have them log off, or use `win_reboot`, which ends their sessions.
      A required privilege is not held by the client: 'Run the task with `become: true`, `become_method: runas` and `become_user: SYSTEM`.'
      The requested operation requires elevation: 'Run the task with `become: true`, `become_method: runas` and `become_user: SYSTEM`.'
      requires an interactive window station: 'Pass its silent switch, or run it with `become_method: runas` or as a scheduled task.'
      not allowed to be the owner of this object: 'Use `win_owner`, or run the task with `become_method: runas` and `become_user: SYSTEM`.'
      This program is blocked by group policy: Run it from a folder that the policy allows, such as Program Files, or have a rule added.
      The local device name is already in use: Choose another letter, or remove the old mapping first.
      The media is write protected: Bring it online with `win_initialize_disk`, or write elsewhere.
      volume label syntax is incorrect: Write the path unquoted or in single quotes, and add `trim` to a value that comes from `stdout`.
      The directory name is invalid: Correct `chdir` or `working_directory`, or create that folder first.
      The filename or extension is too long: Run a long script with `win_powershell` or `script`, and use a shorter folder.
      a file with a user-mapped section open: Stop that program or service before this task.
      The file cannot be accessed by the system: 'Run the task with `become: true`, `become_method: runas` and that user''s password.'
      side-by-side configuration is incorrect: Install the redistributable that it needs; the Application event log names it.
      The specified network name is no longer available: Retry with `until`. If it is constant, check that both sides share an SMB version and signing setting.
      in a way forbidden by its access permissions: Allow the connection in the firewall or security product, or listen on a port outside `netsh interface ipv4 show excludedportrange protocol=tcp`.
      no more endpoints available from the endpoint mapper: Start that service (`mpssvc` for the firewall), and run again.
      A system shutdown is in progress: Follow that task with `wait_for_connection`, or keep it from restarting the host and use `win_reboot`.
      Windows Platform FIPS validated cryptographic algorithms: Use SHA-256 where the task has a choice (for Chocolatey, enable `useFipsCompliantChecksums`), or upgrade that software.
      The component store has been corrupted: Run `DISM /Online /Cleanup-Image /RestoreHealth`, reboot, and run again.
      The referenced assembly could not be found: Run `DISM /Online /Cleanup-Image /RestoreHealth`; C:\Windows\Logs\CBS\CBS.log names the missing package.
      local group because the member does not exist: Create it first, and write a domain account as `DOMAIN\name`, once the host has joined and rebooted.
      because the member has the wrong account type: Add the users themselves, or a domain group.
      Cannot perform this operation on built-in accounts: Keep that account in the list, or disable it instead.
      The service cannot accept control messages at this time: Repeat the task with `until`, `retries` and `delay`.
      The dependency service or group failed to start: Find it with `sc.exe qc NAME`, and enable and start it first.
      The object identifier does not represent a valid object: Give the site a binding and an existing pool, check that W3SVC runs, and retry with `until`.
      certificate template do not allow the current user to enroll: 'Grant it on the template; a computer certificate is requested with `become_user: SYSTEM`.'
      certificate template is not supported by this CA: Publish it on the CA, and use the template's name, not its display name.
cause: 'Windows refused this on %{host}. %{meaning}'
fix:
  - do: '%{remedy}'
references:
  - https://github.com/fortra/impacket/blob/impacket_0_10_0/impacket/system_errors.py
examples:
  - source: Windows' error text in impacket 0.10.0, impacket/system_errors.py
    log: |
      fatal: [win1]: FAILED! => {"changed": false, "msg": "Unhandled exception while executing module: A required privilege is not held by the client."}
  - source: Windows' error text in impacket 0.10.0, impacket/system_errors.py
    log: |
      fatal: [win1]: FAILED! => {"changed": true, "cmd": "type C:\\temp\tfile", "msg": "non-zero return code", "rc": 1, "stderr": "The filename, directory name, or volume label syntax is incorrect.\r\n", "stdout": ""}
near_misses:
  - like: windows-access-denied
