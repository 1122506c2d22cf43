schema: 1
id: play-keyword-in-task-list
title: A play's keyword was taken for a module name
confidence: high
match:
  pattern:
    - 'couldn.t resolve module/action ''(?P<keyword>hosts|tasks|roles|role|handlers|pre_tasks|post_tasks|vars_files|gather_facts|import_playbook)'''
    - 'this task ''(?:ansible\.builtin\.)?(?P<keyword>hosts|gather_facts|import_playbook)'' has extra params, which is only allowed in the following modules'
    - 'no (?:module/)?action detected in task[\s\S]{0,600}?\n- (?P<keyword>hosts):.*\n\^ here'
examples:
  - reported: https://github.com/sher/ansible-vultr/issues/11
    log: |
      ERROR! no action detected in task. This often indicates a misspelled module name, or incorrect module path.

      The error appears to have been in '/home/user/deploy/roles/deploy/tasks/main.yml': line 2, column 3, but may
      be elsewhere in the file depending on the exact syntax problem.

      The offending line appears to be:

      ---
      - hosts: localhost
        ^ here
  - recorded: ansible-core 2.14.18
    log: |
      ERROR! this task 'ansible.builtin.import_playbook' has extra params, which is only allowed in the following modules: ansible.legacy.include_role, ansible.legacy.import_tasks, ansible.legacy.group_by, ansible.builtin.import_role
cause: >-
  `%{keyword}` belongs to a play, but it stands in a list of tasks, so Ansible looked for a module of that
  name. Most often a playbook was included as a task file. No collection is missing.
fix:
  - do: >-
      In a role's tasks/main.yml or an included file, keep only the list of tasks, with no `hosts:`
      or `tasks:` above it.
  - do: >-
      Bring in a whole playbook with `import_playbook` at the top level, and a role with
      `include_role`.
  - do: In a playbook, indent `%{keyword}` to the level of the play's other keywords.
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/parsing/mod_args.py
near_misses:
  - like: module-name-not-resolved
proof:
  files:
    setup.yml: |
      - hosts: localhost
      - ansible.builtin.debug: {msg: ready}
  broken:
    playbook: |
      - hosts: localhost
        gather_facts: false
        tasks:
          - ansible.builtin.import_tasks: setup.yml
  fixed:
    files:
      setup.yml: |
        - ansible.builtin.debug: {msg: ready}
proof_runs:
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that
      the implicit localhost does not match 'all'
      ERROR! this task 'hosts' has extra params, which is only allowed in the following modules: shell, ansible.windows.win_command, ansible.legacy.import_role, ansible.builtin.group_by, set_fact, include_vars, ansible.legacy.win_shell, command, ansible.legacy.include_tasks, meta, ansible.legacy.group_by, ansible.legacy.include, ansible.builtin.shell, ansible.builtin.include_role, include_role, ansible.legacy.include_vars, ansible.builtin.include, win_command, ansible.builtin.import_role, ansible.legacy.include_role, script, ansible.builtin.add_host, ansible.builtin.set_fact, ansible.builtin.meta, ansible.legacy.meta, ansible.legacy.win_command, ansible.builtin.win_shell, add_host, ansible.builtin.include_tasks, ansible.legacy.shell, ansible.legacy.command, ansible.builtin.script, ansible.builtin.win_command, win_shell, ansible.legacy.raw, group_by, ansible.legacy.import_tasks, ansible.windows.win_shell, ansible.legacy.set_fact, import_role, ansible.builtin.include_vars, include_tasks, ansible.builtin.command, include, ansible.legacy.add_host, import_tasks, raw, ansible.legacy.script, ansible.builtin.raw, ansible.builtin.import_tasks

      The error appears to be in '/home/ci/project/setup.yml': line 1, column 3, but may
      be elsewhere in the file depending on the exact syntax problem.

      The offending line appears to be:


      - hosts: localhost
        ^ here
  - recorded: ansible-core 2.20.3
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that the implicit localhost does not match 'all'
      [ERROR]: couldn't resolve module/action 'hosts'. This often indicates a misspelling, missing collection, or incorrect module path.
      Origin: /home/ci/project/setup.yml:1:3

      1 - hosts: localhost
          ^ column 3
