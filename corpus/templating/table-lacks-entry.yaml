schema: 1
id: table-lacks-entry
title: A table has no entry for this host, interface or environment
confidence: medium
match:
  pattern:
    - '(?:dict object''?|of type ''dict'') has no attribute u?''(?P<key>(?:[a-z\d]+-)*(?:node|master|worker|host|server|mon)-?\d+)'''
    - '(?:dict object''?|of type ''dict'') has no attribute u?''(?P<key>(?P<address>\d+\.\d+\.\d+\.\d+))'''
    - '(?:dict object''?|of type ''dict'') has no attribute u?''(?P<key>(?P<interface>(?:(?:Ten|Forty|Hundred)?Gig(?:abit)?E(?:thernet)?|(?:Fast)?Ethernet|Loopback|Port-?channel|[gx]e-)\d[\d/.]*))'''
    - '(?:dict object''?|of type ''dict'') has no attribute u?''(?P<key>(?P<environment>prod(?:uction)?|staging|qa|uat|preprod))'''
unless:
  # The module failed first, and `failed_when` or `changed_when` then tripped over its result.
  - jq: '([.failed_when_result, .changed_when_result] | any(type == "string")) and (.msg // "" | tostring | . != "" and (test("attribute|Action failed: Unknown error") | not))'
  # The expression reads a group.
  - jq: '"\($source_line) \(.msg)" | test("\\b(groups)(\\.|\\[\\W{1,2})" + $key + "\\b")'
cause: >-
  `%{key}` looks like a host, and a dictionary keyed by host has no entry for it. Most likely the play builds that from each host's facts or
  results, and `%{key}` was left out of this run or failed earlier.
fix:
  - do: Run with that host included, or gather its facts first, and mend any earlier failure there.
  - do: If you write the dictionary yourself, add an entry under exactly the host's inventory name.
causes:
  - when: {value: {address: .}}
    confidence: medium
    cause: A dictionary keyed by host has no entry for `%{key}`. Most likely the inventory lists the host by address, and the dictionary knows it by name.
    fix:
      - do: Use the same name in both, with the address in `ansible_host`, or add the entry.
  - when: {value: {interface: .}}
    confidence: medium
    title: The device's data has no such interface
    cause: The facts or table that the expression reads have no interface `%{key}`. This device lacks it or spells it differently.
    fix:
      - do: Print that dictionary's keys, and use the name exactly as it stands there, or add the interface to the table.
  - when: {value: {environment: .}}
    confidence: medium
    title: Nothing is defined for this environment
    cause: The expression looks up the environment `%{key}`, and the dictionary or the inventory's groups have no entry of that name.
    fix:
      - do: Add an entry for `%{key}` beside the other environments', or give the environment's name exactly as it is spelt there.
probes:
  - {ask: omitted-key, with: {key: '%{key}'}}
  - {ask: stray-entry, with: {key: '%{key}'}}
  - ask: missing-key
    with: {key: "%{key}", in: dictionary}
references:
  - https://github.com/ansible/ansible/blob/v2.14.18/lib/ansible/template/__init__.py
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/_internal/_templating/_jinja_bits.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"msg": "The task includes an option with an undefined variable. The error was: 'dict object' has no attribute '192.0.2.10'. 'dict object' has no attribute '192.0.2.10'"}
  - reported: https://github.com/opencmit/pangee-cluster/issues/73
    log: |
      fatal: [web1]: FAILED! => {"msg": "AnsibleUndefinedVariable: {% for item in etcd_hosts -%}\n  https://{{ hostvars[item]['etcd_access_address'] | default(hostvars[item]['ip'] | default(fallback_ips[item])) }}:2379{% if not loop.last %},{% endif %}\n{%- endfor %}: 'dict object' has no attribute 'node1'"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"msg": "The task includes an option with an undefined variable. The error was: 'dict object' has no attribute 'GigabitEthernet0/1'. 'dict object' has no attribute 'GigabitEthernet0/1'\n\nThe error appears to be in '/home/ci/project/site.yml': line 23, column 7, but may\nbe elsewhere in the file depending on the exact syntax problem.\n\nThe offending line appears to be:\n\n\n    - debug:\n      ^ here\n"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"msg": "The task includes an option with an undefined variable. The error was: 'dict object' has no attribute 'staging'. 'dict object' has no attribute 'staging'\n\nThe error appears to be in '/home/ci/project/site.yml': line 28, column 7, but may\nbe elsewhere in the file depending on the exact syntax problem.\n\nThe offending line appears to be:\n\n\n    - debug:\n      ^ here\n"}
near_misses:
  - like: dict-missing-key
