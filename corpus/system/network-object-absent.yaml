schema: 1
id: network-object-absent
title: The route, address or tunnel to remove is not there
confidence: medium
match:
  pattern:
    - 'RTNETLINK answers: (?:No such process|Cannot assign requested address)'
    - 'wg-quick: \S+ is not a WireGuard interface'
  command: '\bip (?:-\w+ )*(?:r|route|a|addr|address) del|\bwg-quick down'
cause: The command removes a route, address or tunnel that %{host} does not have, as on a first run or after a reboot, and fails for that.
fix:
  - do: Run it only while `ip route`, `ip address` or `wg show` lists that, or allow for this answer in `failed_when`.
references:
  - https://man7.org/linux/man-pages/man8/ip-route.8.html
examples:
  - source: iproute2 6.1.0, bin/ip
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "ip route del 192.0.2.0/24", "msg": "non-zero return code", "rc": 2, "stderr": "RTNETLINK answers: No such process"}
  - source: wireguard-tools 1.0.20210914, bin/wg-quick
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "wg-quick down wg0", "msg": "non-zero return code", "rc": 1, "stderr": "wg-quick: `wg0' is not a WireGuard interface"}
near_misses:
  - like: address-or-route-exists
