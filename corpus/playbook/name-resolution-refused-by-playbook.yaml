schema: 1
id: name-resolution-refused-by-playbook
title: The playbook finds that the host's name resolves to the wrong address
level: family
confidence: medium
match:
  pattern:
    - '\b(?:hostname|fqdn) (?:has to|to|must|should) resolve (?:uniquely )?to'
    - 'address (?:proposed for this host does not resolves? locally|doesn''t resolve on the selected interface)'
also:
  # The result of a `fail` or `assert` holds nothing but its message.
  - jq: '[. // {} | keys[] | select(test("^_|_when_result$|^(changed|failed|msg|item|ansible_loop_var|assertion|evaluated_to|invocation)$") | not)] == []'
cause: >-
  The playbook checks that the name of %{host} resolves to its real address, and it does not. Usually /etc/hosts maps
  the name to 127.0.1.1, as Debian, Ubuntu and cloud-init write it, or has no line or two lines for it.
fix:
  - do: >-
      In the host's /etc/hosts, leave one line for its name, with the address of the interface that the cluster uses. To
      check:
    run: 'getent ahostsv4 "$(hostname)"'
  - do: 'If cloud-init rewrites the file, set `manage_etc_hosts: false` in its configuration.'
references:
  - https://opendev.org/openstack/kolla-ansible
examples:
  - source: kolla-ansible 1a681814e, ansible/roles/rabbitmq/tasks/precheck.yml
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Hostname has to resolve uniquely to the IP address of api_interface"}
  - source: ovirt-ansible-collection 827dcc9, roles/hosted_engine_setup/tasks/pre_checks/002_validate_hostname_tasks.yml
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "The resolved address doesn't resolve on the selected interface"}
near_misses:
  - like: openshift-hostname-unresolved
