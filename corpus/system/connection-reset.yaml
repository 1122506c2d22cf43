schema: 1
id: connection-reset
title: The other end dropped the connection
level: system
confidence: medium
retryable: true
match:
  pattern:
    - 'Connection reset by peer'
    - '\bECONNRESET\b'
    - 'Remote end closed connection without'
    - 'forcibly closed by the remote host'
    - 'Empty reply from server'
    - 'SocketException: Connection reset'
cause: >-
  The connection opened, and then the other side closed it. Most often the service was starting or restarting.
  If it happens every time, the client speaks plain HTTP to a TLS port, or a proxy or firewall cuts it.
fix:
  - do: 'If it happens only sometimes, retry the task:'
    yaml: |
      register: result
      until: result is succeeded
      retries: 5
      delay: 10
  - do: >-
      If it always happens, check the scheme and port with `curl -v URL` from the same machine, and
      read the server's log for that moment.
causes:
  - when: {status: unreachable, pattern: '^(?:Task failed: )?certificate: '}
    confidence: medium
    retryable: false
    title: WinRM dropped a login by client certificate
    cause: >-
      %{host} reset the WinRM connection during the login by client certificate. Most likely it uses TLS 1.3, as Windows Server 2022
      does, where the certificate is asked for after the handshake, and the controller's Python libraries do not support that.
    fix:
      - do: Upgrade Python, urllib3 and requests on the controller, and remove pyOpenSSL from that environment.
      - do: Or limit the WinRM listener to TLS 1.2, or log in with `ntlm` or `kerberos`.
  - when: {status: unreachable}
    confidence: medium
    title: The host dropped Ansible's own connection
    cause: '%{host} reset the connection that Ansible runs tasks through. Most often it is booting, or its SSH or WinRM service is restarting.'
    fix:
      - do: Run `wait_for_connection` before this task; `retries` do not apply to an unreachable host.
      - do: If it happens every time, check that `ansible_port` fits the connection's type and scheme, and read that service's log on the host.
  - when: {pattern: '(?:SSL_connect|handshake|curl: \(35\)).{0,80}reset by peer'}
    confidence: medium
    cause: The connection was cut during the TLS handshake. Most often a firewall or proxy on the way blocks this site; otherwise the two sides share no TLS version.
    fix:
      - do: Try `curl -v URL` on the same machine. If it is cut too, use a proxy (`https_proxy` under `environment`) or a mirror; if not, upgrade the client's TLS library.
references:
  - https://github.com/golang/go/blob/go1.26.8/src/syscall/zerrors_linux_amd64.go
  - https://github.com/pingcap/tidb/issues/4114
examples:
  - reported: https://github.com/pingcap/tidb/issues/4114
    log: |
      socket.error: [Errno 104] Connection reset by peer
  - recorded: Node.js 20.20.2
    log: |
      Error: read ECONNRESET
  - recorded: Python 3.11.2
    log: |
      http.client.RemoteDisconnected: Remote end closed connection without response
  - reported: https://github.com/ansible-collections/ansible.windows/issues/333
    log: |
      fatal: [192.0.2.15]: UNREACHABLE! => {"changed": false, "msg": "certificate: ('Connection aborted.', OSError(\"(104, 'ECONNRESET')\"))", "unreachable": true}
  - source: OpenJDK 17.0.15, java.net
    log: |
      java.net.SocketException: Connection reset
  - source: glibc 2.36, libc.so.6
    log: |
      fatal: [web1]: UNREACHABLE! => {"msg": "[Errno 104] Connection reset by peer", "unreachable": true}
  - source: curl 7.88.1, libcurl
    log: |
      fatal: [web1]: FAILED! => {"msg": "Empty reply from server"}
  - source: Windows Sockets' error text, as listed in impacket 0.10.0, impacket/system_errors.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "An existing connection was forcibly closed by the remote host."}
near_misses:
  - like: connection-refused
