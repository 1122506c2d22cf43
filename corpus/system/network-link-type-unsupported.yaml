schema: 1
id: network-link-type-unsupported
title: The kernel cannot create that kind of network interface
confidence: medium
match:
  pattern:
    - 'RTNETLINK answers: (?:Operation )?not supported'
    - 'Error: Unknown device type'
    - 'Unable to access interface: Protocol not supported'
cause: >-
  The running kernel has no driver for this interface type, such as WireGuard. Most often the kernel was
  upgraded without a reboot. Otherwise the module was not built for this kernel, or the host is a container.
fix:
  - do: 'Reboot into the newest kernel, then try loading the module:'
    run: sudo modprobe MODULE
  - do: >-
      For a DKMS module, install the headers for `uname -r` and reinstall it. For a container, load
      the module on its host.
references:
  - https://github.com/runfalk/synology-wireguard/issues/199
examples:
  - reported: https://github.com/runfalk/synology-wireguard/issues/199
    log: |
      [#] ip link add wg0 type wireguard
      RTNETLINK answers: Operation not supported
      Unable to access interface: Protocol not supported
      [#] ip link delete dev wg0
      Cannot find device "wg0"
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"cmd": ["ip", "link", "add", "x0", "type", "batadv"], "msg": "non-zero return code", "rc": 2, "stderr": "Error: Unknown device type."}
near_misses:
  - like: network-interface-missing
