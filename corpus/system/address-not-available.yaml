schema: 1
id: address-not-available
title: A program used an IP address that the machine does not have
level: system
confidence: medium
match:
  pattern:
    - 'Cannot assign requested address'
    - '\bEADDRNOTAVAIL\b'
    - 'Address family not supported by protocol'
    - 'is not assigned to a local network interface'
values:
  listen: {pattern: '(?:listen (?:tcp|udp)[46]?|bind\(\) to|EADDRNOTAVAIL:?(?: address not available)?) (\[?[\da-f.:]+\]?:\d+)'}
cause: >-
  The program tried to use a local address%{?listen: (%{listen})} that no interface has. Most often its
  configuration names another machine's, a NAT or a floating IP. If it is `::1` or `[::]`, IPv6 is off, as in
  many containers.
fix:
  - do: 'Set the listen address to one that this lists, or to `0.0.0.0` if every network may reach it:'
    run: ip -brief address
  - do: Without IPv6, write `127.0.0.1` for `localhost` and remove `[::]` listeners.
  - do: For a floating IP that arrives later, set the sysctl `net.ipv4.ip_nonlocal_bind` to 1.
references:
  - https://github.com/golang/go/blob/go1.26.8/src/syscall/zerrors_linux_amd64.go
examples:
  - source: Go 1.26.8, src/syscall/zerrors_linux_amd64.go
    log: |
      listen tcp 192.0.2.10:2379: bind: cannot assign requested address
  - reported: https://github.com/sap-linuxlab/community.sap_install/issues/188
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "non-zero return code", "cmd": ["./hdblcm", "-b"], "rc": 1, "stderr": "Running in batch mode\n  IP address '192.0.2.241' (host 'web2') is not assigned to a local network interface"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"cmd": ["node", "-e", "require('net').createServer().listen(80,'::1')"], "msg": "non-zero return code", "rc": 1, "stderr": "Error: listen EADDRNOTAVAIL: address not available ::1:80"}
  - reported: https://github.com/ansible/ansible-zuul-jobs/commit/002007df9708e5a5a12a713b054fb889e1e49ca8
    log: |
      IO error: [Errno 97] Address family not supported by protocol
near_misses:
  - like: address-in-use
