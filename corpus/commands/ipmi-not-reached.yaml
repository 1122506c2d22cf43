schema: 1
id: ipmi-not-reached
title: ipmitool could not reach the management controller
confidence: medium
match:
  pattern:
    - 'Unable to establish IPMI v2 / RMCP\+ session'
    - 'Could not open device at (?P<device>/dev/ipmi0)'
cause: >-
  ipmitool on %{host} got no session, and says the same for each reason: a wrong user or password, IPMI over LAN switched off,
  UDP port 623 blocked, or a cipher suite that the BMC refuses.
fix:
  - do: Check the login, and that IPMI over LAN is on for that user. `-vv` shows whether the BMC answers; if it does, try `-C 17` or `-C 3`.
causes:
  - when: {value: {device: .}}
    confidence: medium
    cause: '%{host} has no IPMI device. It has no BMC, like any virtual machine, or the drivers are not loaded.'
    fix:
      - do: Skip the task where there is no BMC. Otherwise load `ipmi_si` and `ipmi_devintf` first, and use `become`.
references:
  - https://manpages.debian.org/bookworm/ipmitool/ipmitool.1.en.html
examples:
  - source: ipmitool 1.8.19, the program's messages
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "ipmitool -I lanplus -H 192.0.2.9 power status", "msg": "non-zero return code", "rc": 1, "stderr": "Error: Unable to establish IPMI v2 / RMCP+ session", "stdout": ""}
  - source: ipmitool 1.8.19, the program's messages
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "ipmitool lan print", "msg": "non-zero return code", "rc": 1, "stderr": "Could not open device at /dev/ipmi0 or /dev/ipmi/0 or /dev/ipmidev/0: No such file or directory", "stdout": ""}
near_misses:
  - like: redfish-request-refused
