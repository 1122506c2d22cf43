schema: 1
id: undefined-loop-item
title: A task uses `item` outside a loop
confidence: medium
match:
  pattern: '''item'' is undefined'
cause: >-
  The task uses `item`, which exists only while a task loops. Most often it has no loop: `loop` or
  `with_items` is missing, or is indented under the module's arguments. If it has one, the loop's own list is undefined or names `item`.
fix:
  - do: "Put `loop` at the same depth as the module's name:"
    yaml: |
      - ansible.builtin.debug:
          msg: "{{ item }}"
        loop: [a, b]
  - do: >-
      If the task or the include around it sets `loop_control.loop_var`, use that name instead. The loop's
      own expression cannot use `item`.
  - do: If the loop is in place, print its list with `debug`; an older Ansible reports an undefined value there as this error in `when`.
causes:
  - when: {value: {source_line: '^(?:loop|with_\w+): .*\bitem\b'}}
    confidence: medium
    title: A loop's own list uses item
    cause: The expression that makes the loop's list uses `item`, which exists only once the loop runs.
    fix:
      - do: For a list inside each entry, loop over `my_list | subelements('KEY')`. For two loops, put the inner one in an included file; if the outer one has a `loop_var`, use that name.
  - when: {jq: '.ansible_loop_var // "item" | . != "item"'}
    title: The loop's variable has another name
    cause: This loop names its variable with `loop_control.loop_var`, so `item` does not exist.
    fix:
      - do: Write that name in place of `item`, also in the task's template and conditions.
  - when: {text: "Unexpected Exception, this is probably a bug: 'item'"}
    confidence: medium
    title: A template that uses `item` was rendered outside a play
    cause: >-
      A template that uses `item` was rendered outside any task. Most likely `ansible-galaxy init` met it in a role skeleton, where it renders
      every `.j2` file.
    fix:
      - do: Wrap that file's text in `{% raw %}...{% endraw %}`, or leave it out of the skeleton with `role_skeleton_ignore`.
probes:
  - ask: undefined-variable
    with: {name: item}
references:
  - https://github.com/ansible/ansible/blob/v2.14.18/lib/ansible/executor/task_executor.py
examples:
  - reported: https://github.com/robertdebock/ansible-role-skeleton/issues/1
    log: |
      ERROR! Unexpected Exception, this is probably a bug: 'item' is undefined
      to see the full traceback, use -vvv
  - recorded: ansible-core 2.20.3
    log: |
      [ERROR]: Task failed: 'item' is undefined
      Origin: /home/ci/project/site.yml:53:13

      51
      52     - debug:
      53       loop: "{{ item.ports }}"
                     ^ column 13

      fatal: [web1]: FAILED! => {"msg": "Task failed: 'item' is undefined"}
  - recorded: ansible-core 2.20.3
    log: |
      failed: [web1] (item=a) => {"ansible_loop_var": "entry", "changed": false, "entry": "a", "msg": "Task failed: Finalization of task args for 'ansible.builtin.file' failed: Error while resolving value for 'path': 'item' is undefined"}
near_misses:
  - like: undefined-variable
proof:
  broken:
    playbook: |
      - hosts: localhost
        gather_facts: false
        tasks:
          - debug:
              msg: "{{ item }}"
  fixed:
    playbook: |
      - hosts: localhost
        gather_facts: false
        tasks:
          - debug:
              msg: "{{ item }}"
            loop: [a, b]
proof_runs:
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that
      the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [debug] *******************************************************************
      fatal: [localhost]: FAILED! => {"msg": "The task includes an option with an undefined variable. The error was: 'item' is undefined. 'item' is undefined\n\nThe error appears to be in '/home/ci/project/site.yml': line 4, column 7, but may\nbe elsewhere in the file depending on the exact syntax problem.\n\nThe offending line appears to be:\n\n  tasks:\n    - debug:\n      ^ here\n"}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
  - recorded: ansible-core 2.20.3
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [debug] *******************************************************************
      [ERROR]: Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': 'item' is undefined

      Task failed: Finalization of task args for 'ansible.builtin.debug' failed.
      Origin: /home/ci/project/site.yml:4:7

      2   gather_facts: false
      3   tasks:
      4     - debug:
              ^ column 7

      <<< caused by >>>

      Error while resolving value for 'msg': 'item' is undefined
      Origin: /home/ci/project/site.yml:5:14

      3   tasks:
      4     - debug:
      5         msg: "{{ item }}"
                     ^ column 14

      fatal: [localhost]: FAILED! => {"msg": "Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': 'item' is undefined"}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
