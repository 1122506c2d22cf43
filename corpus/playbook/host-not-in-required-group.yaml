schema: 1
id: host-not-in-required-group
title: The host is not in a group that the playbook requires
level: family
confidence: medium
match:
  pattern:
    - 'assertion: \(?inventory_hostname in groups(?:\[(?P<group>[^\]]+)\]|\.(?P<group>\w+))\)?$'
    - 'assertion: \(?(?P<group>\S+) in group_names\)?$'
values:
  said: {jq: '.msg | strings | select(. != "Assertion failed") | gsub("\\s+"; " ") | sub("[. ]+$"; "") | .[:300]'}
cause: 'The playbook requires %{host} to be in the inventory group %{group}, and it is not.%{?said: It says: "%{said}".}'
fix:
  - do: 'Add the host to that group, or keep the play to the group''s hosts. To see what Ansible reads:'
    run: ansible-inventory -i INVENTORY --graph
  - do: If a variable names the group, set it to the name that your inventory uses.
references:
  - https://github.com/ansible/ansible/blob/v2.14.18/lib/ansible/plugins/action/assert.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"assertion": "inventory_hostname in groups['ungrouped']", "changed": false, "evaluated_to": false, "msg": "Assertion failed"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"assertion": "'web' in group_names", "changed": false, "evaluated_to": false, "msg": "Assertion failed"}
near_misses:
  - like: required-group-empty
