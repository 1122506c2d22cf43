schema: 1
id: data-directory-already-initialised
title: The playbook refuses to set up a database over an existing one
confidence: medium
match:
  pattern: 'data directory (?P<folder>/\S+) is already initiali[sz]ed'
also:
  # The result of a `fail` or `assert` holds nothing but its message.
  - jq: '[. // {} | keys[] | select(test("^_|_when_result$|^(changed|failed|msg|item|ansible_loop_var|assertion|evaluated_to|invocation)$") | not)] == []'
cause: >-
  `%{folder}` on %{host} already holds a database, and this playbook sets up a new one. An earlier run or the package's
  installation made it, or it is in real use.
fix:
  - do: If the database is in use, run the project's playbook or setting for an existing cluster instead.
  - do: Only if nothing in it is needed, stop the service and move that folder away.
references:
  - https://github.com/vitabaks/postgresql_cluster/blob/991608fd/automation/roles/pre-checks/tasks/patroni.yml
examples:
  - source: postgresql_cluster 991608fd, automation/roles/pre-checks/tasks/patroni.yml
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Whoops! data directory /var/lib/postgresql/16/main is already initialized"}
near_misses:
  - like: module-object-exists
