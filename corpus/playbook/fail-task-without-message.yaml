schema: 1
id: fail-task-without-message
title: A fail task with no message stopped the run
confidence: medium
modules: [fail]
match:
  pattern: 'Failed as requested from task'
cause: >-
  The playbook stopped itself with a `fail` task that gives no reason%{?task: beyond its name, "%{task}"}.
  Its `when` condition was true for this host.
fix:
  - do: An earlier task failed on this host and the play went on. If this check is about it, mend that error.
    when: {ignored: .}
  - do: 'Read the task''s `when`, and set the variable or mend the result that it tests:'
    run: grep -rnF -A8 %{task|TASK_NAME} .
  - do: >-
      If it ends a `rescue` section, or follows a failure that was ignored, that earlier error is the one to
      mend.
    unless: {ignored: .}
probes:
  - ask: required-variable
  - ask: checked-value
references:
  - https://github.com/ansible/ansible/blob/v2.14.18/lib/ansible/plugins/action/fail.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "Failed as requested from task"}
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "Failed as requested from task"}
near_misses:
  - recorded: ansible-core 2.14.18
    log: |
      TASK [fail] ***
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "The requested release does not exist"}
proof:
  broken:
    playbook: |
      - hosts: localhost
        gather_facts: false
        tasks:
          - ansible.builtin.fail:
            when: release is not defined
  fixed:
    command: ansible-playbook site.yml -e release=1.0
proof_runs:
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that
      the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [ansible.builtin.fail] ****************************************************
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "Failed as requested from task"}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
  - recorded: ansible-core 2.20.3
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [ansible.builtin.fail] ****************************************************
      [ERROR]: Task failed: Action failed: Failed as requested from task
      Origin: /home/ci/project/site.yml:4:7

      2   gather_facts: false
      3   tasks:
      4     - ansible.builtin.fail:
              ^ column 7

      fatal: [localhost]: FAILED! => {"changed": false, "msg": "Failed as requested from task"}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
