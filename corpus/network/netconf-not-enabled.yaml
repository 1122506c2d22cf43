schema: 1
id: netconf-not-enabled
title: The device does not accept NETCONF
confidence: medium
match:
  pattern:
    - 'Could not open socket to (?P<address>\S+):(?P<port>\d+)'
    - 'possibly due to unacceptable SSH subsystem name'
    - 'ConnectRefusedError\('
    - 'PyEZ connection: Connect(?:Timeout)?Error\('
    - 'ConnectUnknownHostError\((?P<unknown>[^)\s]+)'
cause: >-
  No NETCONF session could be opened%{?address: to %{address}:%{port}}. NETCONF is off by default
  and uses its own port, 830, which a firewall may block even though SSH works; or the
  device cannot be reached at all.
fix:
  - do: >-
      Turn it on (Junos: `set system services netconf ssh`; IOS XE: `netconf-yang`), or run
      `junos_netconf` once over network_cli.
  - do: 'Check it from the controller, and set `ansible_port` if it listens elsewhere:'
    run: ssh -p 830 -s USER@%{address|DEVICE} netconf
causes:
  - when: {value: {unknown: .}}
    confidence: medium
    retryable: false
    title: The device's name does not resolve
    cause: The controller cannot resolve `%{unknown}`, so no connection was tried.
    fix:
      - do: Set `ansible_host`, or the module's `host`, to the device's address.
references:
  - https://github.com/ncclient/ncclient/blob/v0.6.13/ncclient/transport/ssh.py
examples:
  - source: ncclient 0.6.13, ncclient/transport/ssh.py
    log: |
      fatal: [switch1]: FAILED! => {"changed": false, "msg": "Could not open socket to 192.0.2.1:830"}
  - source: ncclient 0.6.13, ncclient/transport/ssh.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "Could not open connection, possibly due to unacceptable SSH subsystem name."}
  - source: juniper.device 2.0.3, plugins/module_utils/juniper_junos_common.py, with py-junos-eznc at 316142a5, lib/jnpr/junos/exception.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "Unable to make a PyEZ connection: ConnectRefusedError(192.0.2.1)"}
  - source: juniper.device 2.0.3, plugins/module_utils/juniper_junos_common.py, with py-junos-eznc at 316142a5, lib/jnpr/junos/exception.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "Unable to make a PyEZ connection: ConnectTimeoutError(192.0.2.1)"}
  - source: juniper.device 2.0.3, plugins/module_utils/juniper_junos_common.py, with py-junos-eznc at 316142a5, lib/jnpr/junos/exception.py
    log: |
      fatal: [r1]: FAILED! => {"changed": false, "msg": "Unable to make a PyEZ connection: ConnectUnknownHostError(r1)"}
near_misses:
  - like: ssh-file-transfer-failed
