schema: 1
id: undefined-connection-variable
title: A connection variable is read but the inventory does not set it
confidence: high
match:
  pattern:
    - '''(?P<name>ansible_(?:ssh_)?(?:user|host|port|pass|password|private_key_file|extra_args|common_args)|ansible_(?:become|sudo)_(?:user|pass|password)|ansible_python_interpreter)'' is undefined'
    - '(?:HostVarsVars(?: object)?|dict object)'' has no attribute u?''(?P<name>ansible_(?:ssh_)?(?:user|host|port))'''
cause: >-
  `%{name}` is a connection setting, not a fact. It is reliably a variable only when the inventory
  sets it under exactly that name; a value from ~/.ssh/config or an older spelling
  (`ansible_ssh_host` for `ansible_host`) may not define it.
fix:
  - do: 'Set it for the host in the inventory or group_vars (a password belongs in a vault):'
    yaml: |
      %{name}: VALUE
  - do: >-
      Or give it a fallback where it is used, such as `ansible_user |
      default(ansible_facts['user_id'])` or `ansible_host | default(inventory_hostname)`.
  - do: >-
      If a third-party playbook expects it, check that you run the Ansible version that it asks for.
causes:
  - when: [{value: {name: '_user$'}, connection: local}, {value: {name: '_user$'}, run_by: molecule}]
    unless: {value: {name: 'become|sudo'}}
    confidence: medium
    cause: >-
      `%{name}` exists only when the inventory or `-u` names a login user. A local or container connection needs none, so nothing
      sets it here, and %{role|the playbook} reads it without a default.
    fix:
      - do: 'Set it for the host in the inventory or group_vars:'
        yaml: |
          %{name}: VALUE
      - do: Or write `%{name} | default(ansible_facts['user_id'])` where it is used; for a third-party role, upgrade it.
references:
  - https://github.com/ansible/ansible/blob/v2.14.18/lib/ansible/vars/manager.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that
      the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [debug] *******************************************************************
      fatal: [localhost]: FAILED! => {"msg": "The task includes an option with an undefined variable. The error was: 'ansible.vars.hostvars.HostVarsVars object' has no attribute 'ansible_user'. 'ansible.vars.hostvars.HostVarsVars object' has no attribute 'ansible_user'\n\nThe error appears to be in '/home/ci/project/site.yml': line 4, column 7, but may\nbe elsewhere in the file depending on the exact syntax problem.\n\nThe offending line appears to be:\n\n  tasks:\n    - debug:\n      ^ here\n"}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
  - recorded: ansible-core 2.20.3
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [debug] *******************************************************************
      [ERROR]: Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': object of type 'HostVarsVars' has no attribute 'ansible_user'

      Task failed: Finalization of task args for 'ansible.builtin.debug' failed.
      Origin: /home/ci/project/site.yml:4:7

      2   gather_facts: false
      3   tasks:
      4     - debug:
              ^ column 7

      <<< caused by >>>

      Error while resolving value for 'msg': object of type 'HostVarsVars' has no attribute 'ansible_user'
      Origin: /home/ci/project/site.yml:5:14

      3   tasks:
      4     - debug:
      5         msg: "{{ hostvars['localhost'].ansible_user }}"
                     ^ column 14

      fatal: [localhost]: FAILED! => {"msg": "Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': object of type 'HostVarsVars' has no attribute 'ansible_user'"}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"msg": "The task includes an option with an undefined variable. The error was: 'ansible_ssh_private_key_file' is undefined"}
  - reported: https://github.com/ansible/molecule/issues/2862
    log: |
      fatal: [instance]: FAILED! => {"msg": "The conditional check 'jenkins_user != ansible_user' failed. The error was: error while evaluating conditional (jenkins_user != ansible_user): 'ansible_user' is undefined"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"msg": "The task includes an option with an undefined variable. The error was: 'ansible_become_user' is undefined. 'ansible_become_user' is undefined"}
near_misses:
  - like: undefined-variable
proof:
  files:
    hosts: |
      web1
  broken:
    playbook: |
      - hosts: web1
        gather_facts: false
        tasks:
          - ansible.builtin.debug:
              msg: "{{ ansible_user }}"
    command: ansible-playbook -i hosts site.yml
  fixed:
    files:
      host_vars/web1.yml: |
        ansible_user: deploy
proof_runs:
  - recorded: ansible-core 2.14.18
    log: |
      PLAY [web1] ********************************************************************

      TASK [ansible.builtin.debug] ***************************************************
      fatal: [web1]: FAILED! => {"msg": "The task includes an option with an undefined variable. The error was: 'ansible_user' is undefined. 'ansible_user' is undefined\n\nThe error appears to be in '/home/ci/project/site.yml': line 4, column 7, but may\nbe elsewhere in the file depending on the exact syntax problem.\n\nThe offending line appears to be:\n\n  tasks:\n    - ansible.builtin.debug:\n      ^ here\n"}

      PLAY RECAP *********************************************************************
      web1                       : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
  - recorded: ansible-core 2.20.3
    log: |
      PLAY [web1] ********************************************************************

      TASK [ansible.builtin.debug] ***************************************************
      [ERROR]: Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': 'ansible_user' is undefined

      Task failed: Finalization of task args for 'ansible.builtin.debug' failed.
      Origin: /home/ci/project/site.yml:4:7

      2   gather_facts: false
      3   tasks:
      4     - ansible.builtin.debug:
              ^ column 7

      <<< caused by >>>

      Error while resolving value for 'msg': 'ansible_user' is undefined
      Origin: /home/ci/project/site.yml:5:14

      3   tasks:
      4     - ansible.builtin.debug:
      5         msg: "{{ ansible_user }}"
                     ^ column 14

      fatal: [web1]: FAILED! => {"msg": "Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': 'ansible_user' is undefined"}

      PLAY RECAP *********************************************************************
      web1                       : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
