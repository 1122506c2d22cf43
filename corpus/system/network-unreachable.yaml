schema: 1
id: network-unreachable
title: The machine has no route to that network
level: system
confidence: medium
match:
  pattern:
    - 'Network is unreachable'
    - '\bENETUNREACH\b'
    - '\[Errno 101\]'
cause: >-
  The machine where the task ran has no route to the address. Most often it has no direct way out, and needs a
  gateway or a proxy. If the address is IPv6, it fell back to that without IPv6 connectivity after IPv4 was
  blocked.
fix:
  - do: >-
      Add the gateway, or set `http_proxy` and `https_proxy` under `environment` if the network
      allows no direct access.
  - do: 'Check for a default route in each family, and try IPv4 alone:'
    run: ip route; ip -6 route; curl -4 -v URL
references:
  - https://github.com/golang/go/blob/go1.26.8/src/syscall/zerrors_linux_amd64.go
examples:
  - source: Go 1.26.8, src/syscall/zerrors_linux_amd64.go
    log: |
      dial tcp [2001:db8::1]:443: connect: network is unreachable
  - reported: https://github.com/lablabs/ansible-role-rke2/issues/245
    log: |
      [Errno 101] Network is unreachable
  - source: Node.js 20.20.2, include/node/uv.h
    log: |
      Error: connect ENETUNREACH 192.0.2.5:443
near_misses:
  - like: no-route-to-host
