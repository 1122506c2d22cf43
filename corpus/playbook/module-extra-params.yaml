schema: 1
id: module-extra-params
title: A module was given loose text instead of named parameters
confidence: medium
match:
  pattern:
    - 'this task ''(?P<module>[\w.]+)'' has extra params'
    - 'Action ''(?P<module>[\w.]+)'' does not support raw params'
unless:
  # That is a playbook imported among tasks.
  - pattern: 'import_playbook'' (?:has extra|does not support)'
probes:
  - ask: task-structure
  - {ask: misspelt-module, with: {name: '%{module}'}}
values:
  known: {plugin: module}
cause: >-
  %{module} takes only named parameters, and part of its arguments is loose text. In `key=value`
  style that is a value with unquoted spaces or spaces around `=`; in YAML style, a missing space
  after a colon.
fix:
  - do: 'Write the parameters as YAML, one on each line:'
    yaml: |
      - ansible.builtin.debug:
          msg: hello world
causes:
  - when: {value: {module: '^(?:state|path|src|dest|mode|owner|msg|cmd|url|enabled|content|line|regexp|update_cache)$'}}
    title: A parameter was taken for a module
    confidence: medium
    cause: >-
      `%{module}` is a parameter, and it was taken for the task's module. A stray dash made it a task of its
      own, or the module's line is missing.
    fix:
      - do: Indent `%{module}` under its module, with no dash before it.
  - when: {value: {module: '^(?P<prefix>[\w.]+)\.(?P<short>command|shell|raw|script|meta|set_fact|include_vars|(?:include|import)_(?:tasks|role))$'}}
    confidence: medium
    title: A built-in module's full name is not recognised
    cause: >-
      `%{short}` does take such an argument, but Ansible does not recognise it as `%{module}`. Its full name is
      `ansible.builtin.%{short}`, and early 2.9 releases do not know even that.
    fix:
      - do: Write `ansible.builtin.%{short}`, and upgrade Ansible if it is 2.9 or older.
  - when: {value: {module: '(?:^|\.)(?:ping|setup|reboot|gather_facts|service_facts|package_facts)$'}}
    confidence: medium
    cause: >-
      %{module} needs no arguments and takes no loose text, yet it was given some. On the command line that is the value
      of `-a`.
    fix:
      - do: Remove that text, or write it as `name=value`. To run a command, use `-m command -a "COMMAND"`.
  - when: {value: {module: '^\w+$', known: '^$', known_meant: '.'}}
    confidence: medium
    cause: >-
      Ansible has no module `%{module}`, which looks like a misspelling of `%{known_meant}`. It checks the arguments
      before the name.
    fix:
      - do: Write `%{known_meant}`.
references:
  - https://github.com/ansible/ansible/blob/v2.14.18/lib/ansible/parsing/mod_args.py
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/playbook/task.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      ERROR! this task 'state' has extra params, which is only allowed in the following modules: ansible.builtin.add_host, import_tasks, raw, ansible.legacy.include_vars, ansible.builtin.include_tasks, ansible.builtin.include_role, set_fact, ansible.legacy.shell, import_role, meta, ansible.builtin.shell, ansible.builtin.meta, ansible.builtin.script, shell, ansible.builtin.raw, include_tasks, ansible.windows.win_shell, ansible.builtin.import_role, ansible.legacy.script, ansible.legacy.win_shell, ansible.builtin.group_by, include, ansible.legacy.group_by, group_by, ansible.builtin.set_fact, ansible.legacy.include_tasks, ansible.builtin.import_tasks, ansible.builtin.win_shell, ansible.legacy.command, ansible.legacy.win_command, include_role, command, ansible.legacy.import_tasks, script, ansible.legacy.include, ansible.legacy.add_host, ansible.builtin.command, ansible.legacy.set_fact, win_shell, ansible.legacy.raw, ansible.builtin.include, ansible.builtin.include_vars, include_vars, win_command, ansible.legacy.import_role, ansible.windows.win_command, ansible.legacy.meta, ansible.builtin.win_command, ansible.legacy.include_role, add_host

      The error appears to be in '/tmp/site/site.yml': line 6, column 7, but may
      be elsewhere in the file depending on the exact syntax problem.

      The offending line appears to be:

              path: /tmp/site/a
          - state: directory
            ^ here
  - reported: https://github.com/hifis-net/ansible-collection-toolkit/issues/102
    log: |
      ERROR! this task 'ansible.buildin.import_tasks' has extra params, which is only allowed in the following modules: include_tasks, raw, command, import_tasks, add_host, include, group_by, meta, include_role, win_shell, win_command, script, shell, import_role, set_fact, include_vars
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      ERROR! this task 'ping' has extra params, which is only allowed in the following modules: ansible.legacy.script, shell, ansible.legacy.import_role, set_fact
  - recorded: ansible-core 2.14.18
    log: |
      ERROR! this task 'dbug' has extra params, which is only allowed in the following modules: add_host, ansible.builtin.win_shell, ansible.builtin.import_tasks, include_tasks, ansible.windows.win_command, ansible.legacy.import_role, raw, ansible.builtin.set_fact, include_vars, command, ansible.builtin.add_host, ansible.legacy.shell, ansible.legacy.win_command, ansible.builtin.raw, ansible.legacy.script, ansible.builtin.group_by, ansible.builtin.meta, ansible.builtin.win_command, win_shell, ansible.legacy.add_host, ansible.legacy.command, ansible.builtin.script, ansible.legacy.group_by, ansible.builtin.include, ansible.builtin.include_tasks, ansible.legacy.meta, ansible.builtin.include_vars, include, ansible.builtin.include_role, set_fact, ansible.builtin.import_role, shell, ansible.legacy.raw, ansible.builtin.command, ansible.legacy.win_shell, ansible.legacy.import_tasks, import_tasks, include_role, script, ansible.builtin.shell, meta, group_by, ansible.windows.win_shell, import_role, ansible.legacy.include_tasks, ansible.legacy.include_vars, ansible.legacy.set_fact, win_command, ansible.legacy.include_role, ansible.legacy.include
near_misses:
  - like: play-inside-task-list
proof:
  broken:
    playbook: |
      - hosts: localhost
        gather_facts: false
        tasks:
          - debug: msg=hello world
  fixed:
    playbook: |
      - hosts: localhost
        gather_facts: false
        tasks:
          - debug:
              msg: hello world
proof_runs:
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that
      the implicit localhost does not match 'all'
      ERROR! this task 'debug' has extra params, which is only allowed in the following modules: ansible.legacy.add_host, ansible.legacy.command, ansible.legacy.group_by, ansible.legacy.import_role, ansible.builtin.meta, script, ansible.builtin.add_host, ansible.legacy.include_role, ansible.legacy.win_command, command, ansible.legacy.include_vars, ansible.legacy.script, ansible.builtin.win_command, ansible.builtin.group_by, include_vars, ansible.builtin.set_fact, meta, ansible.builtin.script, ansible.legacy.raw, ansible.builtin.win_shell, ansible.builtin.command, include_tasks, ansible.windows.win_shell, ansible.builtin.include_vars, shell, ansible.legacy.set_fact, raw, ansible.legacy.include, ansible.builtin.include_tasks, ansible.legacy.include_tasks, import_tasks, ansible.builtin.shell, include_role, import_role, group_by, win_command, ansible.builtin.include, set_fact, win_shell, ansible.legacy.import_tasks, ansible.builtin.import_role, ansible.builtin.include_role, ansible.legacy.meta, ansible.legacy.shell, include, ansible.builtin.raw, ansible.builtin.import_tasks, add_host, ansible.windows.win_command, ansible.legacy.win_shell

      The error appears to be in '/home/ci/project/site.yml': line 4, column 7, but may
      be elsewhere in the file depending on the exact syntax problem.

      The offending line appears to be:

        tasks:
          - debug: msg=hello world
            ^ here
  - recorded: ansible-core 2.20.3
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [debug] *******************************************************************
      [ERROR]: Task failed: Action 'ansible.builtin.debug' does not support raw params.
      Origin: /home/ci/project/site.yml:4:7

      2   gather_facts: false
      3   tasks:
      4     - debug: msg=hello world
              ^ column 7

      fatal: [localhost]: FAILED! => {"msg": "Task failed: Action 'ansible.builtin.debug' does not support raw params."}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
