schema: 1
id: module-arguments-are-list
title: A module's parameters are written as a list
confidence: medium
match:
  pattern:
    - 'invalid or malformed argument: ''\['
    - 'unexpected parameter type in action: <(?:class|type) ''(?:[\w.]*\.)?(?P<type>\w+)''>'
    - 'Task args must resolve to a ''dict'' not ''(?P<type>\w+)'''
values:
  template: {pattern: 'Task args must (resolve)'}
causes:
  - when: {pattern: '(?P<file>[^\s'']*/tasks/[^\s'']+)'': line [123], column 3'}
    unless: {pattern: '^- (?:[\w.]*\.\w+|apt|yum|copy|file|debug|set_fact|include\w*|import\w*):.*\n\^ here'}
    confidence: medium
    cause: >-
      A key in the first entry of `%{file}` holds a list. Most likely the file is written as a play, with `tasks:`,
      where a role's file must be the bare list of tasks; otherwise there are dashes before a module's parameters.
    fix:
      - do: Remove any `hosts:` and `tasks:` from the file, and start each task at the left margin.
      - do: Remove the dashes before a module's parameters.
  - when: {value: {type: '^bool$'}}
    confidence: medium
    cause: >-
      The task gives its module a bare `true`, `false`, `yes` or `no`, which YAML reads as a boolean, in place of
      arguments.
    fix:
      - do: 'Quote it if it is a command, as in `command: "true"`. If the key is meant as a keyword, correct its spelling.'
probes:
  - ask: task-structure
cause: >-
  %{?template:The module's arguments come from a template, which must give a mapping and gave a
  value of type %{type|list}.}%{!template:A module's arguments must be a mapping or a string, and
  here they are of type %{type|list}. Usually there are dashes before the parameters, or a keyword
  such as `roles` or `tasks` sits inside a task list.}
fix:
  - do: 'Name each parameter and put the template in its value, as in `msg: "{{ text }}"`.'
    if: template
  - do: 'Remove the dashes, and use `loop` to repeat a module:'
    yaml: |
      - ansible.builtin.debug:
          msg: hello
  - do: 'Quote a command that YAML reads as another type, such as `command: "true"`.'
references:
  - https://github.com/ansible/ansible/blob/v2.14.18/lib/ansible/parsing/mod_args.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that
      the implicit localhost does not match 'all'
      ERROR! unexpected parameter type in action: <class 'ansible.parsing.yaml.objects.AnsibleSequence'>

      The error appears to be in '/home/ci/project/site.yml': line 4, column 7, but may
      be elsewhere in the file depending on the exact syntax problem.

      The offending line appears to be:

        tasks:
          - debug:
            ^ here
  - recorded: ansible-core 2.20.3
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that the implicit localhost does not match 'all'
      [ERROR]: unexpected parameter type in action: <class 'ansible.module_utils._internal._datatag._AnsibleTaggedList'>
      Origin: /home/ci/project/site.yml:4:7

      2   gather_facts: false
      3   tasks:
      4     - debug:
              ^ column 7
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "Task failed: Finalization of task args for 'ansible.builtin.ping' failed: Task args must resolve to a 'dict' not 'list'."}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"msg": "invalid or malformed argument: '[1]'"}
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [localhost]: FAILED! => {"msg": "Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Task args must resolve to a 'dict' not 'str'."}
  - recorded: ansible-core 2.14.18
    log: |
      ERROR! unexpected parameter type in action: <class 'ansible.parsing.yaml.objects.AnsibleSequence'>

      The error appears to be in '/home/ci/project/roles/web/tasks/main.yml': line 1, column 3, but may
      be elsewhere in the file depending on the exact syntax problem.

      The offending line appears to be:


      - name: x
        ^ here
  - recorded: ansible-core 2.14.18
    log: |
      ERROR! unexpected parameter type in action: <class 'bool'>
near_misses:
  - like: tasks-not-a-list
