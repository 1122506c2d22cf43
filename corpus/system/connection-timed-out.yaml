schema: 1
id: connection-timed-out
title: A network connection got no answer in time
level: system
confidence: medium
retryable: true
match:
  pattern:
    - 'Connection timed out'
    - 'Operation timed out'
    - '(?:dial|read) tcp \S+ i/o timeout'
    - '\bETIMEDOUT\b'
    - 'connect(?:ion)? to \S+ timed out'
    - '(?:socket\.timeout|TimeoutError): timed out'
    - '\bRead timed out'
    - '(?:read|write) operation timed out'
    - 'TLS handshake timeout'
    - 'Client\.Timeout exceeded'
    - 'connected party did not properly respond'
values:
  endpoint: {pattern: '(?:dial tcp|ETIMEDOUT|connect to|connection to) (?:host )?([\w.\[\]:-]*[\w\]](?: port \d+)?)(?:$|[^\w. ]|\.? (?:[^c]|c[^l]))'}
cause: >-
  %{?endpoint:%{endpoint}}%{!endpoint:The server} did not answer in time. Most often a firewall or security
  group drops the packets, or that network allows only a proxy. Otherwise the address is wrong, or the server is
  down.
fix:
  - do: >-
      Open the port in the firewall. If that network needs a proxy, set `https_proxy` under the
      task's `environment`: tasks do not read login profiles.
  - do: 'Test the port from the machine where the task ran:'
    run: nc -vz -w 5 SERVER PORT
  - do: If it works at other times, add `retries` with `until`, or raise the module's `timeout`.
causes:
  - when: {pattern: 'mount\.nfs4?: Connection timed out'}
    confidence: medium
    title: The NFS server did not answer
    cause: '%{host} got no answer from the NFS server. Most often a firewall or security group keeps it from port 2049; otherwise the address in `src` is wrong.'
    fix:
      - do: 'Allow TCP port 2049 from this host (NFSv3 also needs rpcbind and mountd), and test it from there:'
        run: nc -vz -w 5 SERVER 2049
  - when: {pattern: '\bRead timed out|read operation timed out'}
    confidence: medium
    cause: >-
      The connection opened, and then %{endpoint|the server} sent nothing before the time limit. Most often it
      is slow or overloaded.
    fix:
      - do: Raise the module's `timeout`, and retry the task with `until` and `retries`.
      - do: If it never answers, read the server's log, and check any proxy between them.
  - when: {text: write operation timed out}
    confidence: medium
    cause: The connection opened, and sending the data took longer than the time limit. Most often the upload is large or the link slow.
    fix:
      - do: Raise the module's `timeout`. If it has no such option, upgrade its collection.
  - when: [{value: {endpoint: '^(?:localhost|127\.0\.0\.1)\b'}}, {text: 'Client.Timeout exceeded while awaiting headers', pattern: '//(?:localhost|127\.0\.0\.1)\b'}]
    confidence: medium
    cause: A service on %{host} itself did not answer in time, so no network is at fault. Most often it is still starting, or short of memory or CPU.
    fix:
      - do: Read the service's log and check the host's load. If it is only slow, retry the task with `until` and `retries`.
  - when: {value: {endpoint: '^(?:github\.com|gitlab\.com|bitbucket\.org) port 22$'}}
    confidence: medium
    title: SSH to a code host is blocked
    cause: '%{host} got no answer from %{endpoint}. Most likely its network blocks outgoing SSH, which no web proxy carries.'
    fix:
      - do: Clone by the repository's `https://` address, or have port 22 opened outwards.
  - when: {value: {endpoint: '(?:github(?:usercontent)?\.com|google(?:apis)?\.com|gcr\.io|k8s\.io|docker\.(?:io|com)|quay\.io|golang\.org|pypi\.org|ubuntu\.com|debian\.org)\b'}}
    confidence: medium
    cause: '%{host} got no answer from %{endpoint}, a public site that is seldom down. Most likely its network blocks that site, or lets only a proxy out.'
    fix:
      - do: 'Set `https_proxy` under the task''s `environment`, since tasks read no login profile, or point the role at a mirror that the host can reach.'
      - do: If it works at other times, add `retries` with `until`.
  - when: {status: unreachable}
    confidence: medium
    title: The host did not answer Ansible's own connection
    cause: '%{host} did not answer on the port that Ansible connects to. The machine is not up at that address, or a firewall drops the packets.'
    fix:
      - do: Check that it runs, that `ansible_host` and `ansible_port` are right, and that its firewall admits the controller. For a new machine, run `wait_for_connection` first.
references:
  - https://github.com/golang/go/blob/go1.26.8/src/syscall/zerrors_linux_amd64.go
examples:
  - source: Go 1.26.8, src/syscall/zerrors_linux_amd64.go
    log: |
      dial tcp 192.0.2.10:8500: connect: connection timed out
  - recorded: Python 3.11.2
    log: |
      TimeoutError: timed out
  - reported: https://github.com/vfarcic/books-ms/pull/56
    log: |
      The read operation timed out
  - reported: https://github.com/ansible-collections/community.vmware/commit/bc5aeb50feeee9de683c8cde23aafc4ea44865de
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "problem during file transfer, http message:{'status': -1, 'msg': 'Request failed: <urlopen error The write operation timed out>'}"}
  - source: Go 1.26, net/net.go
    log: |
      dial tcp 192.0.2.5:443: i/o timeout
  - source: Node.js 20.20.2, include/node/uv.h
    log: |
      Error: connect ETIMEDOUT 192.0.2.5:443
  - source: Go 1.26, net/http/client.go
    log: |
      Get "http://localhost:8500/v1/status/leader": context deadline exceeded (Client.Timeout exceeded while awaiting headers)
  - source: urllib3 1.26, connectionpool.py
    log: |
      HTTPConnectionPool(host='localhost', port=9200): Read timed out. (read timeout=10)
  - source: urllib3 1.26, connection.py
    log: |
      HTTPSConnectionPool(host='github.com', port=443): Connection to github.com timed out. (connect timeout=10)
  - source: glibc 2.36, libc.so.6
    log: |
      fatal: [web1]: UNREACHABLE! => {"msg": "[Errno 110] Connection timed out", "unreachable": true}
  - source: Go 1.26, net/http/transport.go
    log: |
      net/http: TLS handshake timeout
  - source: Go 1.26, net/net.go
    log: |
      dial tcp 127.0.0.1:2379: i/o timeout
  - source: nfs-utils 2.6.2, mount.nfs
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Error mounting /mnt/data: mount.nfs: Connection timed out\n"}
  - source: Windows Sockets' error text, as listed in impacket 0.10.0, impacket/system_errors.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "A connection attempt failed because the connected party did not properly respond after a period of time, or established connection failed because connected host has failed to respond."}
near_misses:
  - like: connection-refused
  - like: winrm-not-listening
