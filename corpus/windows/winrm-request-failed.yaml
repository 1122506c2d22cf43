schema: 1
id: winrm-request-failed
title: WinRM broke off or refused a request
level: family
confidence: medium
match:
  pattern:
    - 'Bad HTTP response (?:returned )?from server\. Code (?P<code>\d+)'
    - 'winrm (?:send_input|put_file) failed'
    - 'Failed to connect to the host via PSRP'
    - 'psrp connection failure during runspace open'
    - 'extended fault data: |wsmanfault_code|WSManFaultError|WinRMTransportError'
    - 'Max retries exceeded with url: /wsman'
    - '(?:ntlm|credssp|kerberos|plaintext|basic|ssl): \(''Connection aborted'
unless:
  # A refused login has its own entry.
  - text: the specified credentials were rejected
values:
  meaning: {of: code, table: {"500": "HTTP 500 means that the service hit a quota, ran out of memory or was restarting, or that it refuses unencrypted traffic.", "400": "HTTP 400 usually means that the host restarted or the session's encryption state was lost.", "413": "HTTP 413 means that the request is larger than the host's MaxEnvelopeSizekb, which should be 500 or more.", "502": "HTTP 502 comes from a proxy, so add the host to no_proxy on the controller.", "503": "HTTP 503 means that the service is starting or a proxy answered."}}
  fault: {pattern: '(?:^|: )([^:\n]{8,300}?)\.? \(extended fault data'}
cause: >-
  The WinRM connection itself failed, whatever the task was doing. %{meaning|Most often the host or its
  WinRM service restarted, or ran short of memory.}
fix:
  - do: >-
      If it happens mid-play, look for a reboot or network change in the task before, and follow
      that with `ansible.builtin.wait_for_connection`.
  - do: >-
      If it happens at once, make `ansible_port` and `ansible_winrm_scheme` match (5985 is HTTP, 5986 is
      HTTPS), and use `ansible_winrm_transport: ntlm` or `kerberos`.
  - do: >-
      On the host, check the quotas (MaxMemoryPerShellMB, MaxConcurrentOperationsPerUser) and
      restart the service:
    code: winrm get winrm/config; Restart-Service WinRM
causes:
  - when: {pattern: 'BadStatusLine\(.{0,3}SSH-'}
    confidence: medium
    cause: Ansible spoke WinRM to the SSH port of %{host}. Most often `ansible_port` is set to SSH's for all hosts.
    fix:
      - do: 'Set `ansible_port` to 5985 or 5986 for the Windows hosts, or use `ansible_connection: ssh`.'
  - when: {pattern: 'Cannot find the (?P<endpoint>\S+) session configuration'}
    confidence: medium
    cause: '%{host} has no PowerShell endpoint called `%{endpoint}`.'
    fix:
      - do: Run `Enable-PSRemoting` there in that version of PowerShell, or correct `ansible_psrp_configuration_name`.
  - when: {pattern: Server execution failed}
    confidence: medium
    retryable: true
    cause: >-
      WinRM accepted the login, but could not start the process that hosts the shell in time. Most often %{host} is overloaded,
      short of memory or still starting.
    fix:
      - do: Let it settle or reboot it, and run again.
      - do: If it recurs, give it more memory and processors, or start fewer machines at once.
  - when: {pattern: 'WRONG_VERSION_NUMBER|UNKNOWN_PROTOCOL|record layer failure'}
    confidence: medium
    cause: >-
      Ansible spoke HTTPS to a port where WinRM listens for plain HTTP. It assumes HTTPS on every port but 5985,
      such as a forwarded one.
    fix:
      - do: 'Name the scheme, with a login that encrypts the traffic itself:'
        yaml: |
          ansible_winrm_scheme: http
          ansible_winrm_transport: ntlm
      - do: For HTTPS, use the port of the HTTPS listener, normally 5986.
  - when: {pattern: 'UNSUPPORTED_PROTOCOL|TLSV1_ALERT_PROTOCOL_VERSION|DH_KEY_TOO_SMALL'}
    confidence: medium
    cause: The host's HTTPS listener offers only TLS settings that the controller refuses as too old, as Windows 7 and Server 2008 do.
    fix:
      - do: 'Update the host and turn on TLS 1.2 there, or use HTTP on port 5985 with `ansible_winrm_transport: ntlm`, which encrypts the traffic itself.'
  - when: {pattern: 'w:AccessDenied'}
    confidence: medium
    cause: >-
      The login worked, but this account may not open a WinRM shell, which by default only administrators can.
    fix:
      - do: Add it to Administrators, or give it Read and Execute with `winrm configSDDL default`.
      - do: A local administrator also needs `LocalAccountTokenFilterPolicy` set to 1.
  - when: {pattern: 'maximum number of (?:\d+ )?concurrent'}
    confidence: medium
    cause: >-
      This user has reached WinRM's limit of open shells or operations, usually because interrupted runs left
      theirs open.
    fix:
      - do: 'Restart the service on the host to close them; if it recurs, raise the quota that the message names:'
        code: 'Restart-Service WinRM'
        language: powershell
  - when: {pattern: 'registry key that has been marked for deletion'}
    confidence: medium
    cause: >-
      Windows unloaded this user's registry while WinRM was still using it, as happens when another session of the
      same user logs off.
    fix:
      - do: >-
          Run again. If it recurs, enable the policy "Do not forcefully unload the user registry at user logoff".
  - when: {value: {code: '^404$'}}
    confidence: medium
    cause: >-
      HTTP 404 means that something answers at this port, but not as WinRM. Most often the host has no listener for that
      address; otherwise a proxy or another web server answers.
    fix:
      - do: 'List the listeners on the host, and create one with `winrm quickconfig` if none covers that address:'
        code: 'winrm enumerate winrm/config/Listener'
        language: powershell
      - do: Match `ansible_port`, `ansible_winrm_scheme` and `ansible_winrm_path` to it, and add the host to `no_proxy` on the controller.
  - when: {value: {fault: .}}
    confidence: medium
    cause: >-
      The WinRM service on the host refused the request: "%{fault}". If earlier tasks passed, most often one of
      them restarted the host or changed the account's rights or WinRM's settings.
    fix:
      - do: >-
          Look at what the task before changed. After a restart use `wait_for_connection`; apply changes to WinRM
          or to this account last.
  - when: [{task: Gathering Facts, text: Connection aborted}, {pattern: 'ssl: \(''Connection aborted'}]
    unless: {earlier: .}
    confidence: medium
    cause: >-
      The host dropped the WinRM connection before any answer. Most often the listener's HTTPS certificate is broken, as after
      sysprep or cloning, or the scheme does not fit the port. Otherwise the machine is still booting, or is not a
      Windows host.
    fix:
      - do: >-
          Check that WinRM is meant for this host, and that `ansible_port` and `ansible_winrm_scheme` match a
          listener; if they do, create it again with a new certificate:
        code: 'winrm enumerate winrm/config/Listener'
        language: powershell
      - do: For a new machine, start with `ansible.builtin.wait_for_connection`.
      - do: The controller runs Python 2, whose TLS may be too old; run Ansible under Python 3.
        when: {pattern: 'aborted\.'', error\('}
  - when: {pattern: 'kerberos: Bad HTTP response returned from server\. Code 500'}
    unless: {earlier: .}
    confidence: medium
    title: WinRM refuses unencrypted messages
    cause: >-
      Kerberos logged in, and WinRM then answered 500, most likely because the messages were not encrypted, which it refuses
      over HTTP. An old Kerberos library on the controller cannot encrypt them.
    fix:
      - do: 'Upgrade the libraries in Ansible''s Python, or use HTTPS on port 5986:'
        run: python3 -m pip install --upgrade 'pywinrm[kerberos]' pykerberos
      - do: 'Or set `ansible_winrm_transport: ntlm`, which encrypts them too.'
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/plugins/connection/winrm.py
  - https://github.com/ansible/ansible/issues/23165
  - https://github.com/ansible-collections/ansible.windows/issues/620
  - https://github.com/ansible/ansible/issues/75018
  - https://github.com/ansible/ansible/issues/23320
  - https://github.com/Orange-Cyberdefense/GOAD/issues/182
  - https://github.com/wazuh/wazuh-ansible/issues/581
examples:
  - reported: https://github.com/ansible/ansible/issues/75018
    log: |
      winrm.exceptions.WinRMTransportError: Bad HTTP response returned from server. Code 500
  - reported: https://github.com/ansible/ansible/issues/23320
    log: |
      Failed to connect to the host via PSRP: ('Connection aborted.', error("(104, 'ECONNRESET')",))
  - reported: https://github.com/Orange-Cyberdefense/GOAD/issues/182
    log: |
      fatal: [dc01]: UNREACHABLE! => {"changed": false, "msg": "basic: Bad HTTP response returned from server. Code 502", "unreachable": true}
  - reported: https://github.com/wazuh/wazuh-ansible/issues/581
    log: |
      winrm.exceptions.WinRMError: Access is denied.  (extended fault data: {'transport_message': 'Bad HTTP response returned from server. Code 500', 'http_status_code': 500, 'wsmanfault_code': '2147942405', 'fault_code': 's:Receiver', 'fault_subcode': 'w:InternalError'})
  - reported: https://github.com/R3dy/capsulecorp-pentest/issues/86
    log: |
      TASK [Gathering Facts] ***
      fatal: [host1]: UNREACHABLE! => {"changed": false, "msg": "ssl: ('Connection aborted.', error(0, 'Error'))", "unreachable": true}
  - reported: https://github.com/ansible/ansible/issues/49898
    log: |
      fatal: [server]: UNREACHABLE! => {"changed": false, "msg": "Basic: Bad HTTP Response FRom Server. code 404", "unreachable": true}
  - recorded: ansible-core 2.14.18, pywinrm 0.3.0
    log: |
      fatal: [host1]: UNREACHABLE! => {"msg": "ssl: HTTPSConnectionPool(host='127.0.0.1', port=44593): Max retries exceeded with url: /wsman (Caused by SSLError(SSLError(1, '[SSL: WRONG_VERSION_NUMBER] wrong version number (_ssl.c:992)')))", "unreachable": true}
  - source: ansible-core 2.20.3, lib/ansible/plugins/connection/winrm.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "winrm send_input failed; \nstdout: \nstderr "}
  - source: ansible-core 2.20.3, lib/ansible/plugins/connection/psrp.py, with a fault in WinRb/WinRM at 20389c369e, tests/spec/stubs/responses/wmi_error_v2.xml
    log: |
      fatal: [host1]: UNREACHABLE! => {"msg": "psrp connection failure during runspace open: The WS-Management service cannot process the request. The maximum number of concurrent shells for this user has been exceeded.", "unreachable": true}
  - source: pywinrm 0.3.0, winrm/protocol.py, with Windows' error text in impacket 0.10.0, impacket/system_errors.py
    log: |
      fatal: [host1]: UNREACHABLE! => {"msg": "ntlm: Illegal operation attempted on a registry key that has been marked for deletion. (extended fault data: {'transport_message': 'Bad HTTP response returned from server. Code 500', 'http_status_code': 500, 'wsmanfault_code': '2147943418'})", "unreachable": true}
  - reported: https://github.com/Orange-Cyberdefense/GOAD/issues/324
    log: |
      fatal: [dc01]: UNREACHABLE! => {"changed": false, "msg": "ssl: ('Connection aborted.', ConnectionResetError(104, 'Connection reset by peer'))", "unreachable": true}
  - source: ansible-core 2.20.3, lib/ansible/plugins/connection/winrm.py, around the error of requests
    log: |
      fatal: [host1]: UNREACHABLE! => {"changed": false, "msg": "ssl: HTTPSConnectionPool(host='win1', port=5986): Max retries exceeded with url: /wsman (Caused by SSLError(SSLError(1, '[SSL: UNSUPPORTED_PROTOCOL] unsupported protocol (_ssl.c:1007)')))", "unreachable": true}
  - source: pywinrm at 739df6fb80, winrm/transport.py
    log: |
      fatal: [win1]: UNREACHABLE! => {"changed": false, "msg": "kerberos: Bad HTTP response returned from server. Code 500", "unreachable": true}
  - source: Windows' error text in impacket 0.10.0, impacket/hresult_errors.py, in the message of pywinrm
    log: |
      fatal: [win1]: UNREACHABLE! => {"changed": false, "msg": "ssl: Server execution failed  (extended fault data: {'transport_message': 'Bad HTTP response returned from server. Code 500', 'http_status_code': 500, 'wsmanfault_code': 2148007941})", "unreachable": true}
  - source: PowerShell at 929903692e, src/System.Management.Automation/resources/RemotingErrorIdStrings.resx
    log: |
      fatal: [win1]: UNREACHABLE! => {"changed": false, "msg": "Failed to connect to the host via PSRP: The WS-Management service cannot process the request. Cannot find the PowerShell.7 session configuration in the WSMan: drive on the win1 computer.", "unreachable": true}
  - source: ansible-core 2.20.3, lib/ansible/plugins/connection/winrm.py, around the error of requests
    log: |
      fatal: [win1]: UNREACHABLE! => {"changed": false, "msg": "ntlm: ('Connection aborted.', BadStatusLine('SSH-2.0-OpenSSH_for_Windows_8.1'))", "unreachable": true}
near_misses:
  - like: winrm-credentials-rejected
