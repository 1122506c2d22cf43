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
causes:
  - when: {text: Insufficient privileges}
    title: The user may not change NetworkManager's connections
    cause: NetworkManager on %{host} takes changes from a remote session only as root, and the task runs as an ordinary user.
    fix:
      - do: 'Add `become: true`.'
  - when: {pattern: 'No suitable device found.*strictly unmanaged'}
    confidence: medium
    title: NetworkManager does not manage the interface
    cause: NetworkManager on %{host} is set to leave that interface alone, as it is where netplan, systemd-networkd or ifupdown configures it.
    fix:
      - do: Configure the interface with the tool that has it. To hand it over, remove it from `unmanaged-devices` and from that tool, with a console at hand.
  - when: {text: No suitable device found}
    confidence: medium
    title: No interface fits the connection
    cause: No interface of %{host} fits the connection. Most often its `ifname` or MAC address is another machine's; the device that the message names is only one that was tried.
    fix:
      - do: 'Set `ifname` and `type` to those of an interface that this lists:'
        run: nmcli device status
  - when: {text: IP configuration could not be reserved}
    confidence: medium
    title: The connection got no address
    cause: The connection on %{host} got no address. Most often it waits for DHCP on a network that has none; otherwise its fixed address is in use.
    fix:
      - do: 'Give it `method4: manual` with a free `ip4`, or `method4: disabled` if it needs no address.'
  - when: {text: 'Secrets were required, but not provided'}
    confidence: medium
    title: The connection's password is missing or wrong
    cause: The Wi-Fi or VPN connection on %{host} has no stored password, or the one that it has was refused.
    fix:
      - do: Store the right one in the connection; for Wi-Fi, that is `psk` under `wifi_sec`.
  - when: {text: gateway cannot be set if there are no addresses}
    title: The connection has a gateway and no address
    cause: The task gives the connection a gateway, and NetworkManager takes one only with a fixed address.
    fix:
      - do: Set `ip4` (or `ip6`) with its prefix, or leave out the gateway for DHCP.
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
  - source: network-manager 1.42.4, sbin/NetworkManager
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Error: Failed to add 'eth1' connection: Insufficient privileges"}
  - source: network-manager 1.42.4, sbin/NetworkManager
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Error: Connection activation failed: No suitable device found for this connection (device eth1 not available because device is strictly unmanaged)."}
  - source: network-manager 1.42.4, sbin/NetworkManager
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Error: Connection activation failed: No suitable device found for this connection (device eth0 not available because profile is not compatible with device (mismatching interface name))."}
  - source: network-manager 1.42.4, bin/nmcli
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Error: Connection activation failed: IP configuration could not be reserved (no available address, timeout, etc.)"}
  - source: network-manager 1.42.4, bin/nmcli
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Error: Connection activation failed: Secrets were required, but not provided"}
  - source: libnm0 1.42.4, libnm.so.0.1.0
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Error: Failed to add 'eth1' connection: ipv4.gateway: gateway cannot be set if there are no addresses configured"}
near_misses:
  - like: sysctl-failed
