schema: 1
id: no-route-to-host
title: The other machine is down, or its firewall rejects the port
level: system
confidence: medium
match:
  pattern:
    - 'No route to host'
    - '\bEHOSTUNREACH\b'
    - ': Host is (?:down|unreachable)'
    - '\[Errno 113\]'
values:
  endpoint: {pattern: '(?:dial tcp|EHOSTUNREACH|connect to(?: host)?) ([\w.\[\]:-]+(?::| port )\d+)'}
cause: >-
  %{?endpoint:%{endpoint}}%{!endpoint:The other machine} could not be reached, which despite the wording is
  seldom routing. That machine is off or no longer has the address, or, if it answers a ping, its firewall
  (firewalld by default) rejects the port.
fix:
  - do: Ping the address from the machine where the task ran. If nothing answers, correct the address or start that machine.
  - do: 'If it answers, open the port there:'
    yaml: |
      - ansible.posix.firewalld:
          port: PORT/tcp
          state: enabled
          permanent: true
          immediate: true
causes:
  - when: [{status: unreachable}, {pattern: 'port 22\b|:22\b|Host is down'}]
    confidence: medium
    cause: '%{endpoint|The other machine} could not be reached. Most often it is off or still booting, or has another address now.'
    fix:
      - do: Check that the machine runs and has this address. After a start or reboot, wait for it with `wait_for_connection`.
      - do: If it answers a ping, open the port in its firewall.
  - when: {value: {endpoint: '^10\.(?:96|43|233)\.0\.1:443'}}
    confidence: medium
    cause: A pod cannot reach the Kubernetes API at its service address, %{endpoint}. Most often the node's firewall rejects traffic from the pod network.
    fix:
      - do: Allow the pod and service networks and port 6443 in every node's firewall, then check that kube-proxy and the network plugin run.
references:
  - https://github.com/golang/go/blob/go1.26.8/src/syscall/zerrors_linux_amd64.go
examples:
  - source: Go 1.26.8, src/syscall/zerrors_linux_amd64.go
    log: |
      dial tcp 192.0.2.10:2380: connect: no route to host
  - reported: https://github.com/kubernetes-sigs/kubespray/issues/10749
    log: |
      [Errno 113] No route to host
  - source: Node.js 20.20.2, include/node/uv.h
    log: |
      Error: connect EHOSTUNREACH 192.0.2.5:443
  - source: glibc 2.36, libc.so.6
    log: |
      connect: Host is down
  - source: Go 1.26, net/net.go
    log: |
      dial tcp 10.96.0.1:443: connect: no route to host
  - source: glibc 2.36, libc.so.6
    log: |
      fatal: [web1]: UNREACHABLE! => {"msg": "[Errno 113] No route to host", "unreachable": true}
near_misses:
  - like: network-unreachable
