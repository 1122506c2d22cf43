schema: 1
id: network-config-refused
title: The device understood a command but would not carry it out
level: family
confidence: medium
match:
  pattern:
    - '(?P<reason>.{3,200})\n[\w./:@-]+ ?\(conf(?:ig)?[\w./-]*\) ?#'
    - '^(?:Set|Delete|Commit) failed\n\[edit'
    - 'Failed to commit one or more configuration items'
    - '^(?P<reason>Command rejected: .{3,200})'
    - '^(?P<reason>% ?Error\b.{3,200})\n[\w./:@-]+[#>]'
    - 'matched error in response: '
unless:
  # A line that the device could not parse has its own entry.
  - pattern: 'Invalid (?:input|command)|(?:Incomplete|Ambiguous|Unrecognized) command|''\^'' marker|Configuration path: '
values:
  file: {pattern: '(Error (?:opening|writing|reading|copying))'}
  known: {pattern: '(overlaps with|Bad mask|BGP is already running|Duplicate sequence number|non-existing acl policy|not available in tcam bank|SNMP agent not enabled|Error initializing topology)'}
  phrase: {jq: '$known | gsub("\n"; " ")'} # the words may be wrapped
  meaning:
    of: phrase
    table:
      overlaps with: Another interface in the same VRF already has an address in that subnet.
      Bad mask: That is the subnet's own or its broadcast address, or the mask is not a valid one.
      BGP is already running: The device already runs BGP under another AS number, and allows only one.
      Duplicate sequence number: The access list already has another entry with that number.
      non-existing acl policy: The access list does not exist yet.
      not available in tcam bank: The switch has no TCAM space left for this feature.
      SNMP agent not enabled: The module reads the SNMP users, which fails while the device has no SNMP configuration.
      Error initializing topology: Routing is off for that address family.
  remedy:
    of: phrase
    table:
      overlaps with: Remove the address from the interface that the message names in an earlier task, or use another subnet.
      Bad mask: Give the interface a host address inside the subnet.
      BGP is already running: Use that AS number. Removing the old process with `no router bgp` drops all its sessions and routes.
      Duplicate sequence number: 'Use a free number, or `state: replaced` on the ACL module.'
      non-existing acl policy: Create it before the task that applies it.
      not available in tcam bank: Shorten the access lists, or enlarge that TCAM region, which needs a reload.
      SNMP agent not enabled: Send one `snmp-server` line with the `_config` module first, or upgrade the collection.
      Error initializing topology: Send `ip routing` or `ipv6 unicast-routing` first.
cause: >-
  The device answered with an error%{?reason: ("%{reason}")}. %{?file:It could not reach or open the
  file: the path is wrong, or the server is not reachable from the device's source interface or
  VRF.}%{!file:Usually the value conflicts with what is configured, or needs something first: a
  VLAN, VRF, feature or interface mode. On a device that applies each line at once, the lines before
  it are in effect.}
fix:
  - do: >-
      Enter the same lines on the device to see the error in place (IOS XR: `show configuration
      failed`).
  - do: 'Create what the line depends on, or remove what it conflicts with, in an earlier task.'
  - do: >-
      If the text is only a notice, Ansible took it for an error: set `ansible_terminal_stderr_re`
      on that task to patterns that leave it out.
causes:
  - when: {value: {meaning: .}}
    confidence: medium
    cause: 'The device refused the line%{?reason: ("%{reason}")}. %{meaning}'
    fix:
      - do: '%{remedy}'
references:
  - https://github.com/napalm-automation-community/napalm-vyos/pull/48
  - https://github.com/ansible-collections/ansible.netcommon/blob/v8.4.0/plugins/connection/network_cli.py
examples:
  - reported: https://github.com/napalm-automation-community/napalm-vyos/pull/48
    log: |
      fatal: [dev]: FAILED! => changed=false
        msg: |-
          cannot install config:

          Commit failed with following errors:

          commit
          [ interfaces l2tpv3 l2tpeth1 address 192.168.1/30 ]
          Error: 192.168.1/30 is not a valid IP host

          [[interfaces l2tpv3 l2tpeth1]] failed
          Commit failed
          [edit]
  - source: ansible.netcommon 8.4.0, plugins/connection/network_cli.py, with the answer quoted in commit 008a95073d of ansible
    log: |
      fatal: [host1]: FAILED! => {"msg": "channel-group 98\r\ncommand failed: port not compatible [switching port]\r\nnx-1(config-if)# "}
  - source: netmiko at 66b916f6, netmiko/cisco/cisco_xr.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "% Failed to commit one or more configuration items during a pseudo-atomic operation. All changes made have been reverted."}
  - source: ansible 2.3.0, lib/ansible/module_utils/shell.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "matched error in response: %SNMP agent not enabled"}
  - source: cisco.ios 11.3.0, plugins/terminal/ios.py, which knows the answer by its first words
    log: |
      fatal: [host1]: FAILED! => {"msg": "Command rejected: Bad VLAN list"}
  - source: cisco.ios 11.3.0, plugins/terminal/ios.py, which knows the answer by its first words
    log: |
      fatal: [host1]: FAILED! => {"msg": "%Error opening flash:app.bin\r\nswitch1#"}
  - source: cisco.ios 11.3.0, plugins/terminal/ios.py, which knows the answer by its first words
    log: |
      fatal: [sw1]: FAILED! => {"changed": false, "msg": "ip address 192.0.2.1 255.255.255.0\r\n% 192.0.2.0 overlaps with Vlan10\r\nsw1(config-if)#"}
near_misses:
  - like: network-command-rejected
  - like: config-value-invalid
