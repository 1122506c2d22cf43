schema: 1
id: network-wrong-connection
title: A network module was run over the wrong connection type
confidence: high
match:
  pattern:
    - 'Connection type ''?(?P<connection>[\w.]+)''? is not valid for'
    - 'socket_path must be a value'
    - '^(?:Task failed: Module failed: )?Invalid connection type (?P<connection>[\w.]+)$'
    - 'Network resource modules not supported over local connection'
unless:
  # Zabbix has its own entry.
  - pattern: 'community[./]zabbix'
cause: >-
  This module talks to the device through a persistent connection (network_cli, netconf or httpapi),
  but the host uses %{?connection:`%{connection}`}%{!connection:another kind}. Current collections
  no longer take `connection: local` with `provider`.
fix:
  - do: >-
      Set these for the device's group. Most Junos modules need `ansible.netcommon.netconf`, and API
      modules such as FortiOS's need `ansible.netcommon.httpapi`:
    yaml: |
      ansible_connection: ansible.netcommon.network_cli
      ansible_network_os: cisco.ios.ios
  - do: >-
      Remove `connection: local`, `delegate_to: localhost` and `provider` from the play; use
      `ansible_user` and `ansible_password`.
causes:
  - when: {pattern: 'not valid for ''(?P<junos>junos_netconf|junos_ping)'''}
    cause: '`%{junos}` works only over the command line, and the host uses `%{connection}`.'
    fix:
      - do: 'Set `ansible_connection: ansible.netcommon.network_cli` in the `vars` of this task.'
  - when: {pattern: 'not valid for ''(?P<junos>junos_\w+)'''}
    cause: '`%{junos}` is made for NETCONF, and the host uses `%{connection}`.'
    fix:
      - do: 'Set this for the Junos devices:'
        yaml: |
          ansible_connection: ansible.netcommon.netconf
      - do: Turn NETCONF on first, with `set system services netconf ssh` or with `junos_netconf` over network_cli.
  - when: {value: {connection: '(?:httpapi|netconf)$'}}
    confidence: medium
    cause: >-
      This module does not work over `%{connection}`. Most likely it is another platform's module, such as a `cisco.ios` one,
      run on a host that is set up for its own API.
    fix:
      - do: 'Use the module of this host''s own platform, and limit the task with `when: ansible_network_os == ''cisco.ios.ios''` or the like.'
      - do: 'If the platform is right, set `ansible_connection: ansible.netcommon.network_cli` for this task.'
references:
  - https://github.com/ansible-collections/cisco.ios/blob/v11.3.0/plugins/action/ios.py
  - https://github.com/ansible-collections/junipernetworks.junos/blob/v11.0.0/plugins/action/junos.py
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/module_utils/connection.py
examples:
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "Connection type local is not valid for this module"}
  - source: ansible-core 2.20.3, lib/ansible/module_utils/connection.py
    log: |
      fatal: [switch1]: FAILED! => {"changed": false, "msg": "socket_path must be a value"}
  - source: ansible.netcommon 8.4.0, plugins/module_utils/network/common/network.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "Network resource modules not supported over local connection."}
  - source: ansible 2.9.27, lib/ansible/module_utils/network/ios/ios.py
    log: |
      fatal: [host1]: FAILED! => {"changed": false, "msg": "Invalid connection type netconf"}
  - source: junipernetworks.junos 11.0.0, plugins/action/junos.py
    log: |
      fatal: [r1]: FAILED! => {"changed": false, "msg": "Connection type 'netconf' is not valid for 'junos_netconf' module."}
  - source: junipernetworks.junos 11.0.0, plugins/action/junos.py
    log: |
      fatal: [r1]: FAILED! => {"changed": false, "msg": "Connection type 'network_cli' is not valid for 'junos_config' module."}
  - source: cisco.ios 11.3.0, plugins/action/ios.py
    log: |
      fatal: [sw1]: FAILED! => {"changed": false, "msg": "Connection type ansible.netcommon.httpapi is not valid for this module"}
near_misses:
  - like: network-os-unknown
  - like: tls-name-mismatch
  - like: zabbix-needs-httpapi
