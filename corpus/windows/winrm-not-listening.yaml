schema: 1
id: winrm-not-listening
title: Nothing answers on the WinRM port
confidence: medium
match:
  pattern:
    - 'host=''(?P<address>[^'']+)'', port=(?P<port>\d+)\): Max retries exceeded with url: /wsman \(Caused by (?:NewConnectionError|ConnectTimeoutError|ProxyError|NameResolutionError)'
    - 'Max retries exceeded with url: /wsman.*(?:Connection refused|timed out|No route to host)'
    - '^(?:Task failed: )?the connection attempt timed out$'
unless:
  # There the connection type, not the listener, is the usual fault.
  - pattern: 'host=''localhost'', port=598[56]\): Max retries exceeded with url: /wsman \(Caused by NewConnectionError'
values:
  refused: {pattern: '(Connection refused)'}
  dns: {pattern: '(Name or service not known|No address associated|nodename nor servname|failure in name resolution)'}
  proxy: {pattern: '(ProxyError)'}
cause: >-
  Nothing answered Ansible's connection to WinRM%{?address: at %{address}:%{port}}, so the controller has no
  path to that port. Most often a firewall or security group drops the traffic; otherwise the machine is
  off, still booting or at another address.
fix:
  - do: >-
      Check that the machine runs at this address, and open the port in the Windows firewall and any
      security group. Test from the controller:
    run: nc -vz -w 5 %{address|HOST} %{port|5986}
  - do: >-
      If only 5985 answers, as is usual on Windows, use it in place of Ansible's default, 5986; NTLM
      encrypts the traffic:
    yaml: |
      ansible_port: 5985
      ansible_winrm_transport: ntlm
  - do: For a machine that was just created or rebooted, start with `ansible.builtin.wait_for_connection`.
causes:
  - when: {value: {proxy: .}}
    cause: >-
      Ansible sent its WinRM request for %{address|the host} to the proxy in the controller's environment,
      and that failed.
    fix:
      - do: 'Bypass the proxy: add the host to `no_proxy`.'
  - when: {value: {dns: .}}
    cause: The name %{address|of the Windows host} does not resolve on the controller.
    fix:
      - do: Set `ansible_host` to the machine's address, or add the name to the controller's DNS.
  - when: {value: {host: '^localhost$', address: '^127\.0\.0\.1$'}}
    confidence: medium
    title: A task on localhost was sent through WinRM
    cause: 'Ansible tried WinRM on the controller itself. Most likely `ansible_connection: winrm` is set for the play or for `all`, and so for localhost too.'
    fix:
      - do: 'Set it only for the Windows hosts'' group, or give this task `vars: {ansible_connection: local}`.'
  - when: {value: {refused: .}}
    confidence: medium
    cause: >-
      %{address|The host} is up, but WinRM has no listener on %{?port:port %{port}}%{!port:that port}, or is
      still starting.
    fix:
      - do: >-
          Check `ansible_host` and the port. Ansible defaults to HTTPS on 5986, but Windows normally
          listens only on 5985, where NTLM encrypts the traffic:
        yaml: |
          ansible_port: 5985
          ansible_winrm_transport: ntlm
      - do: >-
          For a new or rebooted machine, start with `wait_for_connection`. Otherwise turn WinRM on there, and
          open its listener's port in the Windows firewall and any security group:
        code: Enable-PSRemoting -Force; winrm enumerate winrm/config/Listener
  - when: {pattern: 'No route to host|Host is down|Network is unreachable|\[Errno 1(?:13|01)\]'}
    confidence: medium
    cause: >-
      No machine answers at %{address|the host's address}. Most likely it is off, still booting or has another address; a Windows firewall
      would give a timeout instead.
    fix:
      - do: Start the machine, and check on its console that its adapter has the address in `ansible_host`.
      - do: If it does, check the controller's route or VPN to that network. For one that is booting, start with `wait_for_connection`.
references:
  - https://github.com/ansible/ansible-documentation/blob/ef72400cc2f70f974ffbb30b63098b31dbd36b07/docs/docsite/rst/os_guide/windows_winrm.rst
  - https://github.com/ansible/ansible/issues/52991
  - https://github.com/ansible/ansible/issues/26516
  - https://github.com/Orange-Cyberdefense/GOAD/issues/22
examples:
  - reported: https://github.com/ansible/ansible/issues/26516
    log: |
      fatal: [win1]: UNREACHABLE! => {"changed": false, "msg": "ssl: HTTPSConnectionPool(host='192.0.2.10', port=5986): Max retries exceeded with url: /wsman (Caused by ProxyError('Cannot connect to proxy.', timeout('timed out',)))", "unreachable": true}
  - reported: https://github.com/Orange-Cyberdefense/GOAD/issues/22
    log: |
      fatal: [host1]: UNREACHABLE! => {"changed": false, "msg": "ssl: HTTPSConnectionPool(host='192.0.2.22', port=5986): Max retries exceeded with url: /wsman (Caused by NewConnectionError('<urllib3.connection.HTTPSConnection object at 0x10ad68ee0>: Failed to establish a new connection: [Errno 61] Connection refused'))", "unreachable": true}
  - source: ansible-core 2.14.18, lib/ansible/plugins/connection/winrm.py
    log: |
      fatal: [win1]: FAILED! => {"msg": "the connection attempt timed out"}
  - reported: https://github.com/Orange-Cyberdefense/GOAD/issues/61
    log: |
      fatal: [192.0.2.10]: UNREACHABLE! => {"changed": false, "msg": "ssl: HTTPSConnectionPool(host='192.0.2.10', port=5986): Max retries exceeded with url: /wsman (Caused by NewConnectionError('<urllib3.connection.HTTPSConnection object at 0x7fdcd1a3ebe0>: Failed to establish a new connection: [Errno 113] No route to host'))", "unreachable": true}
  - reported: https://github.com/Wintus/Ansible-WSL/issues/6
    log: |
      fatal: [win]: UNREACHABLE! => {"changed": false, "msg": "ssl: HTTPSConnectionPool(host='win', port=5986): Max retries exceeded with url: /wsman (Caused by NewConnectionError('<urllib3.connection.VerifiedHTTPSConnection object at 0x7fc2de885050>: Failed to establish a new connection: [Errno -5] No address associated with hostname',))", "unreachable": true}
  - reported: https://github.com/ansible-collections/azure/issues/663
    log: |
      fatal: [localhost]: UNREACHABLE! => {
          "changed": false,
          "msg": "ntlm: HTTPConnectionPool(host='127.0.0.1', port=5985): Max retries exceeded with url: /wsman (Caused by NewConnectionError('<urllib3.connection.HTTPConnection object at 0x7fa88d76d430>: Failed to establish a new connection: [Errno 111] Connection refused'))",
          "unreachable": true
      }
near_misses:
  - like: winrm-certificate-untrusted
  - like: winrm-used-for-localhost
