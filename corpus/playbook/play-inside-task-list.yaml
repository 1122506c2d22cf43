schema: 1
id: play-inside-task-list
title: A whole play stands where tasks are expected
confidence: high
match:
  pattern:
    - 'conflicting action statements: (?:hosts, \w+|[\w.]+, hosts)\b'
    - 'Action ''ansible\.builtin\.import_playbook'' does not support raw params'
values:
  other: {pattern: 'statements: (?:hosts, )?([\w.]+)'}
  beside: {plugin: other}
cause: >-
  A play (`hosts:`) or an `import_playbook` is inside a list of tasks. A role's tasks/main.yml and
  files loaded by `include_tasks` or `import_tasks` hold tasks only.
fix:
  - do: Remove `hosts:` and `tasks:` from that file and leave the bare list of tasks.
  - do: 'Or keep it as a playbook and import it at the top level, beside the plays:'
    yaml: |
      - ansible.builtin.import_playbook: other.yml
causes:
  - when: {value: {beside: .}}
    unless: {value: {other: '^(?:gather_facts|user)$'}} # these are keywords of a play too
    confidence: medium
    title: A task has a hosts key
    cause: A `%{other}` task has `hosts:`, which only a play takes, so Ansible read it as a second module.
    fix:
      - do: To run the task on another machine, write `delegate_to` in place of `hosts`. To run it on other hosts, give it a play of its own.
      - do: If `hosts` is a parameter of `%{other}`, indent it under the module.
references:
  - https://github.com/ansible/ansible/blob/v2.14.18/lib/ansible/parsing/mod_args.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that
      the implicit localhost does not match 'all'
      ERROR! conflicting action statements: hosts, tasks

      The error appears to be in '/home/ci/project/steps.yml': line 1, column 3, but may
      be elsewhere in the file depending on the exact syntax problem.

      The offending line appears to be:


      - hosts: localhost
        ^ here
  - recorded: ansible-core 2.20.3
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that the implicit localhost does not match 'all'
      [ERROR]: conflicting action statements: hosts, tasks
      Origin: /home/ci/project/steps.yml:1:3

      1 - hosts: localhost
          ^ column 3
  - recorded: ansible-core 2.20.3
    log: |
      [ERROR]: Task failed: Action 'ansible.builtin.import_playbook' does not support raw params.
      Origin: /home/ci/project/p/impplay.yml:4:7

      2   gather_facts: false
      3   tasks:
      4     - import_playbook: a.yml
              ^ column 7

      fatal: [localhost]: FAILED! => {"changed": false, "msg": "Task failed: Action 'ansible.builtin.import_playbook' does not support raw params."}
  - recorded: ansible-core 2.14.18
    log: |
      ERROR! conflicting action statements: command, hosts

      The error appears to be in '/home/ci/project/site.yml': line 12, column 7, but may
      be elsewhere in the file depending on the exact syntax problem.

      The offending line appears to be:

            stat: {path: /opt/shop/VERSION}
          - name: Notify from the controller
            ^ here
  - recorded: ansible-core 2.14.18
    log: |
      PLAY [localhost] ***

      TASK [include_tasks] ***********************************************************
      ERROR! conflicting action statements: hosts, gather_facts

      The error appears to be in '/home/ci/project/web.yml': line 1, column 3, but may
      be elsewhere in the file depending on the exact syntax problem.

      The offending line appears to be:


      - hosts: web
        ^ here
near_misses:
  - like: task-has-no-module
  - like: removed-keyword
