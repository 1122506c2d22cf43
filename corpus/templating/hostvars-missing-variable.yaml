schema: 1
id: hostvars-missing-variable
title: Another host does not have the variable that is read from hostvars
confidence: medium
match:
  pattern:
    - 'HostVarsVars(?: object)?'' has no attribute u?''(?P<variable>[^'']+)'''
    - '\{\{ ?hostvars(?:\[[^{}|]+\]|\.\w+)\.\w+ ?\}\}: ''dict object'' has no attribute u?''(?P<variable>[^'']+)'''
unless:
  # Interface facts have an entry of their own.
  - pattern: 'attribute u?''ansible_(?:(?:eth|en[ospx]|bond)\d|(?:eth|br|bond|vlan)\w*-)'
  # There the group that picks the host is missing.
  - pattern: 'hostvars\[groups(?:\.|\[\W{1,2})(?P<group>[\w-]+)'
    jq: '$group == $variable'
values:
  meant: {nearest: variable, among: project_variables}
cause: >-
  The task reads `%{variable}` from `hostvars`, and at least one host that it looks up does not have it. `hostvars` holds
  inventory variables, facts and what `set_fact` or `register` stored for that host in this run; it never holds play `vars` or
  role defaults.
fix:
  - do: >-
      The project defines `%{meant}`; did you mean that? If so, spell it the same in both places.
    if: meant
  - do: >-
      Give every host that the task looks up a `%{variable}`: in the inventory or, if a task sets it, by running without a `--limit`
      that leaves one out. Or take the odd host out of that group.
  - do: >-
      If a task sets it, check too that the host did not fail earlier, and that `--tags` or `when` did not skip the task.
  - do: If only some hosts have it, add `| default(...)`.
causes:
  - when: {value: {variable: '^ansible_lo$'}}
    confidence: medium
    title: Another host's facts were not gathered
    cause: Every Linux host reports `ansible_lo`, so the facts of a host that is looked up were not gathered. It is outside the play or the `--limit`, or failed earlier.
    fix:
      - do: 'Gather facts for all of those hosts first, in a play of their own or with `setup`, `delegate_to` and `delegate_facts: true`.'
  - when: {value: {variable: 'join|token|(?:^|_)(?:results?|output|out|cmd|command|stat|status|ready|facts?|info|register(?:ed)?)(?:_|$)|^_'}}
    unless: {value: {meant: .}}
    confidence: medium
    title: The task that sets a value on another host did not run
    cause: >-
      `%{variable}` is read from another host, where a `set_fact` or `register` should have stored it earlier in this run. Most likely that
      host is not part of the run, or failed or skipped the task; such values do not last from one run to the next.
    fix:
      - do: Run both hosts in one `ansible-playbook` run, without a `--limit` or `--tags` that leaves that task out, and mend any earlier failure there.
      - do: 'Check that the task''s condition holds on the host that is looked up, often the first of its group. To find the task:'
        run: grep -rnw %{variable} .
  - when: {value: {variable: '^ansible_[a-z0-9.-]*$'}}
    unless: {value: {variable: '^ansible_(?:connection|become|password|facts)$'}}
    confidence: medium
    title: A host has no fact for this network interface
    cause: >-
      `%{variable}` looks like the fact of a network interface, and a host that is looked up has none by that name. The role's
      interface variable is empty, a placeholder or wrong for that host, or its facts were not gathered.
    fix:
      - do: 'Set the interface variable, for each host, to a name that this lists:'
        run: ansible all -m ansible.builtin.setup -a filter=ansible_interfaces
      - do: Gather the facts of every host that is looked up, and keep them within any `--limit`.
probes:
  - {ask: skipped-play, with: {variable: '%{variable}'}}
  - ask: missing-key
    with: {key: "%{variable}", in: hostvars}
references:
  - https://github.com/ansible/ansible/blob/v2.14.18/lib/ansible/vars/hostvars.py
examples:
  - reported: https://github.com/BigKAA/00-kube-ansible/issues/1
    log: |
      fatal: [web1]: FAILED! => {"msg": "The task includes an option with an undefined variable. The error was: 'ansible.vars.hostvars.HostVarsVars object' has no attribute 'join_path'"}
  - reported: https://github.com/ceph/ceph-ansible/commit/955ad8a39e8e5363554ade01ee5651f6d107c724
    log: |
      fatal: [web1]: FAILED! => {"msg": "'ansible.vars.hostvars.HostVarsVars object' has no attribute u'ansible_interface'"}
  - source: ansible 2.4.6, lib/ansible/template/vars.py
    log: |
      fatal: [web1]: FAILED! => {"msg": "{{ hostvars['db1'].port }}: 'dict object' has no attribute 'port'"}
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [localhost]: FAILED! => {"msg": "Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': object of type 'HostVarsVars' has no attribute 'ansible_password'"}
  - reported: https://github.com/kostiantyn-nemchenko/ansible-role-patroni/issues/35
    log: |
      TASK [retr0h.etcd : Add etcd systemd service] ***********
      fatal: [patroni1]: FAILED! => {
          "changed": false
      }
      MSG:
      AnsibleUndefinedVariable: 'ansible.vars.hostvars.HostVarsVars object' has no attribute u'ansible_lo'
near_misses:
  - like: dict-missing-key
  - like: undefined-interface-fact
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"msg": "The task includes an option with an undefined variable. The error was: {{ hostvars[groups['primary'][0]].ansible_host }}: 'dict object' has no attribute 'primary'. 'dict object' has no attribute 'primary'. {{ hostvars[groups['primary'][0]].ansible_host }}: 'dict object' has no attribute 'primary'. 'dict object' has no attribute 'primary'"}
proof:
  broken:
    playbook: |
      - hosts: localhost
        gather_facts: false
        vars:
          port: 5432
        tasks:
          - debug:
              msg: "{{ hostvars['localhost'].port }}"
  fixed:
    files:
      host_vars/localhost.yml: |
        port: 5432
proof_runs:
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that
      the implicit localhost does not match 'all'
      [WARNING]: Found variable using reserved name: port

      PLAY [localhost] ***************************************************************

      TASK [debug] *******************************************************************
      fatal: [localhost]: FAILED! => {"msg": "The task includes an option with an undefined variable. The error was: 'ansible.vars.hostvars.HostVarsVars object' has no attribute 'port'. 'ansible.vars.hostvars.HostVarsVars object' has no attribute 'port'\n\nThe error appears to be in '/home/ci/project/site.yml': line 6, column 7, but may\nbe elsewhere in the file depending on the exact syntax problem.\n\nThe offending line appears to be:\n\n  tasks:\n    - debug:\n      ^ here\n"}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
  - recorded: ansible-core 2.20.3
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that the implicit localhost does not match 'all'
      [WARNING]: Found variable using reserved name 'port'.
      Origin: /home/ci/project/site.yml:4:5

      2   gather_facts: false
      3   vars:
      4     port: 5432
            ^ column 5


      PLAY [localhost] ***************************************************************

      TASK [debug] *******************************************************************
      [ERROR]: Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': object of type 'HostVarsVars' has no attribute 'port'

      Task failed: Finalization of task args for 'ansible.builtin.debug' failed.
      Origin: /home/ci/project/site.yml:6:7

      4     port: 5432
      5   tasks:
      6     - debug:
              ^ column 7

      <<< caused by >>>

      Error while resolving value for 'msg': object of type 'HostVarsVars' has no attribute 'port'
      Origin: /home/ci/project/site.yml:7:14

      5   tasks:
      6     - debug:
      7         msg: "{{ hostvars['localhost'].port }}"
                     ^ column 14

      fatal: [localhost]: FAILED! => {"msg": "Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': object of type 'HostVarsVars' has no attribute 'port'"}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
