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
near_misses:
  - like: inventory-range-invalid
