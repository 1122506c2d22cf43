schema: 1
id: validate-needs-placeholder
title: The validate command has no %s
confidence: high
modules: [template, copy, lineinfile]
match:
  pattern: 'validate must contain %s(?:: (?P<check>.+))?'
cause: >-
  `validate`%{?check: is `%{check}`, but it} must contain `%s`, which Ansible replaces with the
  temporary file to check.
fix:
  - do: 'Pass the file to the checker, for example:'
    yaml: |
      validate: nginx -t -c %s
  - do: If the checker takes no file, run it in a separate `command` task.
probes:
  - ask: placeholder
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/modules/copy.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "checksum": "11f6ad8ec52a2984abaafd7c3b516503785c2072", "msg": "validate must contain %s: nginx -t"}
near_misses:
  - like: validation-failed
proof:
  broken:
    playbook: |
      - hosts: localhost
        gather_facts: false
        tasks:
          - ansible.builtin.copy:
              content: echo ready
              dest: /srv/start.sh
              validate: sh -n
  fixed:
    playbook: |
      - hosts: localhost
        gather_facts: false
        tasks:
          - ansible.builtin.copy:
              content: echo ready
              dest: /srv/start.sh
              validate: sh -n %s
proof_runs:
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that
      the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [ansible.builtin.copy] ****************************************************
      fatal: [localhost]: FAILED! => {"changed": false, "checksum": "54e306881334208f34913a5a9666853ac34d3a9b", "msg": "validate must contain %s: sh -n"}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
  - recorded: ansible-core 2.20.3
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [ansible.builtin.copy] ****************************************************
      [ERROR]: Task failed: Module failed: validate must contain %s: sh -n
      Origin: /home/ci/project/site.yml:4:7

      2   gather_facts: false
      3   tasks:
      4     - ansible.builtin.copy:
              ^ column 7

      fatal: [localhost]: FAILED! => {"changed": false, "checksum": "54e306881334208f34913a5a9666853ac34d3a9b", "msg": "validate must contain %s: sh -n"}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
