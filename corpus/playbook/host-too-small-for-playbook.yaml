schema: 1
id: host-too-small-for-playbook
title: The playbook finds too little memory or disk space
level: family
confidence: medium
match:
  pattern:
    - '\b(?:not|n''t) (?:have |provide )?(?:enough|sufficient) (?:free |available )?(?P<what>memory|RAM|disk space|CPUs?|cores)\b(?: to (?:run|install|extract)|!|\.?$)'
    - 'Available (?P<what>memory) .{0,30}is less th[ae]n the minim'
    - 'assertion: \W*ansible_(?:facts\W+)?(?P<what>swap)total_mb.{0,12}>'
also:
  # The result of a `fail` or `assert` holds nothing but its message.
  - jq: '[. // {} | keys[] | select(test("^_|_when_result$|^(changed|failed|msg|item|ansible_loop_var|assertion|evaluated_to|invocation)$") | not)] == []'
cause: >-
  The playbook's check found less %{what} on %{host} than it requires. A machine reports somewhat less than its nominal
  size, and what is in use may not count.
fix:
  - do: Give the host more %{what}, or free some. If facts are cached, run again with `--flush-cache`.
  - do: For a test machine, lower the limit if the role's defaults have a variable for it.
references:
  - https://docs.ansible.com/ansible/latest/collections/ansible/builtin/assert_module.html
examples:
  - source: cp-ansible 84f6eab51, playbooks/validate_hosts.yml
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Not enough memory to run kafka_broker. Only 900MB of free memory detected."}
  - source: ovirt-ansible-collection 827dcc9, roles/hosted_engine_setup/tasks/pre_checks/validate_memory_size.yml
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Available memory ( 3000MB ) is less then the minimal requirement (4096MB)."}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"assertion": "ansible_swaptotal_mb >= 4096", "changed": false, "evaluated_to": false, "msg": "Assertion failed"}
near_misses:
  - like: swap-refused-by-playbook
