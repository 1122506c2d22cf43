schema: 1
id: run-refused-by-playbook
title: The playbook refuses how it was started
confidence: medium
match:
  pattern:
    - 'assertion: \(?ansible_limit is defined'
    - 'assertion: \(?not ansible_check_mode\)?$'
    - 'assertion: \(?groups\W+(?P<group>[\w-]+)\W* ?\| ?(?:length|count) ?(?:== ?[1-9]|>=? ?[2-9]|> ?1|<=? ?\d)'
    - 'assertion: \(?lookup\(\W(?:ansible\.builtin\.)?env\W, ?\W(?P<variable>\w+)\W\)(?: ?\| ?length| ?!= ?\W\W\)?$|\)?$)'
values:
  said: {jq: '.msg | strings | select(. != "Assertion failed") | gsub("\\s+"; " ") | sub("[. ]+$"; "") | .[:300]'}
cause: 'The playbook refuses to run on every host, and no `--limit` was given.%{?said: It says: "%{said}".}'
fix:
  - do: 'Name the hosts:'
    run: 'ansible-playbook PLAYBOOK --limit HOST'
causes:
  - when: {pattern: 'assertion: \(?not ansible_check_mode\)?$'}
    confidence: medium
    cause: >-
      The playbook refuses check mode, since its later tasks need what the earlier ones really do.%{?said: It says:
      "%{said}".}
    fix:
      - do: Try it on a test host, without `--check`.
  - when: {pattern: 'assertion: \(?groups\W+(?:[\w-]+)\W* ?\| ?(?:length|count) ?(?:== ?[1-9]|>=? ?[2-9]|> ?1|<=? ?\d)'}
    confidence: medium
    cause: >-
      The inventory group `%{group}` does not have the number of hosts that the playbook demands.%{?said: It says:
      "%{said}".}
    fix:
      - do: 'Add or remove hosts in that group to fit the check. To see what Ansible reads:'
        run: 'ansible-inventory -i INVENTORY --graph'
  - when: {pattern: 'assertion: \(?lookup\(\W(?:ansible\.builtin\.)?env\W, ?\W(?:\w+)\W\)(?: ?\| ?length| ?!= ?\W\W\)?$|\)?$)'}
    confidence: medium
    cause: >-
      The playbook needs the environment variable `%{variable}`, which is unset or empty where Ansible was
      started.%{?said: It says: "%{said}".}
    fix:
      - do: Export `%{variable}` in that shell or CI job. sudo and execution environments do not pass it on by themselves.
references:
  - https://docs.ansible.com/ansible/latest/collections/ansible/builtin/assert_module.html
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"assertion": "ansible_limit is defined", "changed": false, "evaluated_to": false, "msg": "Assertion failed"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"assertion": "not ansible_check_mode", "changed": false, "evaluated_to": false, "msg": "Assertion failed"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"assertion": "groups['all'] | length >= 3", "changed": false, "evaluated_to": false, "msg": "Assertion failed"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"assertion": "lookup('env', 'DEPLOY_TARGET') | length > 0", "changed": false, "evaluated_to": false, "msg": "Assertion failed"}
near_misses:
  - like: swap-refused-by-playbook
