schema: 1
id: ip-argument-invalid
title: ip rejected an address or gateway
confidence: medium
match:
  pattern:
    - 'Error: (?P<gateway>Nexthop has invalid gateway)'
    - 'Error: (?:any valid|inet6?|an inet|an IP) (?:prefix|address) is expected rather than "(?P<value>[^"]*)"'
cause: >-
  %{?gateway:The gateway is not on a network that an interface of %{host} is on. Most often its address is
  wrong; otherwise the interface is down or has no address yet.}%{!gateway:`ip` expected an address and got
  `%{value|}`; the variable for it is empty or holds a host name or list.}
fix:
  - do: 'Compare the result''s `cmd` with the host''s networks:'
    run: ip -brief address; ip route
  - do: Set the variable to an IP address, and bring the interface up before adding routes.
references:
  - https://manpages.debian.org/bookworm/iproute2/ip-route.8.en.html
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": "ip route add 10.9.0.0/24 via 10.8.0.1", "delta": "0:00:00.015869", "end": "2026-12-25 21:09:57.539734", "msg": "non-zero return code", "rc": 2, "start": "2026-12-25 21:09:57.523865", "stderr": "Error: Nexthop has invalid gateway.", "stderr_lines": ["Error: Nexthop has invalid gateway."], "stdout": "", "stdout_lines": []}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": "ip address add /24 dev lo", "delta": "0:00:00.006863", "end": "2026-12-25 21:09:57.989446", "msg": "non-zero return code", "rc": 1, "start": "2026-12-25 21:09:57.982583", "stderr": "Error: any valid prefix is expected rather than \"/24\".", "stderr_lines": ["Error: any valid prefix is expected rather than \"/24\"."], "stdout": "", "stdout_lines": []}
near_misses:
  - like: address-or-route-exists
