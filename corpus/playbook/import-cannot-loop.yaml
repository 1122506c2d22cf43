schema: 1
id: import-cannot-loop
title: A static import is given a loop
confidence: high
match:
  pattern: 'You cannot use loops on ''import_(?P<what>tasks|role)'' statements'
cause: '`import_%{what}` is expanded once, when the playbook is read, so it cannot loop.'
fix:
  - do: >-
      Change it to `include_%{what}`. Tags and `become` then reach the included tasks only through
      `apply`.
probes:
  - ask: looped-import
references:
  - https://github.com/ansible/ansible/blob/v2.14.18/lib/ansible/playbook/helpers.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      ERROR! You cannot use loops on 'import_tasks' statements. You should use 'include_tasks' instead.

      The error appears to be in '/home/ci/project/p/imploop.yml': line 4, column 7, but may
      be elsewhere in the file depending on the exact syntax problem.

      The offending line appears to be:

        tasks:
          - import_tasks: a.yml
            ^ here
  - recorded: ansible-core 2.20.3
    log: |
      [ERROR]: You cannot use loops on 'import_tasks' statements. You should use 'include_tasks' instead.
      Origin: /home/ci/project/p/imploop.yml:4:7

      2   gather_facts: false
      3   tasks:
      4     - import_tasks: a.yml
              ^ column 7
near_misses:
  - like: block-cannot-loop
proof:
  files:
    steps.yml: |
      - ansible.builtin.debug:
          msg: "{{ item }}"
  broken:
    playbook: |
      - hosts: localhost
        gather_facts: false
        tasks:
          - ansible.builtin.import_tasks: steps.yml
            loop: [a, b]
  fixed:
    playbook: |
      - hosts: localhost
        gather_facts: false
        tasks:
          - ansible.builtin.include_tasks: steps.yml
            loop: [a, b]
proof_runs:
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that
      the implicit localhost does not match 'all'
      ERROR! You cannot use loops on 'import_tasks' statements. You should use 'include_tasks' instead.

      The error appears to be in '/home/ci/project/site.yml': line 4, column 7, but may
      be elsewhere in the file depending on the exact syntax problem.

      The offending line appears to be:

        tasks:
          - ansible.builtin.import_tasks: steps.yml
            ^ here
  - recorded: ansible-core 2.20.3
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that the implicit localhost does not match 'all'
      [ERROR]: You cannot use loops on 'import_tasks' statements. You should use 'include_tasks' instead.
      Origin: /home/ci/project/site.yml:4:7

      2   gather_facts: false
      3   tasks:
      4     - ansible.builtin.import_tasks: steps.yml
              ^ column 7
