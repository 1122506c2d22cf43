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
near_misses:
  - like: ufw-cannot-run-sysctl
