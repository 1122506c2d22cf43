schema: 1
id: winrm-credentials-rejected
title: The Windows host rejected the WinRM login
confidence: medium
match:
  pattern:
    - '(?:(?P<transport>\w+): )?the specified credentials were rejected by the server'
    - 'failed to authenticate with the server: Failed to authenticate the user'
unless:
  # Kerberos failed first, and the rejected login was only the fallback.
  - pattern: 'kerberos: (?:authGSSClient|Kerberos auth failure|the python kerberos)'
values:
  basic: {of: transport, table: {plaintext: Basic, ssl: Basic, basic: Basic}}
cause: WinRM answered but refused the login.
fix:
  - do: 'On the host, the last failed logon gives the reason:'
    code: Get-WinEvent -FilterHashtable @{LogName='Security'; Id=4625} -MaxEvents 1 | Format-List
    language: powershell
causes:
  - when:
      task: '\bdeny (?:log ?on|access)|\b(?:CIS|STIG)\b|harden|user rights?\b|LocalAccountTokenFilter'
    confidence: medium
    title: A hardening rule has locked Ansible's account out
    cause: >-
      WinRM refuses the login in the middle of a run that hardens %{host}. Most likely a rule just before this task locked the account out, by denying
      network logon to local accounts, filtering their token, renaming the administrator or turning Basic authentication off.
    fix:
      - do: Undo that setting from the console. Then skip the rule, or connect with a domain account over Kerberos or NTLM.
  - when: {value: {transport: '^certificate$'}}
    confidence: medium
    cause: >-
      WinRM refused the client certificate. It must be mapped to a local account with that account's current
      password, and both it and its issuer must be trusted on the host.
    fix:
      - do: >-
          Check that Certificate authentication is on, and create the mapping again if the password has changed:
        code: 'Get-ChildItem WSMan:\localhost\Service\Auth, WSMan:\localhost\ClientCertificate'
        language: powershell
      - do: >-
          Import the certificate into TrustedPeople and its issuer into Root; it needs the user's name as a UPN,
          and the client authentication usage.
  - when: {pattern: 'kerberos: Bad HTTP response returned from server\. Code 500'}
    confidence: medium
    title: WinRM refuses unencrypted messages
    cause: >-
      Kerberos logged in, and WinRM then answered 500, most likely because the messages were not encrypted, which it refuses
      over HTTP. An old Kerberos library on the controller cannot encrypt them.
    fix:
      - do: 'Upgrade the libraries in Ansible''s Python, or use HTTPS on port 5986:'
        run: python3 -m pip install --upgrade 'pywinrm[kerberos]' pykerberos
      - do: 'Or set `ansible_winrm_transport: ntlm`, which encrypts them too.'
  - when: {value: {transport: '^kerberos$'}}
    confidence: medium
    cause: Kerberos issued a ticket, so the password is right, and %{host} refused it. Most likely the account is not an administrator there.
    fix:
      - do: Add it to the host's Administrators, or to Remote Management Users with rights from `winrm configSDDL default`.
      - do: If it is one, check that `ansible_host` is the host's own name, and that `setspn -Q HTTP/NAME` shows no other account.
  - likely: {value: {basic: .}}
    unless: {value: {basic: '^$'}}
    cause: >-
      The host does not allow the Basic authentication that this run used. Windows has it off by
      default, allows it only for local accounts, and refuses it over plain HTTP.
    fix:
      - do: 'Use NTLM, which works for local and domain accounts and needs no change on the host:'
        yaml: |
          ansible_winrm_transport: ntlm
  - cause: >-
      The user name or password is wrong. After a domain join or promotion the account may have become
      `user@DOMAIN`.
    fix:
      - do: Correct `ansible_user` and `ansible_password`.
  - cause: The account is no remote administrator there.
    fix:
      - do: >-
          Add it to Administrators. A local one also needs `LocalAccountTokenFilterPolicy` set to 1
          under HKLM:\SOFTWARE\Microsoft\Windows\CurrentVersion\Policies\System.
references:
  - https://github.com/ansible/ansible-documentation/blob/ef72400cc2f70f974ffbb30b63098b31dbd36b07/docs/docsite/rst/os_guide/intro_windows.rst
  - https://github.com/ansible/ansible-documentation/blob/ef72400cc2f70f974ffbb30b63098b31dbd36b07/docs/docsite/rst/os_guide/windows_winrm.rst
  - https://github.com/diyan/pywinrm/blob/v0.3.0/winrm/transport.py
  - https://github.com/ansible/ansible/issues/76992
examples:
  - source: pywinrm 0.3.0, winrm/transport.py
    log: |
      fatal: [win1]: UNREACHABLE! => {"changed": false, "msg": "plaintext: the specified credentials were rejected by the server", "unreachable": true}
  - reported: https://github.com/ansible/ansible/issues/76992
    log: |
      certificate: the specified credentials were rejected by the server
  - source: ansible-core 2.20.3, lib/ansible/plugins/connection/psrp.py, with pypsrp at 42a34ed, src/pypsrp/wsman.py
    log: |
      fatal: [host1]: UNREACHABLE! => {"msg": "failed to authenticate with the server: Failed to authenticate the user deploy with ntlm", "unreachable": true}
  - reported: https://github.com/ansible-lockdown/Windows-2019-CIS/issues/72
    log: |
      TASK [./roles/Windows-2019-CIS/ : 2.2.22 | PATCH | Ensure Deny log on as a batch job to include Guests] ***
      fatal: [WINHOST02]: UNREACHABLE! => {"changed": false, "msg": "ntlm: the specified credentials were rejected by the server", "unreachable": true}
  - source: pywinrm at 739df6fb80, winrm/transport.py
    log: |
      fatal: [win1]: UNREACHABLE! => {"changed": false, "msg": "kerberos: Bad HTTP response returned from server. Code 500, plaintext: the specified credentials were rejected by the server", "unreachable": true}
  - source: pywinrm at 739df6fb80, winrm/transport.py
    log: |
      fatal: [win1]: UNREACHABLE! => {"changed": false, "msg": "kerberos: the specified credentials were rejected by the server", "unreachable": true}
near_misses:
  - like: ad-credentials-rejected
  - reported: https://github.com/ansible/awx/issues/735
    log: |
      fatal: [host1]: UNREACHABLE! => {"changed": false, "msg": "kerberos: authGSSClientStep() failed: (('Unspecified GSS failure.  Minor code may provide more information', 851968), ('Server not found in Kerberos database', -1765328377)), plaintext: the specified credentials were rejected by the server", "unreachable": true}
