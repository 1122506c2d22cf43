schema: 1
id: interface-refused-by-playbook
title: The network interface that a setting names is missing or down
confidence: medium
match:
  pattern:
    - 'Please check the (?P<setting>\w+) (?:property|settings) - interface (?P<interface>\S+) '
    - 'assertion: \(?(?P<setting>\w+) in ansible_(?:facts\W+)?interfaces'
    - 'interface specified by (?P<setting>\w+) was not found'
also:
  # The result of a `fail` or `assert` holds nothing but its message.
  - jq: '[. // {} | keys[] | select(test("^_|_when_result$|^(changed|failed|msg|item|ansible_loop_var|assertion|evaluated_to|invocation)$") | not)] == []'
cause: >-
  %{?setting:`%{setting}`}%{!setting:A setting} names %{?interface:the interface `%{interface}`}%{!interface:an
  interface}, which %{host} does not have. Defaults and samples say `eth0`, and most systems name theirs otherwise, such
  as `ens3` or `enp1s0`.
fix:
  - do: 'Set it to one of the host''s own interfaces, in host_vars if they differ between hosts:'
    run: 'ansible %{host} -a ''ip -br address'''
causes:
  - when: {pattern: 'is not active|ip address problem'}
    confidence: medium
    cause: >-
      The interface `%{interface|that the setting names}` exists on %{host}, but is down or has no address, and the
      playbook needs both.
    fix:
      - do: 'Bring it up with an address in the host''s network configuration, or name another interface:'
        run: 'ansible %{host} -a ''ip -br address'''
references:
  - https://opendev.org/openstack/kolla-ansible
examples:
  - source: kolla-ansible 1a681814e, ansible/roles/prechecks/tasks/port_checks.yml
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Please check the api_interface property - interface eth0 not found"}
  - source: kolla-ansible 1a681814e, ansible/roles/prechecks/tasks/port_checks.yml
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Please check the api_interface settings - interface eth1 is not active"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"assertion": "iface in ansible_interfaces", "changed": false, "evaluated_to": false, "msg": "Assertion failed"}
  - source: postgresql_cluster 991608fd, automation/roles/consul/tasks/asserts.yml
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "The ethernet interface specified by consul_iface was not found."}
near_misses:
  - like: configured-address-not-on-host
