schema: 1
id: undefined-interface-fact
title: The play names a network interface that the host does not have
confidence: medium
match:
  pattern:
    - '''ansible_(?P<interface>(?:eth|en[ospx]?|end|em|bond|br|vmbr|virbr|wl|tun|tap|wg|docker|vlan|ib|tailscale|team|vtnet)(?:_?(?:\d[\w.:-]*|an\d|p\d\w*|ex|mgmt)|-[\w.-]+))'' is undefined'
    - '(?:HostVarsVars(?: object)?''|dict object''?|of type ''dict'') has no attribute u?''ansible_(?P<interface>(?:eth|en[ospx]?|end|em|bond|br|vmbr|virbr|wl|tun|tap|wg|docker|vlan|ib|tailscale|team|vtnet)(?:_?(?:\d[\w.:-]*|an\d|p\d\w*|ex|mgmt)|-[\w.-]+))'''
    - '(?:dict object''?|of type ''dict'') has no attribute u?''(?P<interface>(?:eth|en[ospx]|bond|wlan)\d\w*)'''
cause: >-
  There is no fact for the interface `%{interface}`. The host most likely names its interfaces differently
  (`ens3` or `enp0s3` instead of `eth0`); otherwise the task is not meant for this host.
fix:
  - do: "List the host's interfaces, and set the role's interface variable to one of them:"
    run: ansible %{host} -m ansible.builtin.setup -a filter=ansible_interfaces
  - do: 'For the main address, avoid the name altogether:'
    code: |
      {{ ansible_facts['default_ipv4']['address'] }}
  - do: >-
      If the fact is read from another host through `hostvars`, gather that host's facts first and
      do not exclude it with `--limit`.
  - do: If only some hosts have that interface, limit the task to their group with `when`.
causes:
  - when: {value: {interface: '-'}}
    title: An interface's fact has underscores in place of dashes
    confidence: medium
    cause: The play looks up `ansible_%{interface}`, but Ansible writes the dashes of an interface's name as underscores in its fact.
    fix:
      - do: Write the name with underscores in the role's interface variable, or add `| replace('-', '_')` where the fact's name is built.
  - when: {value: {interface: '^(?:docker|tailscale|wg|tun|tap|virbr)'}}
    title: The interface did not exist when facts were gathered
    confidence: medium
    cause: There is no fact for `%{interface}`. A service creates that interface, and most likely it was not up when facts were gathered.
    fix:
      - do: 'Start that service first, and then gather the facts again:'
        yaml: |
          - ansible.builtin.setup:
              gather_subset: network
  # Roles default to eth0, so a name like this was chosen by someone who saw it on a host.
  - when: {pattern: 'AnsibleUndefinedVariable: ''[\w.]*(?:HostVarsVars|dict) object'' has no attribute u?''ansible_en[ops]\d'}
    title: Another host's interface fact is missing
    confidence: medium
    cause: >-
      A template reads the interface `%{interface}` of other hosts through `hostvars`, and one of them has no such fact. Most likely its facts
      were not gathered, because it is outside this play or failed earlier; otherwise it names the interface differently.
    fix:
      - do: Gather facts for every host that the template lists, within any `--limit`, and mend any earlier failure of one.
      - do: 'Check that each has that interface:'
        run: ansible all -m ansible.builtin.setup -a filter=ansible_interfaces
references:
  - https://github.com/ansible/ansible/blob/v2.14.18/lib/ansible/vars/hostvars.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"msg": "The task includes an option with an undefined variable. The error was: 'ansible.vars.hostvars.HostVarsVars object' has no attribute 'ansible_eth0'. 'ansible.vars.hostvars.HostVarsVars object' has no attribute 'ansible_eth0'\n\nThe error appears to be in '/home/ci/project/site.yml': line 62, column 5, but may\nbe elsewhere in the file depending on the exact syntax problem.\n\nThe offending line appears to be:\n\n    ignore_errors: true\n  - name: hostvars['localhost']['ansible_eth0']\n    ^ here\n"}
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [localhost]: FAILED! => {"msg": "Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': object of type 'HostVarsVars' has no attribute 'ansible_eth0'"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"msg": "The task includes an option with an undefined variable. The error was: 'dict object' has no attribute 'eth1'"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"msg": "The task includes an option with an undefined variable. The error was: 'ansible_eth1' is undefined"}
  - reported: https://github.com/mrlesmithjr/ansible-mariadb-galera-cluster/issues/132
    log: |
      fatal: [web1]: FAILED! => {"msg": "The task includes an option with an undefined variable. The error was: {{ hostvars[inventory_hostname]['ansible_' + galera_cluster_bind_interface]['ipv4']['address'] }}: 'ansible.vars.hostvars.HostVarsVars object' has no attribute 'ansible_eth-conf'"}
  - reported: https://github.com/ceph/ceph-ansible/commit/7ae5616227abe4df6b0bc3d4894a5d49ac7556e5
    log: |
      fatal: [web1]: FAILED! => {"msg": "'dict object' has no attribute u'ansible_bond0.15'"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"msg": "The task includes an option with an undefined variable. The error was: 'ansible_wg0' is undefined. 'ansible_wg0' is undefined"}
  - reported: https://github.com/wireapp/ansible-cassandra/issues/14
    log: |
      fatal: [web1]: FAILED! => {"msg": "AnsibleUndefinedVariable: 'ansible.vars.hostvars.HostVarsVars object' has no attribute u'ansible_ens192'"}
near_misses:
  - like: undefined-fact
