schema: 1
id: ping-got-no-reply
title: The address that the task pinged did not answer
level: family
modules: [command, shell]
match:
  pattern: '\d+ packets transmitted, 0 (?:packets )?received,.{0,30} 100(?:\.0)?% packet loss'
values:
  address: {pattern: '--- (\S+) ping statistics'}
cause: >-
  %{?address:`%{address}`}%{!address:The address} answered none of the pings from %{host}. It is down or not up yet,
  there is no route to it, or a firewall drops ICMP, as cloud networks do by default.
fix:
  - do: Check that the address is right and its machine is up, then allow ICMP between the two.
  - do: If only a service matters, test its port with `wait_for` instead.
references:
  - https://man7.org/linux/man-pages/man8/ping.8.html
examples:
  - source: iputils 20221126, ping
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": ["ping", "-c", "2", "192.0.2.7"], "msg": "non-zero return code", "rc": 1, "stderr": "", "stdout": "--- 192.0.2.7 ping statistics ---\n2 packets transmitted, 0 received, 100% packet loss, time 1001ms"}
near_misses:
  - like: no-route-to-host
