schema: 1
id: variable-refers-to-itself
title: A variable is defined in terms of itself
confidence: high
match:
  pattern:
    - 'recursive loop detected in template'
    - 'while templating .*maximum recursion depth exceeded'
    - '(?:exception occurred while templating (?s:.*?)){12}'
values:
  # Only where the innermost template uses one variable: of several, any may be the one.
  name: {pattern: 'loop detected in template string: \{\{ ?(\w+) ?(?:\| ?(?:default|d)\((?:\d+|true|false|''[^'']*''|\[\]|\{\})\) ?)?\}\}(?:\. |$)'}
cause: >-
  %{?name:`%{name}`}%{!name:A variable} refers to itself, directly or through another variable, so
  expanding it never ends. Variables are evaluated when used: `port: "{{ port | default(80) }}"` in
  `vars` or role parameters cannot see an outer `port`.
fix:
  - do: >-
      Give the inner and outer variables different names, or delete a line that only passes a
      variable on under its own name.
  - do: >-
      Put default values in the role's defaults/main.yml. To change a variable from its old value,
      use `set_fact`.
causes:
  - when: {pattern: 'while templating ''\{u?''[^\n]{0,400}?\{\{ ?(?P<parent>\w+)\.\w+'}
    confidence: medium
    title: A dictionary's value refers to another key of the same dictionary
    cause: >-
      A value inside a dictionary reads another key of the same one, most likely `%{parent}`. Ansible expands a dictionary whole, so that never ends.
    fix:
      - do: Move the shared value into a variable of its own, and use that in both keys.
  # A variable's loop is located at its definition, with a line and column.
  - when: {pattern: 'Recursive loop detected[^\n]*\nOrigin: (?P<template>/[^\n:]+)$'}
    title: A template includes or extends itself
    confidence: medium
    cause: The loop is in the template %{template} and not in a variable. Most likely it includes or extends a file of its own name, or a macro calls itself without end.
    fix:
      - do: Give the base template another name, since a relative name finds the template itself first. For a macro, add the case that ends it.
probes:
  - ask: variable-cycle
references:
  - https://github.com/ansible/ansible/blob/v2.14.18/lib/ansible/template/__init__.py
examples:
  - source: ansible-core 2.14.18, template/__init__.py
    log: |
      fatal: [web1]: FAILED! => {"msg": "recursive loop detected in template string: {{ port }}"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"msg": "An unhandled exception occurred while templating '{'dir': '/srv', 'log': '{{ app.dir }}/log'}'. Error was a <class 'ansible.errors.AnsibleError'>, original message: An unhandled exception occurred while templating '{'dir': '/srv', 'log': '{{ app.dir }}/log'}'. Error was a <class 'ansible.errors.AnsibleError'>, original message: An unhandled exception occurred while templating '{'dir': '/srv', 'log': '{{ app.dir }}/log'}'. Error was a <class 'ansible.errors.AnsibleError'>, original message: An unhandled exception occurred while templating '{'dir': '/srv', 'log': '{{ app.dir }}/log'}'. Error was a <class 'ansible.errors.AnsibleError'>, original message: An unhandled exception occurred while templating '{'dir': '/srv', 'log': '{{ app.dir }}/log'}'. Error was a <class 'ansible.errors.AnsibleError'>, original message: An unhandled exception occurred while templating '{'dir': '/srv', 'log': '{{ app.dir }}/log'}'. Error was a <class 'ansible.errors.AnsibleError'>, original message: An unhandled exception occurred while templating '{'dir': '/srv', 'log': '{{ app.dir }}/log'}'. Error was a <class 'ansible.errors.AnsibleError'>, original message: An unhandled exception occurred while templating '{'dir': '/srv', 'log': '{{ app.dir }}/log'}'. Error was a <class 'ansible.errors.AnsibleError'>, original message: An unhandled exception occurred while templating '{'dir': '/srv', 'log': '{{ app.dir }}/log'}'. Error was a <class 'ansible.errors.AnsibleError'>, original message: An unhandled exception occurred while templating '{'dir': '/srv', 'log': '{{ app.dir }}/log'}'. Error was a <class 'ansible.errors.AnsibleError'>, original message: An unhandled exception occurred while templating '{'dir': '/srv', 'log': '{{ app.dir }}/log'}'. Error was a <class 'ansible.errors.AnsibleError'>, original message: An unhandled exception occurred while templating '{'dir': '/srv', 'log': '{{ app.dir }}/log'}'. Error was a <class 'ansible.errors.AnsibleError'>, original message: An unhandled exception occurred while templating '{'dir': '/srv', 'log': '{{ app.dir }}/log'}'. Error was a <class 'ansible.errors.AnsibleError'>, original message: An unhandled exception occurred while templating '{'dir': '/srv', 'log': '{{ app.dir }}/log'}'. Error was a <class 'ansible.errors.AnsibleError'>, original message: An unhandled exception occurred while templating '{'dir': '/srv', 'log': '{{ app.dir }}/log'}'. Error was a <class 'ansible.errors.AnsibleError'>, original message: An unhandled exception occurred while templating '{'dir': '/srv', 'log': '{{ app.dir }}/log'}'. Error was a <class 'ansible.errors.AnsibleError'>, original message: An unhandled exception occurred while templating '{'dir': '/srv', 'log': '{{ app.dir }}/log'}'. Error was a <class 'ansible.errors.AnsibleError'>, original message: An unhandled exception occurred while templating '{'dir': '/srv', 'log': '{{ app.dir }}/log'}'. Error was a <class 'ansible.errors.AnsibleError'>, original message: An unhandled exception occurred while templating '{'dir': '/srv', 'log': '{{ app.dir }}/log'}'. Error was a <class 'ansible.errors.AnsibleError'>, original message: An unhandled exception occurred while templating '{'dir': '/srv', 'log': '{{ app.dir }}/log'}'. Error was a <class 'ansible.errors.AnsibleError'>, original message: An unhandled exception occurred while templating '{'dir': '/srv', 'log': '{{ app.dir }}/log'}'. Error was a <class 'ansible.errors.AnsibleError'>, original message: An unhandled exception occurred while templating '{'dir': '/srv', 'log': '{{ app.dir }}/log'}'. Error was a <class 'ansible.errors.AnsibleError'>, original message: An unhandled exception occurred while templating '{'dir': '/srv', 'log': '{{ app.dir }}/log'}'. Error was a <class 'ansible.errors.AnsibleError'>, original message: An unhandled exception occurred while templating '{'dir': '/srv', 'log': '{{ app.dir }}/log'}'. Error was a <class 'ansible.errors.AnsibleError'>, original message: An unhandled exception occurred while templating '{'dir': '/srv', 'log': '{{ app.dir }}/log'}'. Error was a <class 'ansible.errors.AnsibleError'>, original message: An unhandled exception occurred while templating '{'dir': '/srv', 'log': '{{ app.dir }}/log'}'. Error was a <class 'ansible.errors.AnsibleError'>, original message: An unhandled exception occurred while templating '{'dir': '/srv', 'log': '{{ app.dir }}/log'}'. Error was a <class 'ansible.errors.AnsibleError'>, original message: An unhandled exception occurred while templating '{'dir': '/srv', 'log': '{{ app.dir }}/log'}'. Error was a <class 'ansible.errors.AnsibleError'>, original message: An unhandled exception occurred while templating '{'dir': '/srv', 'log': '{{ app.dir }}/log'}'. Error was a <class 'ansible.errors.AnsibleError'>, original message: An unhandled exception occurred while templating '{'dir': '/srv', 'log': '{{ app.dir }}/log'}'. Error was a <class 'ansible.errors.AnsibleError'>, original message: An unhandled exception occurred while templating '{'dir': '/srv', 'log': '{{ app.dir }}/log'}'. Error was a <class 'ansible.errors.AnsibleError'>, original message: An unhandled exception occurred while templating '{'dir': '/srv', 'log': '{{ app.dir }}/log'}'. Error was a <class 'ansible.errors.AnsibleError'>, original message: An unhandled exception occurred while templating '{'dir': '/srv', 'log': '{{ app.dir }}/log'}'. Error was a <class 'ansible.errors.AnsibleError'>, original message: An unhandled exception occurred while templating '{'dir': '/srv', 'log': '{{ app.dir }}/log'}'. Error was a <class 'ansible.errors.AnsibleError'>, original message: An unhandled exception occurred while templating '{'dir': '/srv', 'log': '{{ app.dir }}/log'}'. Error was a <class 'ansible.errors.AnsibleError'>, original message: An unhandled exception occurred while templating '{'dir': '/srv', 'log': '{{ app.dir }}/log'}'. Error was a <class 'ansible.errors.AnsibleError'>, original message: An unhandled exception occurred while templating '{'dir': '/srv', 'log': '{{ app.dir }}/log'}'. Error was a <class 'ansible.errors.AnsibleError'>, original message: An unhandled exception occurred while templating '{'dir': '/srv', 'log': '{{ app.dir }}/log'}'. Error was a <class 'ansible.errors.AnsibleError'>, original message: An unhandled exception occurred while templating '{'dir': '/srv', 'log': '{{ app.dir }}/log'}'. Error was a <class 'ansible.errors.AnsibleError'>, original message: An unhandled exception occurred while templating '{'dir': '/srv', 'log': '{{ app.dir }}/log'}'. Error was a <class 'ansible.errors.AnsibleError'>, original message: An unhandled exception occurred while templating '{'dir': '/srv', 'log': '{{ app.dir }}/log'}'. Error was a <class 'ansible.errors.AnsibleError'>, original message: An unhandled exception occurred while templating '{'dir': '/srv', 'log': '{{ app.dir }}/log'}'. Error was a <class 'ansible.errors.AnsibleError'>, original message: An unhandled exception occurred while templating '{'dir': '/srv', 'log': '{{ app.dir }}/log'}'. Error was a <class 'ansible.errors.AnsibleError'>, original message: An unhandled exception occurred while templating '{'dir': '/srv', 'log': '{{ app.dir }}/log'}'. Error was a <class 'ansible.errors.AnsibleError'>, original message: An unhandled exception occurred while templating '{'dir': '/srv', 'log': '{{ app.dir }}/log'}'. Error was a <class 'ansible.errors.AnsibleError'>, original message: An unhandled exception occurred while templating '{'dir': '/srv', 'log': '{{ app.dir }}/log'}'. Error was a <class 'ansible.errors.AnsibleError'>, original message: An unhandled exception occurred while templating '{'dir': '/srv', 'log': '{{ app.dir }}/log'}'. Error was a <class 'ansible.errors.AnsibleError'>, original message: An unhandled exception occurred while templating '{'dir': '/srv', 'log': '{{ app.dir }}/log'}'. Error was a <class 'ansible.errors.AnsibleError'>, original message: An unhandled exception occurred while templating '{'dir': '/srv', 'log': '{{ app.dir }}/log'}'. Error was a <class 'ansible.errors.AnsibleError'>, original message: An unhandled exception occurred while templating '{'dir': '/srv', 'log': '{{ app.dir }}/log'}'. Error was a <class 'ansible.errors.AnsibleError'>, original message: An unhandled exception occurred while templating '{'dir': '/srv', 'log': '{{ app.dir }}/log'}'. Error was a <class 'ansible.errors.AnsibleError'>, original message: An unhandled exception occurred while templating '{'dir': '/srv', 'log': '{{ app.dir }}/log'}'. Error was a <class 'ansible.errors.AnsibleError'>, original message: An unhandled exception occurred while templating '{'dir': '/srv', 'log': '{{ app.dir }}/log'}'. Error was a <class 'ansible.errors.AnsibleError'>, original message: An unhandled exception occurred while templating '{'dir': '/srv', 'log': '{{ app.dir }}/log'}'. Error was a <class 'ansible.errors.AnsibleError'>, original message: An unhandled exception occurred while templating '{'dir': '/srv', 'log': '{{ app.dir }}/log'}'. Error was a <class 'ansible.errors.AnsibleError'>, original message: An unhandled exception occurred while templating '{'dir': '/srv', 'log': '{{ app.dir }}/log'}'. Error was a <class 'ansible.errors.AnsibleError'>, original message: An unhandled exception occurred while templating '{'dir': '/srv', 'log': '{{ app.dir }}/log'}'. Error was a <class 'ansible.errors.AnsibleError'>, original message: An unhandled exception occurred while templating '{'dir': '/srv', 'log': '{{ app.dir }}/log'}'. Error was a <class 'ansible.errors.AnsibleError'>, original message: An unhandled exception occurred while templating '{'dir': '/srv', 'log': '{{ app.dir }}/log'}'. Error was a <class 'ansible.errors.AnsibleError'>, original message: An unhandled exception occurred while templating '{'dir': '/srv', 'log': '{{ app.dir }}/log'}'. Error was a <class 'ansible.errors.AnsibleError'>, original message: An unhandled exception occurred while templating '{'dir': '/srv', 'log': '{{ app.dir }}/log'}'. Error was a <class 'ansible.errors.AnsibleError'>, original message: An unhandled exception occurred while templating '{'dir': '/srv', 'log': '{{ app.dir }}/log'}'. Error was a <class 'ansible.errors.AnsibleError'>, original message: An unhandled exception occurred while templating '{'dir': '/srv', 'log': '{{ app.dir }}/log'}'. Error was a <class 'ansible.errors.AnsibleError'>, original message: An unhandled exception occurred while templating '{'dir': '/srv', 'log': '{{ app.dir }}/log'}'. Error was a <class 'ansible.errors.AnsibleError'>, original message: An unhandled exception occurred while templating '{'dir': '/srv', 'log': '{{ app.dir }}/log'}'. Error was a <class 'ansible.errors.AnsibleError'>, original message: An unhandled exception occurred while templating '{'dir': '/srv', 'log': '{{ app.dir }}/log'}'. Error was a <class 'ansible.errors.AnsibleError'>, original message: An unhandled exception occurred while templating '{'dir': '/srv', 'log': '{{ app.dir }}/log'}'. Error was a <class 'ansible.errors.AnsibleError'>, original message: An unhandled exception occurred while templating '{'dir': '/srv', 'log': '{{ app.dir }}/log'}'. Error was a <class 'ansible.errors.AnsibleError'>, original message: An unhandled exception occurred while templating '{'dir': '/srv', 'log': '{{ app.dir }}/log'}'. Error was a <class 'ansible.errors.AnsibleError'>, original message: An unhandled exception occurred while templating '{'dir': '/srv', 'log': '{{ app.dir }}/log'}'. Error was a <class 'ansible.errors.AnsibleError'>, original message: An unhandled exception occurred while templating '{'dir': '/srv', 'log': '{{ app.dir }}/log'}'. Error was a <class 'ansible.errors.AnsibleError'>, original message: An unhandled exception occurred while templating '{'dir': '/srv', 'log': '{{ app.dir }}/log'}'. Error was a <class 'ansible.errors.AnsibleError'>, original message: An unhandled exception occurred while templating '{'dir': '/srv', 'log': '{{ app.dir }}/log'}'. Error was a <class 'ansible.errors.AnsibleError'>, original message: An unhandled exception occurred while templating '{'dir': '/srv', 'log': '{{ app.dir }}/log'}'. Error was a <class 'ansible.errors.AnsibleError'>, original message: An unhandled exception occurred while templating '{'dir': '/srv', 'log': '{{ app.dir }}/log'}'. Error was a <class 'ansible.errors.AnsibleError'>, original message: An unhandled exception occurred while templating '{'dir': '/srv', 'log': '{{ app.dir }}/log'}'. Error was a <class 'ansible.errors.AnsibleError'>, original message: An unhandled exception occurred while templating '{'dir': '/srv', 'log': '{{ app.dir }}/log'}'. Error was a <class 'ansible.errors.AnsibleError'>, original message: An unhandled exception occurred while templating '{'dir': '/srv', 'log': '{{ app.dir }}/log'}'. Error was a <class 'ansible.errors.AnsibleError'>, original message: An unhandled exception occurred while templating '{'dir': '/srv', 'log': '{{ app.dir }}/log'}'. Error was a <class 'ansible.errors.AnsibleError'>, original message: An unhandled exception occurred while templating '{'dir': '/srv', 'log': '{{ app.dir }}/log'}'. Error was a <class 'ansible.errors.AnsibleError'>, original message: An unhandled exception occurred while templating '{'dir': '/srv', 'log': '{{ app.dir }}/log'}'. Error was a <class 'ansible.errors.AnsibleError'>, original message: An unhandled exception occurred while templating '{'dir': '/srv', 'log': '{{ app.dir }}/log'}'. Error was a <class 'ansible.errors.AnsibleError'>, original message: An unhandled exception occurred while templating '{'dir': '/srv', 'log': '{{ app.dir }}/log'}'. Error was a <class 'ansible.errors.AnsibleError'>, original message: An unhandled exception occurred while templating '{'dir': '/srv', 'log': '{{ app.dir }}/log'}'. Error was a <class 'ansible.errors.AnsibleError'>, original message: An unhandled exception occurred while templating '{'dir': '/srv', 'log': '{{ app.dir }}/log'}'. Error was a <class 'ansible.errors.AnsibleError'>, original message: An unhandled exception occurred while templating '{'dir': '/srv', 'log': '{{ app.dir }}/log'}'. Error was a <class 'ansible.errors.AnsibleError'>, original message: An unhandled exception occurred while templating '{'dir': '/srv', 'log': '{{ app.dir }}/log'}'. Error was a <class 'ansible.errors.AnsibleError'>, original message: An unhandled exception occurred while templating '{'dir': '/srv', 'log': '{{ app.dir }}/log'}'. Error was a <class 'ansible.errors.AnsibleError'>, original message: An unhandled exception occurred while templating '{'dir': '/srv', 'log': '{{ app.dir }}/log'}'. Error was a <class 'ansible.errors.AnsibleError'>, original message: An unhandled exception occurred while templating '{'dir': '/srv', 'log': '{{ app.dir }}/log'}'. Error was a <class 'ansible.errors.AnsibleError'>, original message: An unhandled exception occurred while templating '{'dir': '/srv', 'log': '{{ app.dir }}/log'}'. Error was a <class 'ansible.errors.AnsibleError'>, original message: An unhandled exception occurred while templating '{'dir': '/srv', 'log': '{{ app.dir }}/log'}'. Error was a <class 'ansible.errors.AnsibleError'>, original message: An unhandled exception occurred while templating '{'dir': '/srv', 'log': '{{ app.dir }}/log'}'. Error was a <class 'ansible.errors.AnsibleError'>, original message: An unhandled exception occurred while templating '{'dir': '/srv', 'log': '{{ app.dir }}/log'}'. Error was a <class 'ansible.errors.AnsibleError'>, original message: An unhandled exception occurred while templating '{'dir': '/srv', 'log': '{{ app.dir }}/log'}'. Error was a <class 'ansible.errors.AnsibleError'>, original message: An unhandled exception occurred while templating '{'dir': '/srv', 'log': '{{ app.dir }}/log'}'. Error was a <class 'ansible.errors.AnsibleError'>, original message: An unhandled exception occurred while templating '{'dir': '/srv', 'log': '{{ app.dir }}/log'}'. Error was a <class 'ansible.errors.AnsibleError'>, original message: An unhandled exception occurred while templating '{'dir': '/srv', 'log': '{{ app.dir }}/log'}'. Error was a <class 'ansible.errors.AnsibleError'>, original message: An unhandled exception occurred while templating '{'dir': '/srv', 'log': '{{ app.dir }}/log'}'. Error was a <class 'ansible.errors.AnsibleError'>, original message: An unhandled exception occurred while templating '{'dir': '/srv', 'log': '{{ app.dir }}/log'}'. Error was a <class 'ansible.errors.AnsibleError'>, original message: An unhandled exception occurred while templating '{'dir': '/srv', 'log': '{{ app.dir }}/log'}'. Error was a <class 'ansible.errors.AnsibleError'>, original message: An unhandled exception occurred while templating '{'dir': '/srv', 'log': '{{ app.dir }}/log'}'. Error was a <class 'ansible.errors.AnsibleError'>, original message: An unhandled exception occurred while templating '{'dir': '/srv', 'log': '{{ app.dir }}/log'}'. Error was a <class 'ansible.errors.AnsibleError'>, original message: An unhandled exception occurred while templating '{'dir': '/srv', 'log': '{{ app.dir }}/log'}'. Error was a <class 'ansible.errors.AnsibleError'>, original message: An unhandled exception occurred while templating '{'dir': '/srv', 'log': '{{ app.dir }}/log'}'. Error was a <class 'ansible.errors.AnsibleError'>, original message: An unhandled exception occurred while templating '{'dir': '/srv', 'log': '{{ app.dir }}/log'}'. Error was a <class 'ansible.errors.AnsibleError'>, original message: An unhandled exception occurred while templating '{'dir': '/srv', 'log': '{{ app.dir }}/log'}'. Error was a <class 'ansible.errors.AnsibleError'>, original message: An unhandled exception occurred while templating '{'dir': '/srv', 'log': '{{ app.dir }}/log'}'. Error was a <class 'ansible.errors.AnsibleError'>, original message: An unhandled exception occurred while templating '{'dir': '/srv', 'log': '{{ app.dir }}/log'}'. Error was a <class 'ansible.errors.AnsibleError'>, original message: An unhandled exception occurred while templating '{'dir': '/srv', 'log': '{{ app.dir }}/log'}'. Error was a <class 'ansible.errors.AnsibleError'>, original message: An unhandled exception occurred while templating '{'dir': '/srv', 'log': '{{ app.dir }}/log'}'. Error was a <class 'ansible.errors.AnsibleError'>, original message: An unhandled exception occurred while templating '{'dir': '/srv', 'log': '{{ app.dir }}/log'}'. Error was a <class 'ansible.errors.AnsibleError'>, original message: An unhandled exception occurred while templating '{'dir': '/srv', 'log': '{{ app.dir }}/log'}'. Error was a <class 'ansible.errors.AnsibleError'>, original message: An unhandled exception occurred while templating '{'dir': '/srv', 'log': '{{ app.dir }}/log'}'. Error was a <class 'ansible.errors.AnsibleError'>, original message: An unhandled exception occurred while templating '{'dir': '/srv', 'log': '{{ app.dir }}/log'}'. Error was a <class 'ansible.errors.AnsibleError'>, original message: An unhandled exception occurred while templating '{'dir': '/srv', 'log': '{{ app.dir }}/log'}'. Error was a <class 'ansible.errors.AnsibleError'>, original message: An unhandled exception occurred while templating '{'dir': '/srv', 'log': '{{ app.dir }}/log'}'. Error was a <class 'ansible.errors.AnsibleError'>, original message: An unhandled exception occurred while templating '{'dir': '/srv', 'log': '{{ app.dir }}/log'}'. Error was a <class 'ansible.errors.AnsibleError'>, original message: An unhandled exception occurred while templating '{'dir': '/srv', 'log': '{{ app.dir }}/log'}'. Error was a <class 'ansible.errors.AnsibleError'>, original message: recursive loop detected in template string: {{ app.dir }}/log. maximum recursion depth exceeded while calling a Python object"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"msg": "An unhandled exception occurred while templating '{'host': 'a', 'url': 'https://{{ app.host }}'}'. Error was a <class 'ansible.errors.AnsibleError'>, original message: ... recursive loop detected in template string: https://{{ app.host }}. maximum recursion dept"}
  - recorded: ansible-core 2.20.3
    log: |
      TASK [Write the config] ***
      [ERROR]: Task failed: Recursive loop detected in template: maximum recursion depth exceeded
      Task failed.
      Origin: /home/ci/project/site.yml:43:5
      <<< caused by >>>
      Recursive loop detected in template: maximum recursion depth exceeded
      Origin: /home/ci/project/templates/self.j2
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "Task failed: Recursive loop detected in template: maximum recursion depth exceeded"}
near_misses:
  - like: role-recursion
proof:
  ansible: '>=2.19'
  broken:
    playbook: |
      - hosts: localhost
        gather_facts: false
        vars:
          port: "{{ port | default(80) }}"
        tasks:
          - debug:
              msg: "{{ port }}"
  fixed:
    playbook: |
      - hosts: localhost
        gather_facts: false
        vars:
          listen_port: "{{ port | default(80) }}"
        tasks:
          - debug:
              msg: "{{ listen_port }}"
proof_runs:
  - recorded: ansible-core 2.20.3
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that the implicit localhost does not match 'all'
      [WARNING]: Found variable using reserved name 'port'.
      Origin: /home/ci/project/site.yml:4:5

      2   gather_facts: false
      3   vars:
      4     port: "{{ port | default(80) }}"
            ^ column 5


      PLAY [localhost] ***************************************************************

      TASK [debug] *******************************************************************
      [ERROR]: Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': Recursive loop detected in template: maximum recursion depth exceeded

      Task failed: Finalization of task args for 'ansible.builtin.debug' failed.
      Origin: /home/ci/project/site.yml:6:7

      4     port: "{{ port | default(80) }}"
      5   tasks:
      6     - debug:
              ^ column 7

      <<< caused by >>>

      Error while resolving value for 'msg'.
      Origin: /home/ci/project/site.yml:7:14

      5   tasks:
      6     - debug:
      7         msg: "{{ port }}"
                     ^ column 14

      <<< caused by >>>

      Recursive loop detected in template: maximum recursion depth exceeded
      Origin: /home/ci/project/site.yml:4:11

      2   gather_facts: false
      3   vars:
      4     port: "{{ port | default(80) }}"
                  ^ column 11

      fatal: [localhost]: FAILED! => {"msg": "Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': Recursive loop detected in template: maximum recursion depth exceeded"}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
