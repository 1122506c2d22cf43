schema: 1
id: network-command-rejected
title: The device's command line rejected a command
level: family
confidence: medium
match:
  pattern:
    - '% ?Invalid (?:input|command|number|range|parameter|interface)'
    - '% ?(?:Incomplete|Ambiguous|Unrecognized|Unavailable) command'
    - 'CLI command \d+ of \d+ ''.*'' failed'
    - 'Input CLI command error|CLI execution error'
    - 'Invalid input(?:: | -> )\S.*\n\S+[#>] ?$'
    - 'Invalid command: (?:[\w ./-]+ )?\[\S+\]'
    - 'Configuration path: .* is not valid'
    - '(?:Unrecognized command|Wrong parameter|Incomplete command|Too many parameters) found at ''\^'' position'
    - '(?:Syntax error while parsing|Invalid [\w ]+ at ''\^'' marker)'
    - '^(?:syntax error, expecting <\w+>|unknown command\.$)'
    - '(?:bad command name \S+|expected end of command) \(line \d+ column \d+\)'
    - 'Command fail\. Return code -\d+'
values:
  command: {pattern: ['(?:^|: )([^\n]+)\n\^\n', 'CLI command \d+ of \d+ ''(.+)'' failed']}
cause: >-
  The device refused %{?command:`%{command}`}%{!command:a command}. Most often this model or software version does not
  have that syntax. Otherwise the line was sent in the wrong mode or under the wrong parent, or the feature is not
  enabled.
fix:
  - do: 'Type the same line on the device as the same user; `?` shows what it accepts there.'
  - do: >-
      If the module built the line itself, it does not support this model or version. Check that
      `ansible_network_os` and the collection are the ones made for this platform, upgrade it, or
      send the device's own command with `ansible.netcommon.cli_command`.
  - do: 'Send configuration with the `_config` module, not `_command`. Name the section, or in a `src` file indent lines as the device shows them:'
    yaml: |
      - cisco.ios.ios_config:
          parents: interface GigabitEthernet0/1
          lines: [description uplink]
causes:
  - when: {value: {command: '^enable$'}}
    confidence: medium
    title: The enable secret is missing
    cause: The device refused `enable`. Most likely no enable secret was sent, or a wrong one.
    fix:
      - do: 'Set it for the device''s group:'
        yaml: |
          ansible_become: true
          ansible_become_method: enable
          ansible_become_password: "{{ vault_enable_password }}"
  - when: {value: {command: '(?-i:\bNone\b)'}}
    confidence: medium
    title: An unset value was sent to the device
    cause: The device refused `%{command}`, in which `None` is Python's word for a value that is not set. The module or a template built the line from an option or variable that has none.
    fix:
      - do: Give that option or variable a value. If the task rightly leaves it out, the module is at fault, so upgrade its collection.
  - when: {pattern: '^(?P<line>(?:description|switchport|shutdown|no shutdown|channel-group|ip address)\b.*)\n(?:\^\n)?% ?Invalid (?:input|command).*\n\S+\(config(?:-s-[^)-]+)?\)#'}
    confidence: medium
    title: A line was sent outside its section
    cause: '`%{line}` belongs under an interface, but the prompt shows that the device got it at the top level of the configuration.'
    fix:
      - do: Name the section in `parents`, or in a `src` template indent its lines as the device's running configuration does.
  - when: {pattern: '^(?P<line>(?:(?:\d+ )?(?:permit|deny|remark)|neighbor|network|address-family|router-id|redistribute|passive-interface|transport input|exec-timeout|name|match|ip helper-address|speed|duplex|mtu|encapsulation)\b[^\\\n]*)[\s\S]{0,200}% ?Invalid (?:input|command)[\s\S]{0,80}\(config\)#'}
    confidence: medium
    title: A line was sent outside its section
    cause: >-
      `%{line}` belongs under a section, such as an access list, routing process, line or interface, but the prompt shows that
      the device got it at the top level of the configuration.
    fix:
      - do: >-
          Name the section in `parents`, as in `parents: ip access-list extended NAME`. In a `src` template, indent its lines
          as the running configuration does.
  - when: {value: {command: '^(?:show|sh|write|wr|copy|ping|dir|reload|clear)(?: |$)'}, pattern: 'Invalid input.*\n\S+\(config[\w-]*\)#'}
    confidence: medium
    title: An operational command was sent as configuration
    cause: '`%{command}` is not a configuration command, and the prompt shows that the device got it in configuration mode.'
    fix:
      - do: 'Send it with the `_command` module, not `_config`. To save the configuration, set `save_when: modified` on the `_config` task.'
  - when: {value: {command: '^(?:interface|hostname|vlan \d|router|ntp server|snmp-server|username|ip route|ip address|switchport|no shut|shutdown|description|logging host|access-list)'}, pattern: '\n[\w./:-]+#'}
    confidence: medium
    title: Configuration was sent as an operational command
    cause: '`%{command}` is a configuration line, and the prompt shows that the device was not in configuration mode.'
    fix:
      - do: >-
          Send it with the `_config` module, such as `cisco.ios.ios_config` with `lines` and `parents`, not with `_command`.
          Leave `end` and `exit` out of its lines.
  - when: {value: {command: '^(?:show run\S*(?: all| ?\|.*)?|conf\w* t\w*)$'}, pattern: '\n[\w./:-]+#'}
    confidence: medium
    title: The account's privilege level is too low
    cause: >-
      The device does not offer `%{command}` to this session, although the prompt ends in `#`. Most likely the account's
      privilege level is below 15.
    fix:
      - do: 'Give the account level 15, or set `ansible_become: true`, `ansible_become_method: enable` and the enable secret.'
      - do: If `show privilege` says 15, check that `ansible_network_os` fits this device.
  - when: {value: {command: '^(?:show (?:ip )?|router |ip router )(?P<feature>bgp|ospf|eigrp|isis|vpc|hsrp|vrrp|lacp|lldp)\b|^(?:vpc|hsrp|interface (?:vlan|nve)|vn-segment|tacacs-server|ip pim)'}, text: 'Invalid command at ''^'''}
    confidence: medium
    title: The NX-OS feature is not enabled
    cause: NX-OS knows `%{command}` only once its feature is on, and most likely it is still off on this switch.
    fix:
      - do: 'Turn it on in an earlier task (`interface-vlan` for VLAN interfaces, `nv overlay` for NVE):'
        yaml: |
          - cisco.nxos.nxos_feature:
              feature: %{feature|FEATURE}
              state: enabled
  - when: {value: {command: '^interface \S+ ?[\d/.:]*$'}, pattern: '\(config[\w-]*\)#'}
    confidence: medium
    title: The device has no such interface
    cause: >-
      The device refused `%{command}`, so most likely it has no interface of that type or number. Models differ, as in
      `GigabitEthernet1`, `0/1` and `1/0/1`.
    fix:
      - do: Use a name that `show ip interface brief` lists on this device, and keep such names in its host_vars.
  - when: {value: {command: '^switchport trunk encapsulation'}}
    confidence: medium
    cause: This switch supports only 802.1Q trunks, so it has no `switchport trunk encapsulation` command.
    fix:
      - do: Leave that line, or the module's `encapsulation` option, out for this model.
  - when: {value: {command: '^ip address '}, pattern: 'Invalid input detected.*\n\S+\(config-if\)#'}
    confidence: medium
    cause: >-
      The interface refused `%{command}`. Most often it is a layer 2 switch port; otherwise the mask is written as `/24`, where
      IOS wants `255.255.255.0`.
    fix:
      - do: Send `no switchport` before it, or put the address on a VLAN interface, and write the mask in full.
  - when: {pattern: '% ?Incomplete command'}
    confidence: medium
    cause: >-
      The device got %{?command:`%{command}`}%{!command:a command} without all its arguments. Most often a variable in it is
      empty for this host.
    fix:
      - do: Print the line with `debug`, and give the missing part a value. On the device, `?` after the line shows what must follow.
references:
  - https://github.com/ansible-collections/cisco.ios/blob/v11.3.0/plugins/terminal/ios.py
  - https://github.com/ansible/ansible-modules-core/issues/3799
  - https://github.com/ansible-collections/community.network/issues/145
  - https://github.com/ansible/ansible/issues/24941
examples:
  - reported: https://github.com/ansible/ansible-modules-core/issues/3799
    log: |
      fatal: [192.0.2.1]: FAILED! => {"changed": false, "commands": "terminal length 0", "failed": true, "msg": "terminal length 0\r\n                 ^\r\nERROR: % Invalid input detected at '^' marker.\r\n\r> "}
  - reported: https://github.com/ansible-collections/community.network/issues/145
    log: |
      fatal: [switch01]: FAILED! => {"changed": false, "rc": -32603, "msg": "show configurationInvalid input: configuration\r\nswitch01#"}
  - reported: https://github.com/ansible/ansible/issues/24941
    log: |
      save

        Invalid command: [save]
  - reported: https://github.com/ansible/ansible/commit/d8bb3932c844b90d0c8ec67b413491a61184bc59
    log: |
      fatal: [N9K3]: FAILED! => {"changed": false, "msg": "no ingress-replication protocol None\r\r\n        ^\r\n% Invalid command at '^' marker.\r\n\rN9K3(config-if-nve-vni)# "}
  - reported: https://github.com/openstack/kayobe/commit/851aefc2fbbf673726f5e4314326490e822df455
    log: |
      fatal: [arista-switch]: FAILED! => {"changed": false, "msg": "description ceph1\n% Invalid input\nARISTA-SWITCH(config-s-ansible_17)#"}
  - source: napalm at ee70e634, test/ios/mocked_data/test_get_optics/vss_setup/show_interfaces_transceiver.txt
    log: |
      fatal: [host1]: FAILED! => {"msg": "show interfaces transceiver\r\n% Incomplete command.\r\n\r\nswitch1#"}
  - source: napalm at ee70e634, docs/cli.rst
    log: |
      fatal: [host1]: FAILED! => {"msg": "CLI command 3 of 5 'hostname a_new-hostname' failed: could not run command"}
  - source: napalm at ee70e634, test/nxapi_plumbing/mocked_data/xml_bogus_command/response.xml
    log: |
      fatal: [host1]: FAILED! => {"msg": "Input CLI command error", "code": "400"}
  - source: vyatta-cfg at 0a5b58a, functions/interpreter/vyatta-cfg-run
    log: |
      fatal: [host1]: FAILED! => {"msg": "set system hostname r1\r\n\r\n  Configuration path: system [hostname] is not valid\r\n  Set failed"}
  - source: netmiko at 66b916f6, netmiko/ssh_autodetect.py, with ansible 2.9.27, lib/ansible/modules/network/cloudengine/ce_file_copy.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "% Unrecognized command found at '^' position."}
  - reported: https://github.com/Juniper/ansible-junos-stdlib/commit/290e3390b32de531b9b1a1cac0df352f525b64ed
    log: |
      fatal: [host1]: FAILED! => {"msg": "show | compare\n     ^\nsyntax error, expecting <command>."}
  - source: ntc-templates at d0bc5a48, tests/mikrotik_routeros/interface_ethernet_poe_print_without-paging
    log: |
      fatal: [host1]: FAILED! => {"msg": "bad command name poe (line 1 column 21)"}
  - source: oxidized at 687ed426, the FortiGate-501E session in spec/model/data
    log: |
      fatal: [host1]: FAILED! => {"msg": "command parse error before 'psu'\r\nCommand fail. Return code -61"}
  - source: napalm at ee70e634, docs/cli.rst
    log: |
      fatal: [sw1]: FAILED! => {"changed": false, "msg": "CLI command 1 of 2 'enable' failed: could not run command"}
  - reported: https://github.com/ansible/awx/issues/3142
    log: |
      fatal: [sw1]: FAILED! => {"changed": false, "msg": "20 permit ip host 10.1.1.1 any log\\r\\n                    ^\\r\\n% Invalid input detected at '^' marker.\\r\\n\\r\\nabc(config)#"}
  - source: cisco.ios 11.3.0, plugins/terminal/ios.py, which knows the answer by its first words
    log: |
      fatal: [sw1]: FAILED! => {"changed": false, "msg": "write memory\r\n    ^\r\n% Invalid input detected at '^' marker.\r\n\r\nsw1(config)#"}
  - source: cisco.ios 11.3.0, plugins/terminal/ios.py, which knows the answer by its first words
    log: |
      fatal: [sw1]: FAILED! => {"changed": false, "msg": "interface GigabitEthernet0/1\r\n    ^\r\n% Invalid input detected at '^' marker.\r\n\r\nsw1#"}
  - source: cisco.ios 11.3.0, plugins/terminal/ios.py, which knows the answer by its first words
    log: |
      fatal: [sw1]: FAILED! => {"changed": false, "msg": "show running-config\r\n    ^\r\n% Invalid input detected at '^' marker.\r\n\r\nsw1#"}
  - source: cisco.nxos 11.1.3, plugins/terminal/nxos.py, which knows the answer by its first words
    log: |
      fatal: [sw1]: FAILED! => {"changed": false, "msg": "router ospf 1\r\n    ^\r\n% Invalid command at '^' marker.\r\n\r\nsw1(config)#"}
  - source: cisco.ios 11.3.0, plugins/terminal/ios.py, which knows the answer by its first words
    log: |
      fatal: [sw1]: FAILED! => {"changed": false, "msg": "interface GigabitEthernet0/99\r\n    ^\r\n% Invalid input detected at '^' marker.\r\n\r\nsw1(config)#"}
  - source: cisco.ios 11.3.0, plugins/terminal/ios.py, which knows the answer by its first words
    log: |
      fatal: [sw1]: FAILED! => {"changed": false, "msg": "switchport trunk encapsulation dot1q\r\n    ^\r\n% Invalid input detected at '^' marker.\r\n\r\nsw1(config-if)#"}
  - source: cisco.ios 11.3.0, plugins/terminal/ios.py, which knows the answer by its first words
    log: |
      fatal: [sw1]: FAILED! => {"changed": false, "msg": "ip address 192.0.2.1 255.255.255.0\r\n    ^\r\n% Invalid input detected at '^' marker.\r\n\r\nsw1(config-if)#"}
  - source: cisco.ios 11.3.0, plugins/terminal/ios.py, which knows the answer by its first words
    log: |
      fatal: [sw1]: FAILED! => {"changed": false, "msg": "ntp server \r\n% Incomplete command.\r\n\r\nsw1(config)#"}
near_misses:
  - like: inventory-range-invalid
