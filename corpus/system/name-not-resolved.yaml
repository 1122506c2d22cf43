schema: 1
id: name-not-resolved
title: A host name could not be resolved
level: system
confidence: medium
match:
  pattern:
    - 'Name or service not known'
    - 'Temporary failure in name resolution'
    - 'nodename nor servname provided'
    - 'No address associated with hostname'
    - 'Name does not resolve'
    - '(?:Could not|Couldn.t|Can.t|Cannot|Unable to|Failed to) resolve (?:host|proxy|server|address|forward DNS)'
    - 'lookup \S+(?: on \S+)?: (?:no such host|server misbehaving|read udp)'
    - 'getaddrinfo (?:failed|ENOTFOUND|EAI_AGAIN)'
    - '\[Errno -3\] Try again'
    - 'UnknownHostException'
    - '\[Errno -2\]'
    - 'no usable addresses for host'
unless:
  # sudo warns about the machine's own name and then carries on.
  - pattern: 'sudo: unable to resolve host'
values:
  looked_up:
    pattern:
      - '(?:resolve (?:host(?:name)?(?: address)?|address|proxy|server|forward DNS for):?\x20|failure resolving |addresses for host: |lookup |ENOTFOUND |EAI_AGAIN |UnknownHostException: |host=)[''‘"]?(\w[\w.-]*)'
      - 'resolve (?:[''‘"](\w[\w.-]*)|(\w[\w-]*\.[\w.-]*\w))'
missing: {host: looked_up}
cause: >-
  %{?looked_up:`%{looked_up}`}%{!looked_up:A host name} could not be resolved by DNS on the machine
  where the task ran.
fix:
  - do: 'Try the name there, and see which DNS servers it asks:'
    run: '%{?looked_up:getent hosts %{looked_up}; }cat /etc/resolv.conf'
causes:
  - when: {value: {looked_up: '(?:^|\.)(?:your[-_]?domain\.\w+|changeme)$'}}
    confidence: medium
    title: A sample name was left in place
    cause: '`%{looked_up}` is a sample name, which DNS does not know. The variable that holds it most likely still has the role''s default.'
    fix:
      - do: 'Set that variable to your real server, or add the name to `/etc/hosts` if it is meant. To find it:'
        run: grep -rnF %{looked_up} .
  - when: {value: {looked_up: '^https?$'}}
    title: A URL was given as a host name
    cause: A whole URL was given where only a host name belongs, so `%{looked_up}` was looked up as the name.
    fix:
      - do: Remove `%{looked_up}://`, and any port or path, from the host parameter.
  - when: {pattern: '^hostname: (?:Name or service|Temporary failure|No address)|Unable to resolve forward DNS|InetAddress\.getLocalHost|gethostbyname\((?:socket\.)?gethostname'}
    confidence: medium
    title: The host cannot resolve its own name
    cause: '%{host} cannot resolve its own host name, which is in neither `/etc/hosts` nor DNS.'
    fix:
      - do: Add a line with its address, full name and short name to `/etc/hosts` before this task.
  - when: {earlier: '(?P<dns_task>.*(?:resolv\.?conf|systemd.resolved|dnsmasq|stub ?listener|nameservers?\b).*)'}
    confidence: medium
    title: DNS stopped working after the play changed it
    cause: '%{host} cannot resolve %{?looked_up:`%{looked_up}`}%{!looked_up:names} after "%{dns_task}". Most likely that left it with a nameserver that does not answer yet; if other names resolve, this one is wrong.'
    fix:
      - do: 'Keep a working upstream nameserver in `/etc/resolv.conf` until the new resolver runs. To see the present one:'
        run: cat /etc/resolv.conf
  - when: {value: {looked_up: '^(?:(?:www|api|raw|codeload|download|dl|get|registry(?:-1)?|files|archive|security|deb|galaxy)\.)?(?:github(?:usercontent)?\.com|gitlab\.com|google\.com|docker\.(?:io|com)|k8s\.io|quay\.io|pypi\.org|pythonhosted\.org|npmjs\.org|rubygems\.org|ubuntu\.com|debian\.org|ansible\.com)$'}}
    confidence: medium
    retryable: true
    title: DNS does not work on the machine
    cause: '`%{looked_up}` is a valid public name, so DNS does not work on %{host}, or its network reaches outside only through a proxy.'
    fix:
      - do: 'Give it a nameserver that answers, or set `https_proxy` under `environment`. To check:'
        run: cat /etc/resolv.conf; getent hosts %{looked_up}
  - when: {value: {looked_up: '^[a-z][\w-]*$'}, pattern: 'ConnectionPool\(host='}
    confidence: medium
    title: A short name or inventory name was given as the server
    cause: >-
      The task connects to `%{looked_up}`, a name without a domain that DNS does not know. Most likely it is an inventory alias or group,
      which only Ansible understands, or the name of a container on another network.
    fix:
      - do: Give the module the server's real address, such as `ansible_host`, or add the name to DNS or `/etc/hosts` where the task runs.
  - likely: {pattern: 'no such host|ENOTFOUND|Name or service not known'}
    cause: The name is mistyped, a role's sample value, retired or known only inside another network.
    fix:
      - do: Correct it (a host parameter takes no scheme, port or path), or add it to DNS or `/etc/hosts`.
  - likely: {pattern: 'Temporary failure|EAI_AGAIN|Try again|server misbehaving|read udp'}
    retryable: true
    cause: That machine has no working DNS server.
    fix:
      - do: >-
          Repair the nameserver setting, or set `https_proxy` under `environment` where only a proxy
          reaches outside.
references:
  - https://github.com/golang/go/blob/go1.26.8/src/syscall/zerrors_linux_amd64.go
  - https://github.com/kubernetes-retired/contrib/issues/657
examples:
  - reported: https://github.com/kubernetes-retired/contrib/issues/657
    log: |
      error #0: dial tcp: lookup node1: no such host
  - recorded: Python 3.11.2
    log: |
      socket.gaierror: [Errno -2] Name or service not known
  - reported: https://github.com/ryankwilliams/ansible-ssh-copy-id/issues/2
    log: |
      socket.gaierror: [Errno -3] Temporary failure in name resolution
  - reported: https://github.com/geerlingguy/ansible-role-php/issues/84
    log: |
      [Errno 8] nodename nor servname provided, or not known
  - reported: https://github.com/openSUSE/open-build-service/issues/751
    log: |
      Error: getaddrinfo ENOTFOUND
  - reported: https://github.com/openSUSE/open-build-service/issues/751
    log: |
      Could not resolve host: github.com
  - reported: https://github.com/RedHatSatellite/satellite-clone/pull/444
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "non-zero return code", "cmd": ["foreman-installer", "--scenario", "katello"], "rc": 20, "stderr": "Unable to resolve forward DNS for katello.example.com"}
  - reported: https://github.com/networktocode/fortimanager-ansible/issues/62
    log: |
      An exception occurred during task execution. To see the full traceback, use -vvv. The error was: requests.exceptions.ConnectionError: HTTPSConnectionPool(host='fmg1', port=443): Max retries exceeded with url: /jsonrpc (Caused by NewConnectionError('Failed to establish a new connection: [Errno -2] Name or service not known',))
  - source: glibc 2.36, libc.so.6
    log: |
      socket.gaierror: [Errno -5] No address associated with hostname
  - source: musl 1.2.3, libc.so
    log: |
      getaddrinfo: Name does not resolve
  - source: musl 1.2.3, libc.so
    log: |
      socket.gaierror: [Errno -3] Try again
  - source: OpenJDK 17.0.15, java.net
    log: |
      java.net.UnknownHostException: db.yourdomain.com
  - source: Go 1.26, net/net.go
    log: |
      dial tcp: lookup https: no such host
  - source: glibc 2.36, libc.so.6
    log: |
      TASK [Stop systemd-resolved] ***
      changed: [web1]

      TASK [Reach the database] ***
      fatal: [web1]: FAILED! => {"cmd": ["ping", "db1"], "msg": "non-zero return code", "rc": 2, "stderr": "ping: db1: Temporary failure in name resolution"}
  - reported: https://github.com/alainpham/ansible-role-jboss-fuse-amq-ha/issues/1
    log: |
      mount_nfs: no usable addresses for host: hostmachine
near_misses:
  - like: container-port-or-volume-malformed
  - source: sudo 1.9.13
    log: |
      sudo: unable to resolve host web1: Name or service not known
