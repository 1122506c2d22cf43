schema: 1
id: network-interface-missing
title: The host has no network interface of that name
level: family
confidence: medium
match:
  pattern:
    - 'Cannot find device "(?P<interface>[^"]+)"'
    - '^Device "(?P<interface>[^"]+)" does not exist'
    - '(?P<interface>[\w.-]+): error fetching interface information: Device not found'
    - 'ifup: unknown interface (?P<interface>\S+)'
    - 'device (?P<interface>[\w.:-]+) does not seem to be present'
unless:
  # Creating the interface failed first.
  - pattern: 'RTNETLINK answers|Unknown device type'
missing: {name: interface}
cause: >-
  %{host} has no interface `%{interface}`. Names such as `eth0`, `ens3` and `enp0s8` differ between
  machines, and a bridge or tunnel exists only once it is created.
fix:
  - do: >-
      List the real names, and set the role's interface variable to one, or to `{{
      ansible_facts.default_ipv4.interface }}`:
    run: ip -brief address
causes:
  - when:
      - pattern: &in_namespace '\bip (?:netns exec|-n|-netns) (?P<namespace>[\w.-]+) '
      - command: *in_namespace
    confidence: medium
    title: The interface is not in the network namespace
    cause: >-
      The network namespace `%{namespace}` on %{host} has no interface `%{interface}`. A namespace does not see the host's interfaces,
      so most likely this one was never created in it or moved into it.
    fix:
      - do: 'Create the interface there, or move it in (`ip link set NAME netns NAMESPACE`), before this step. This lists what it has:'
        run: sudo ip -n %{namespace} -brief link
  - when: {command: '\bip (?:link|l) del'}
    confidence: medium
    title: The interface to delete is already gone
    cause: The task deletes `%{interface}`, which %{host} does not have, and the command fails for that.
    fix:
      - do: Run it only while /sys/class/net/%{interface} exists (`removes`), or allow for "Cannot find device" in `failed_when`.
  - when: {command: '^(?:sudo )?(?:docker|podman) exec '}
    confidence: medium
    title: The interface is not in the container
    cause: The command runs in a container, which has no interface `%{interface}`. It sees only the networks and links that were attached to it.
    fix:
      - do: Attach that network or link to the container first, or use a name that `ip link` lists inside it.
probes:
  - ask: value-source
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/modules/command.py
examples:
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": ["ip", "link", "set", "eth9", "up"], "delta": "0:00:00.074578", "end": "2026-12-25 20:25:33.978874", "msg": "non-zero return code", "rc": 1, "start": "2026-12-25 20:25:33.904296", "stderr": "Cannot find device \"eth9\"", "stderr_lines": ["Cannot find device \"eth9\""], "stdout": "", "stdout_lines": []}
  - recorded: iproute2 6.1.0
    log: |
      Device "eth1" does not exist.
  - reported: https://github.com/sonic-net/sonic-mgmt/pull/18038
    log: |
      fatal: [server1]: FAILED! => {"changed": false, "msg": "ret_code=1, error message=\"Cannot find device \"mgmt\"\n\". cmd=\"ip netns exec ns-vms18-3 ip link set mgmt up\""}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"cmd": ["ifconfig", "eth7"], "msg": "non-zero return code", "rc": 1, "stderr": "eth7: error fetching interface information: Device not found"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"cmd": ["ip", "netns", "exec", "lab", "ip", "link", "set", "mgmt", "up"], "msg": "non-zero return code", "rc": 1, "stderr": "Cannot find device \"mgmt\""}
  - source: ifupdown 0.8.41, ifup
    log: |
      ifup: unknown interface eth1
  - source: iproute2 6.1.0, bin/ip
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "ip link delete cni0", "msg": "non-zero return code", "rc": 1, "stderr": "Cannot find device \"cni0\""}
  - source: iproute2 6.1.0, bin/ip
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "docker exec router ip link set cni0 up", "msg": "non-zero return code", "rc": 1, "stderr": "Cannot find device \"cni0\""}
  - source: initscripts 10.27, network-scripts/ifup-eth
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "ifup eth1", "msg": "non-zero return code", "rc": 1, "stderr": "Device eth1 does not seem to be present, delaying initialization."}
near_misses:
  - like: network-link-type-unsupported
