schema: 1
id: windows-share-unreachable
title: A network share cannot be opened from Ansible's logon
confidence: medium
match:
  pattern:
    - 'A specified logon session does not exist'
    - 'The network (?:path was not found|name cannot be found)'
    - 'Access to the path ''\\\\[^'']+'' is denied'
    - 'Cannot find path ''\\\\[^'']+'' because it does not exist'
unless:
  # Joining a domain fails with the same words when DNS is wrong.
  - pattern: 'join domain|ADDS'
values:
  session: {pattern: '(logon session does not exist)'}
cause: >-
  The host could not open a share or use stored credentials. Ansible's network logon holds no
  password to pass on to a second server (the double hop), so what works at the desktop fails here.
  %{?session:An IIS binding fails with the same words when it cannot use the certificate's private
  key.}%{!session:If the path was not found, the server's name, the share or port 445 may be at fault
  instead.}
fix:
  - do: >-
      For an HTTPS binding, remove the certificate and import it again with `win_certificate_store`,
      `key_storage: machine`, and `become` as SYSTEM.
    if: session
  - do: 'For a share, give the task credentials for the network:'
    yaml: |
      become: true
      become_method: runas
      become_flags: logon_type=new_credentials logon_flags=netcredentials_only
      vars:
        ansible_become_user: EXAMPLE\deploy
        ansible_become_password: "{{ vault_share_password }}"
  - do: 'Write the UNC path in single quotes, and test from the host:'
    code: Test-NetConnection SERVER -Port 445
causes:
  - when: {pattern: 'The network (?:path was not found|name cannot be found)'}
    confidence: medium
    cause: >-
      %{host} could not find that server or share. The name is wrong or does not resolve there, or port 445 is
      blocked.
    fix:
      - do: 'Write the UNC path in single quotes, and test from the host:'
        code: Test-NetConnection SERVER -Port 445
      - do: >-
          If it works at the desktop, run the task with `become: true`, `become_method: runas` and a user and
          password for the share.
references:
  - https://github.com/ansible/ansible/issues/44913
  - https://github.com/ansible/ansible/issues/51067
  - https://github.com/ansible/ansible-modules-extras/issues/1140
  - https://github.com/ansible-collections/ansible.windows/pull/134
examples:
  - reported: https://github.com/ansible/ansible-modules-extras/issues/1140
    log: |
      System.ComponentModel.Win32Exception (0x80004005): A specified logon session does not exist. It may already have been terminated
  - source: PowerShell at 929903692e, src/System.Management.Automation/resources/SessionStateStrings.resx
    log: |
      fatal: [host1]: FAILED! => {"msg": "Cannot find path '\\\\files\\apps\\app.zip' because it does not exist."}
  - source: Windows' error text in impacket 0.10.0, impacket/system_errors.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "Unhandled exception while executing module: The network path was not found."}
  - source: .NET Framework referencesource at ec9fa9ae, mscorlib/mscorlib.txt
    log: |
      fatal: [host1]: FAILED! => {"msg": "Access to the path '\\\\files\\apps\\app.zip' is denied."}
near_misses:
  - source: PowerShell at 929903692e, src/Microsoft.PowerShell.Commands.Management/resources/ComputerResources.resx, with Windows' error text in impacket 0.10.0, impacket/system_errors.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "Computer 'srv02' failed to join domain 'example.com' from its current workgroup 'WORKGROUP' with following error message: The network path was not found."}
  - like: windows-file-in-use
  - like: windows-path-not-found
