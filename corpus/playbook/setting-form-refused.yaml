schema: 1
id: setting-form-refused
title: The playbook refuses the form of a setting
level: family
confidence: medium
match:
  pattern:
    - 'assertion: (?P<setting>[a-z_]\w*)(?: ?\| ?string)? is (?:match|regex)\(\W(?P<form>[^`\n]{1,80})\W\)$'
    - 'assertion: (?P<address>[a-z_]\w*)(?: ?\| ?trim)?(?: ?\| ?| is )(?:ansible\.(?:utils|netcommon)\.)?(?:ipaddr|ipv[46](?:_address)?|ip_address)(?:\(\W(?:net|address)\W\))?(?: is not false)?$'
    - 'assertion: \(?(?P<list>[a-z_]\w*) ?\|.{0,60}\bunique ?\| ?(?:list ?\| ?)?(?:length|count)\)? ?==.*(?:length|count)\)?$'
    - 'assertion: not \((?P<first>[a-z_]\w*)(?: ?\| ?bool| is defined)? and (?P<second>[a-z_]\w*)(?: ?\| ?bool| is defined)?\)$'
    - 'assertion: (?P<forbidden>[a-z_]\w*) is (?:not defined|undefined)$'
    - 'assertion: (?P<number>[a-z_]\w*) ?\| ?int ?(?:> ?0|>= ?1)$'
values:
  said: {jq: '.msg | strings | select(. != "Assertion failed") | gsub("\\s+"; " ") | sub("[. ]+$"; "") | .[:300]'}
cause: >-
  `%{setting}` does not fit the pattern `%{form}`, which the playbook demands of it.%{?said: It says: "%{said}".}
fix:
  - do: >-
      Give `%{setting}` a value of that form. Look for capitals, spaces, a trailing line break, or a value that is
      still empty.
causes:
  - when: {value: {address: .}}
    confidence: medium
    cause: >-
      `%{address}` is not a valid IP address or network of the kind that the playbook tests for.%{?said: It says:
      "%{said}".}
    fix:
      - do: >-
          Set `%{address}` to numbers, not a host name. A network needs its first address and a prefix, as in
          `192.0.2.0/24`.
  - when: {value: {list: .}}
    confidence: medium
    cause: >-
      The entries of `%{list}` must differ from each other, and two are the same.%{?said: It says: "%{said}".}
    fix:
      - do: >-
          Remove or rename the repeated entry. Look at one that was copied, or at two lists that are joined.
  - when: {value: {first: .}}
    confidence: medium
    cause: >-
      `%{first}` and `%{second}` are both set, and the playbook allows only one of them.%{?said: It says: "%{said}".}
    fix:
      - do: >-
          Turn one off, or remove it. One of the two may come from the role's defaults or from group_vars/all.
  - when: {value: {forbidden: .}}
    confidence: medium
    cause: >-
      `%{forbidden}` is set for this host, and the playbook refuses that. Most often it is an old setting that was
      renamed or dropped.%{?said: It says: "%{said}".}
    fix:
      - do: >-
          Remove it, or rename it as the role's changelog says. To find it:
        run: 'grep -rnw %{forbidden} .'
  - when: {value: {number: .}}
    confidence: medium
    cause: >-
      `%{number}` must be a whole number above zero. `| int` also makes 0 of a value that is empty or not a
      number.%{?said: It says: "%{said}".}
    fix:
      - do: >-
          Set `%{number}` to a plain number, without a unit.
probes:
  - ask: required-variable
  - ask: checked-value
references:
  - https://github.com/ansible/ansible/blob/v2.14.18/lib/ansible/plugins/action/assert.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"assertion": "site_name is match('^[a-z]+$')", "changed": false, "evaluated_to": false, "msg": "Assertion failed"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"assertion": "vip | ansible.utils.ipaddr", "changed": false, "evaluated_to": false, "msg": "Assertion failed"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"assertion": "names | unique | length == names | length", "changed": false, "evaluated_to": false, "msg": "Assertion failed"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"assertion": "not (use_a and use_b)", "changed": false, "evaluated_to": false, "msg": "Assertion failed"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"assertion": "old_port is not defined", "changed": false, "evaluated_to": false, "msg": "Assertion failed"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"assertion": "port | int > 0", "changed": false, "evaluated_to": false, "msg": "Assertion failed"}
near_misses:
  - like: swap-refused-by-playbook
