schema: 1
id: inventory-group-missing
title: A play reads an inventory group that does not exist
confidence: medium
match:
  pattern:
    - '(?:dict object''?|of type ''dict'') has no attribute u?''(?P<group>kube[-_](?:master|node|control[-_]plane)|k8s[-_]cluster|calico[-_]rr|k3s_cluster|etcd|mons|osds|mgrs|mdss|rgws|grafana-server|masters|workers|controllers|\w+servers|oo_\w+|tag_\w+)'''
    - 'evaluating conditional \([^\n()]*\bin groups(?:\[[^\]]+\]|\.\w+) ?\): ''dict object'' has no attribute u?''(?P<group>[^'']+)'''
    - '\{\{ ?groups(?:\[[^\]]+\]|\.\w+)(?:\[0\]|\.0)? ?(?:\|[^{}]*)?\}\}: ''dict object'' has no attribute u?''(?P<group>[^'']+)'''
    - 'field ''hosts'' has an invalid value, .*''dict object'' has no attribute u?''(?P<group>[^'']+)'''
    - 'field ''delegate_to'' has an invalid value, .*''dict object'' has no attribute u?''(?P<group>[^'']+)'''
unless:
  # Lists such as dns_servers are keys of ordinary variables.
  - pattern: 'attribute u?''(?:name|dns_?|ntp_?)servers'''
  # A field of a release on GitHub; EC2's group is tag_Name_VALUE.
  - pattern: 'attribute u?''tag_name'''
  # In `delegate_to`, these are fields of a loop item or a result.
  - pattern: 'field ''delegate_to''.*attribute u?''(?:host|hostname|name|ip|address|stdout|ansible_\w+)'''
cause: The play most likely reads `groups['%{group}']`, and the inventory has no group with exactly that name.
fix:
  - do: >-
      Add or rename the group so that it is called `%{group}` (mind `-` against `_`), as in the project's
      sample inventory. If it is optional, an empty group is enough, or `groups.get('%{group}', [])` in the play.
  - do: >-
      If you have it, the inventory was not loaded. List the groups that Ansible sees, and look for a
      warning:
    run: ansible-inventory -i INVENTORY --graph
  - do: If `%{group}` is a key of one of your variables instead, add it there.
causes:
  - when: {value: {group: '^(?:oo|tag)_'}}
    confidence: medium
    title: No host qualified for a group that is made at run time
    cause: >-
      `%{group}` is a group that the playbook or a dynamic inventory makes from other hosts, and it exists only once it has a member. The
      inventory gave no host that belongs in it.
    fix:
      - do: 'Correct the inventory (its path, or a dynamic one''s credentials, region and tags) until this lists those hosts, such as the masters:'
        run: ansible-inventory -i INVENTORY --graph
probes:
  - ask: missing-key
    with: {key: "%{group}", in: dictionary}
references:
  - https://github.com/ansible/ansible/blob/v2.14.18/lib/ansible/vars/manager.py
  - https://github.com/ceph/ceph-ansible/issues/503
  - https://github.com/kubernetes-sigs/kubespray/pull/7256
examples:
  - reported: https://github.com/ceph/ceph-ansible/issues/503
    log: |
      fatal: [192.0.2.10] => One or more undefined variables: 'dict object' has no attribute u'mons'
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"msg": "The conditional check 'inventory_hostname in groups['masters']' failed. The error was: error while evaluating conditional (inventory_hostname in groups['masters']): 'dict object' has no attribute 'masters'. 'dict object' has no attribute 'masters'\n\nThe error appears to be in '/home/ci/project/site.yml': line 373, column 5, but may\nbe elsewhere in the file depending on the exact syntax problem.\n\nThe offending line appears to be:\n\n    ignore_errors: true\n  - name: when group\n    ^ here\n"}
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [localhost]: FAILED! => {"msg": "Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': object of type 'dict' has no attribute 'etcd'"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost -> {{ groups['db'][0] }}]: FAILED! => {"msg": "The field 'delegate_to' has an invalid value, which includes an undefined variable. The error was: 'dict object' has no attribute 'db'"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"msg": "The task includes an option with an undefined variable. The error was: {{ groups['db'] }}: 'dict object' has no attribute 'db'. 'dict object' has no attribute 'db'"}
  - reported: https://github.com/ceph/ceph-ansible/commit/43ee8273f493c2986687d8a7c829f47eeec97373
    log: |
      ERROR! The field 'hosts' has an invalid value, which includes an undefined variable. The error was: 'dict object' has no attribute 'mons'
  - reported: https://github.com/openshift/openshift-ansible/issues/8651
    log: |
      fatal: [web1]: FAILED! => {"msg": "Message:  The task includes an option with an undefined variable. The error was: 'dict object' has no attribute 'oo_first_master'"}
near_misses:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"msg": "The task includes an option with an undefined variable. The error was: 'dict object' has no attribute 'tag_name'. 'dict object' has no attribute 'tag_name'"}
  - like: dict-missing-key
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost -> {{ d.host }}]: FAILED! => {"msg": "The field 'delegate_to' has an invalid value, which includes an undefined variable. The error was: 'dict object' has no attribute 'host'. 'dict object' has no attribute 'host'"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"msg": "The task includes an option with an undefined variable. The error was: 'dict object' has no attribute 'nameservers'. 'dict object' has no attribute 'nameservers'"}
