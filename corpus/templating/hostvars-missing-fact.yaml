schema: 1
id: hostvars-missing-fact
title: Facts of another host are read before they were gathered
confidence: medium
match:
  pattern:
    - 'HostVarsVars(?: object)?'' has no attribute u?''(?P<fact>ansible_(?:os_family|distribution\w*|architecture|machine|system|kernel|hostname|fqdn|nodename|domain|env|date_time|pkg_mgr|service_mgr|default_ipv[46]|all_ipv[46]_addresses|interfaces|mounts|devices|lsb|memtotal_mb|memory_mb|swaptotal_mb|processor\w*|virtualization_\w+|user_(?:id|dir|uid|gid|shell)|python|python_version|selinux|dns|local|product_name))'''
    - '(?P<plain>dict object''|of type ''dict'') has no attribute u?''(?P<fact>ansible_(?:os_family|distribution\w*|architecture|machine|system|kernel|hostname|fqdn|nodename|domain|env|date_time|pkg_mgr|service_mgr|default_ipv[46]|all_ipv[46]_addresses|interfaces|mounts|devices|lsb|memtotal_mb|memory_mb|swaptotal_mb|processor\w*|virtualization_\w+|user_(?:id|dir|uid|gid|shell)|python|python_version|selinux|dns|local|product_name))'''
values:
  short: {pattern: '^ansible_(\w+)', in: fact}
cause: >-
  `%{fact}` is read through `hostvars` from a host whose facts were not gathered in this run. That is any
  host outside the play or the `--limit`, one that was unreachable, or all of them under `gather_facts:
  false`.
fix:
  - do: "Gather the other hosts' facts first; this also works under `--limit`:"
    yaml: |
      - ansible.builtin.setup:
        delegate_to: "{{ item }}"
        delegate_facts: true
        loop: "{{ groups['all'] }}"
        run_once: true
  - do: If a host failed or was unreachable earlier in the run, fix that first.
  - do: >-
      %{?plain:If it is read from `ansible_facts`, whose keys have no `ansible_` prefix, or
      `inject_facts_as_vars` is off}%{!plain:With `inject_facts_as_vars = false`}, write
      `ansible_facts['%{short}']`.
causes:
  - when: {value: {fact: 'default_ipv[46]|all_ipv[46]_addresses|interfaces'}, run_by: molecule}
    title: The host has no ip command, so it reports no network facts
    confidence: medium
    cause: Ansible gets `%{fact}` from the `ip` command, and most likely the test's container image does not have it.
    fix:
      - do: 'Install iproute2 (iproute on RHEL) in the image or a first play, and then gather facts again:'
        yaml: |
          - ansible.builtin.setup:
      - do: If `ip` is there, gather the facts of every host that the expression reads.
  - when:
      - {value: {plain: .}, pattern: '\bansible_facts(?:\.|\[\W{1,2})ansible_'}
      # Since 2.19 a host's variables are never called a dict.
      - {value: {plain: '^of type'}}
    confidence: medium
    title: A key of ansible_facts has no ansible_ prefix
    cause: '`%{fact}` is read from `ansible_facts`, whose keys have no `ansible_` prefix.'
    fix:
      - do: Write `ansible_facts['%{short}']`, and see that facts are gathered.
probes:
  - {ask: skipped-play, with: {variable: '%{fact|}'}}
  - ask: missing-key
    with: {key: "%{fact}"}
references:
  - https://github.com/ansible/ansible/blob/v2.14.18/lib/ansible/vars/hostvars.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      PLAY [localhost] ***************************************************************

      TASK [debug] *******************************************************************
      fatal: [localhost]: FAILED! => {"msg": "The task includes an option with an undefined variable. The error was: 'ansible.vars.hostvars.HostVarsVars object' has no attribute 'ansible_hostname'. 'ansible.vars.hostvars.HostVarsVars object' has no attribute 'ansible_hostname'\n\nThe error appears to be in '/home/ci/project/site.yml': line 4, column 7, but may\nbe elsewhere in the file depending on the exact syntax problem.\n\nThe offending line appears to be:\n\n  tasks:\n    - debug:\n      ^ here\n"}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
  - recorded: ansible-core 2.20.3
    log: |
      PLAY [localhost] ***************************************************************

      TASK [debug] *******************************************************************
      [ERROR]: Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': object of type 'HostVarsVars' has no attribute 'ansible_hostname'

      Task failed: Finalization of task args for 'ansible.builtin.debug' failed.
      Origin: /home/ci/project/site.yml:4:7

      2   gather_facts: false
      3   tasks:
      4     - debug:
              ^ column 7

      <<< caused by >>>

      Error while resolving value for 'msg': object of type 'HostVarsVars' has no attribute 'ansible_hostname'
      Origin: /home/ci/project/site.yml:5:14

      3   tasks:
      4     - debug:
      5         msg: "{{ hostvars['db1'].ansible_hostname }}"
                     ^ column 14

      fatal: [localhost]: FAILED! => {"msg": "Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': object of type 'HostVarsVars' has no attribute 'ansible_hostname'"}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"msg": "The task includes an option with an undefined variable. The error was: 'dict object' has no attribute 'ansible_default_ipv4'"}
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [localhost]: FAILED! => {"msg": "Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': object of type 'dict' has no attribute 'ansible_distribution'"}
  - reported: https://github.com/geerlingguy/docker-rockylinux8-ansible/issues/2
    log: |
      fatal: [instance]: FAILED! => {"msg": "'ansible.vars.hostvars.HostVarsVars object' has no attribute 'ansible_default_ipv4'"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"msg": "The conditional check 'ansible_facts['ansible_os_family'] == 'Debian'' failed. The error was: error while evaluating conditional (ansible_facts['ansible_os_family'] == 'Debian'): 'dict object' has no attribute 'ansible_os_family'. 'dict object' has no attribute 'ansible_os_family'"}
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [localhost]: FAILED! => {"msg": "Task failed: Error while evaluating conditional: object of type 'dict' has no attribute 'ansible_os_family'"}
near_misses:
  - like: hostvars-missing-variable
