schema: 1
id: nmcli-failed
title: NetworkManager rejected the connection
level: family
confidence: medium
modules: [nmcli]
match:
  pattern:
    - 'Error: (?P<reason>unknown connection ''[^'']*'')'
    - 'Error: (?P<reason>Connection activation failed.{0,200})'
    - 'Error: (?P<reason>Failed to (?:add ''[^'']*'' connection|modify (?:connection ''|[\w-]+\.[\w-]+:)).{0,200})'
    - 'Error: (?P<reason>invalid (?:property|<setting>\.<property>) ''[^'']*'')'
values:
  unknown: {pattern: '(unknown connection)'}
cause: >-
  nmcli reports `%{reason}`. %{?unknown:If the name is right, creating the connection failed: with `dns4` or
  `mtu` the module still tries to start it and shows only this second error.}%{!unknown:A failed activation most
  often means that `ifname` is not a managed interface of this host. A refused setting does not fit the
  connection's type or method, or is newer than this NetworkManager.}
fix:
  - do: 'Add `become: true`, and compare the task with what exists:'
    run: nmcli device status; nmcli connection show
  - do: Run the task once without `dns4`, `dns6` and `mtu` to see the first error.
    if: unknown
  - do: >-
      Write addresses with their prefix (`192.0.2.10/24`), and read `journalctl -u NetworkManager`
      for the reason.
references:
  - https://github.com/ansible-collections/community.general/blob/12.4.0/plugins/modules/nmcli.py
  - https://github.com/ansible-collections/community.general/issues/8583
examples:
  - reported: https://github.com/ansible-collections/community.general/issues/8583
    log: |
      Error: unknown connection 'eth0-config'.
  - reported: https://github.com/openshift/machine-config-operator/pull/3345
    log: |
      Error: Connection activation failed: No suitable device found for this connection (device eth0 not available because profile is not compatible with device (mismatching interface name)).
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"cmd": ["nmcli", "--offline", "connection", "add", "type", "ethernet", "ipv4.adresses", "127.0.0.2/8"], "msg": "non-zero return code", "rc": 2, "stderr": "Error: invalid property 'adresses': 'adresses' not among [...]."}
  - source: NetworkManager 1.42.4, nmcli
    log: |
      fatal: [web1]: FAILED! => {"msg": "Error: Failed to add 'lan' connection: ipv4.addresses: this property cannot be empty for 'method=manual'"}
near_misses:
  - like: sysctl-failed
