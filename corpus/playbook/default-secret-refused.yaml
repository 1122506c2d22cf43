schema: 1
id: default-secret-refused
title: The playbook refuses its own default password
confidence: medium
match:
  pattern: '\b(?:have to|must|need to|please) change (?:the )?default (?P<setting>\w*(?:password|secret|token)\w*)'
also:
  # The result of a `fail` or `assert` holds nothing but its message.
  - jq: '[. // {} | keys[] | select(test("^_|_when_result$|^(changed|failed|msg|item|ansible_loop_var|assertion|evaluated_to|invocation)$") | not)] == []'
cause: The role's default `%{setting}` is public, and this host still gets it, so the playbook stops.
fix:
  - do: Set a value of your own in group_vars or the vault. If you have, that file is not loaded for this host.
probes:
  - ask: required-variable
  - ask: checked-value
references:
  - https://github.com/dev-sec/ansible-collection-hardening/blob/c3822fca/roles/mysql_hardening/tasks/mysql_secure_installation.yml
examples:
  - source: devsec.hardening c3822fca, roles/mysql_hardening/tasks/mysql_secure_installation.yml
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "ERROR - you have to change default mysql_root_password"}
near_misses:
  - like: setting-content-refused
