schema: 1
id: iptables-rule-rejected
title: iptables rejected a rule
level: family
confidence: medium
modules: [iptables, ufw]
match:
  pattern:
    - 'No chain/target/match by that name'
    - 'ip6?tables(?:-restore)? v[\d.]+(?: \(\w+\))?: \w'
    - 'ip6?tables-restore: line \d+ failed'
    - 'ip6?tables: (?:Bad rule|Chain already exists)'
    - 'ERROR: problem running (?:ip6?tables|ufw-init)'
    - 'ip6?tables: Index of insertion too big'
    - 'ERROR: (?:Invalid position ''\d+''|Could not load logging rules)'
values:
  reason: {pattern: 'ip6?tables(?:-restore)?(?: v[\d.]+(?: \(\w+\))?)?: (.{1,160}?)\.?$'}
  line: {pattern: '(?:Error occurred at line:|restore: line) (\d+)'}
cause: 'iptables rejected a rule%{?reason:: `%{reason}`}.'
fix:
  - do: >-
      Correct what it names; an "unknown option" for a port means that `protocol` is not set. To compare the result's `cmd` with the existing
      chains:
    run: sudo iptables-save
  - do: If the rule is right, the kernel lacks the module for a match or target; reboot after a kernel upgrade.
causes:
  - when: {pattern: '(?:Bad argument|unknown option) (?:.*\n){1,5}Problem running ''(?P<rules>/[^'']+)'''}
    cause: ufw could not load `%{rules}`, because iptables cannot parse %{?line:line %{line}}%{!line:one of its lines}.
    fix:
      - do: Correct that line in the template or task that writes the file. A comment must have a line of its own.
      - do: 'Test the file without loading it (`ip6tables-restore` for the IPv6 files):'
        run: sudo iptables-restore --test %{rules}
  - when: {pattern: 'No chain/target/match by that name|Chain ''[^'']+'' does not exist'}
    confidence: medium
    cause: >-
      The rule names a chain or target that %{host} does not have. Most often the chain has not been created
      yet, or is in another `table`. Otherwise the kernel lacks the module for a match or target.
    fix:
      - do: >-
          Create a custom chain first (`chain_management: true`). If Docker's chains were flushed, restart
          Docker.
      - do: 'See which chains exist:'
        run: sudo iptables-save
  - when: {pattern: 'v[\d.]+(?: \(\w+\))?: unknown option "(?P<option>--(?:[ds]port|(?:destination|source)-port))"'}
    confidence: medium
    title: A port is given without a protocol
    cause: iptables knows `%{option}` only after a protocol that has ports, and the rule most likely names none.
    fix:
      - do: 'Add `protocol: tcp` or `udp`; in a command, put `-p tcp` before the port.'
      - do: If the rule has it, the kernel's modules are missing; reboot after a kernel upgrade.
  - when: {pattern: 'invalid port/service `(?P<port>[^\n]*)'' specified'}
    title: The rule's port is not one port or range
    cause: iptables takes one port, or a range written `FIRST:LAST`, and the rule gives "%{port|}".
    fix:
      - do: Give one number or such a range. For several, use a list in `destination_ports`, or a `loop`.
  - when: {pattern: 'host/network `(?P<address>[^\n]*)'' not found'}
    title: The rule's address is not an address
    cause: iptables could not read "%{address|}" as an address of its IP version, or resolve it as a name.
    fix:
      - do: 'Give one address or CIDR network, and `loop` over a list. An IPv6 address needs `ip_version: ipv6`.'
  - when: {pattern: 'Index of insertion too big|Invalid position'}
    title: The rule's position is past the end
    cause: The rule is to be inserted at a position that the firewall's list on %{host} does not have, as on a new host with no rules.
    fix:
      - do: Append the rule, without `rule_num` or `insert`, or add the rules before it first.
  - when: {pattern: 'Could not load logging rules|problem running ufw-init'}
    confidence: medium
    title: The kernel lacks what ufw's rules need
    cause: ufw could not load its own rules on %{host}. Most often the kernel lacks a netfilter module, as in a container or after a kernel upgrade without a reboot.
    fix:
      - do: Reboot, or skip ufw in a container. If the output names a line of your own rules files, correct that.
  - when: {text: does a matching rule exist}
    confidence: medium
    title: The rule to check or delete is not there
    cause: The command checks or deletes a rule that %{host} does not have, as on a first run.
    fix:
      - do: Use `ansible.builtin.iptables` with `state`, which allows for that, or accept exit code 1 in `failed_when`.
  - when: {text: Chain already exists}
    title: The chain is there already
    cause: The command creates a chain that %{host} has from an earlier run.
    fix:
      - do: 'Use `ansible.builtin.iptables` with `chain_management: true`, or allow for that answer in `failed_when`.'
  - when: {pattern: 'Couldn''t load target `(?P<target>[^'']+)'''}
    confidence: medium
    title: The rule jumps to a chain that does not exist
    cause: The rule jumps to `%{target}`, which is no chain or target on %{host}. It is not created yet, or is misspelt; built-in targets are in capitals.
    fix:
      - do: 'Create the chain first (`chain_management: true`), or correct `jump`.'
  - when: {pattern: 'Couldn''t load match `(?P<extension>[^'']+)'''}
    confidence: medium
    title: The kernel lacks the rule's match
    cause: '%{host} cannot load the match `%{extension}`. Most often its kernel module is missing, in a container or after a kernel upgrade without a reboot; otherwise it is misspelt.'
    fix:
      - do: Reboot, or install the kernel's extra modules. For a container, load the module on its host.
  - when: {pattern: 'Set (?P<ipset>\S+) doesn''t exist'}
    title: The rule names an ipset that does not exist
    cause: The rule uses the ipset `%{ipset}`, which %{host} does not have. Sets are lost at each boot.
    fix:
      - do: Create or restore the set before the rules are loaded.
  - when: {text: "is incompatible, use 'nft' tool"}
    confidence: medium
    title: The table holds rules that this iptables cannot read
    cause: nft, or a newer iptables such as a container's, has put rules into that table on %{host}, and this iptables cannot read them.
    fix:
      - do: Manage the table with one tool alone, or upgrade iptables to the version that wrote the rules.
  - when: {pattern: 'restore: line \d+ failed[\s\S]*?^-A (?P<chain>(?-i:[\w-]*[a-z-][\w-]*)) ', jq: '.msg | tostring | contains(":" + $chain) | not'}
    confidence: medium
    title: The rules use a chain that they do not declare
    cause: The rules append to the chain `%{chain}`, and do not declare it, so `iptables-restore` fails.
    fix:
      - do: Declare `%{chain}` before its rules, or use a built-in chain such as `INPUT`.
  - when: {pattern: 'Can''t use (?P<flag>-[io]) with (?P<chain>\w+)'}
    title: The chain does not know that interface
    cause: '`%{flag}` cannot be used in `%{chain}`. Arriving packets have only an `in_interface`, and those that leave only an `out_interface`.'
    fix:
      - do: Use the other one of those two options, or put the rule in another chain.
  - when: {pattern: 'RULE_(?:APPEND|INSERT) failed \(No such file or directory\)'}
    confidence: medium
    title: The kernel lacks a part of the rule
    cause: The kernel on %{host} lacks the module for a match or target of the rule, as after a kernel upgrade without a reboot, or in a container. Otherwise the chain does not exist.
    fix:
      - do: Reboot, or install the kernel's extra modules. For a container, load the module on its host.
      - do: If the rule is in a chain of your own, create that first.
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/modules/iptables.py
  - https://github.com/autobase-tech/autobase/issues/3
examples:
  - reported: https://github.com/autobase-tech/autobase/issues/3
    log: |
      iptables: No chain/target/match by that name.
  - reported: https://github.com/kyl191/ansible-role-openvpn/issues/232
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "ERROR: problem running ufw-init\nBad argument `#'\nError occurred at line: 16\nTry `iptables-restore -h' or 'iptables-restore --help' for more information.\n\nProblem running '/etc/ufw/before.rules'\n\n"}
  - source: iptables 1.8.9, xtables-nft-multi
    log: |
      iptables-restore: line 12 failed
  - source: iptables 1.8.9, xtables-nft-multi
    log: |
      iptables: Chain already exists.
  - source: iptables 1.8.9
    log: |
      fatal: [web1]: FAILED! => {"msg": "iptables v1.8.9 (legacy): invalid port/service `http2' specified"}
  - source: iptables 1.8.9
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "cmd": "/usr/sbin/iptables -t filter -A INPUT -j ACCEPT --destination-port 80", "rc": 2, "msg": "iptables v1.8.9 (nf_tables): unknown option \"--destination-port\""}
  - source: iptables 1.8.9
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "cmd": "/usr/sbin/iptables -t filter -A INPUT -j ACCEPT -p tcp --destination-port 80,443", "rc": 2, "msg": "iptables v1.8.9 (nf_tables): invalid port/service `80,443' specified"}
  - source: iptables 1.8.9
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "cmd": "/usr/sbin/iptables -t filter -A INPUT -j ACCEPT -s 2001:db8::1", "rc": 2, "msg": "iptables v1.8.9 (nf_tables): host/network `2001:db8::1' not found"}
  - reported: https://github.com/Nordeus/ansible_iptables_raw/issues/21
    log: |
      fatal: [moc-xcp-21]: FAILED! => {"changed": false, "msg": "There is a problem with the iptables rules:\n\nError message:\niptables-restore: line 2 failed\n\nGenerated rules:\n#######\nfilter\n-A RH-Firewall-1-INPUT -p tcp -m tcp --dport 2224 -j ACCEPT -m comment --comment ansible[allow_PCS_gui]\nCOMMIT\n#####"}
  - source: iptables 1.8.9, sbin/xtables-nft-multi
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "iptables -I INPUT 5 -j DROP", "msg": "non-zero return code", "rc": 1, "stderr": "iptables: Index of insertion too big."}
  - source: ufw 0.36.2, ufw/backend_iptables.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "ERROR: Could not load logging rules"}
  - source: libxtables12 1.8.9, libxtables.so.12.7.0
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "iptables -A INPUT -j accept", "msg": "non-zero return code", "rc": 1, "stderr": "iptables v1.8.9 (legacy): Couldn't load target `accept':No such file or directory"}
  - source: libxtables12 1.8.9, libxtables.so.12.7.0
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "iptables -A INPUT -m conntrack", "msg": "non-zero return code", "rc": 1, "stderr": "iptables v1.8.9 (legacy): Couldn't load match `conntrack':No such file or directory"}
  - source: iptables 1.8.9, libxt_set.so
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "iptables -A INPUT -m set --match-set office src", "msg": "non-zero return code", "rc": 1, "stderr": "iptables v1.8.9 (nf_tables): Set office doesn't exist."}
  - source: iptables 1.8.9, sbin/xtables-nft-multi
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "iptables -L", "msg": "non-zero return code", "rc": 1, "stderr": "iptables v1.8.9 (nf_tables): table `filter' is incompatible, use 'nft' tool."}
  - source: iptables 1.8.9, sbin/xtables-nft-multi
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "iptables -A OUTPUT -i eth0 -j ACCEPT", "msg": "non-zero return code", "rc": 1, "stderr": "iptables v1.8.9 (nf_tables): Can't use -i with OUTPUT"}
  - source: iptables 1.8.9, sbin/xtables-nft-multi
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "iptables -A INPUT -m limit -j LOG", "msg": "non-zero return code", "rc": 1, "stderr": "iptables v1.8.9 (nf_tables):  RULE_APPEND failed (No such file or directory): rule in chain INPUT"}
near_misses:
  - like: ufw-cannot-run-sysctl
