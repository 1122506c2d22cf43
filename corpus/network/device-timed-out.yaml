schema: 1
id: device-timed-out
title: A connection timed out, and the task says no more
level: family
match:
  pattern: '\A(?:Task failed: )?timed out\s*\z'
  status: failed
  jq: '.msg == "timed out" and .cmd == null'
cause: >-
  Nothing answered in time. These bare words usually come from the connection to a network device: %{host} is down, or
  its address or port is wrong or filtered.
fix:
  - do: 'Check that the device is up, and that the controller reaches `ansible_host` on `ansible_port`:'
    run: nc -vz -w 5 ADDRESS PORT
  - do: If the task calls an API, test that address instead, and raise the module's `timeout` if it is only slow.
references:
  - https://github.com/CiscoDevNet/dne-dna-code/issues/125
examples:
  - reported: https://github.com/CiscoDevNet/dne-dna-code/issues/125
    log: |
      fatal: [router1]: FAILED! => {"msg": "timed out"}
near_misses:
  - like: paramiko-timed-out
