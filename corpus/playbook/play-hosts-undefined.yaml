schema: 1
id: play-hosts-undefined
title: A play's hosts uses a variable that is not set
confidence: high
match:
  pattern:
    - 'field ''hosts'' has an invalid value(?s:.*?)''(?P<variable>\w+)'' is undefined'
    - 'Error processing keyword ''hosts'': ''(?P<variable>\w+)'' is undefined'
values:
  meant: {nearest: variable, among: project_variables}
cause: >-
  The play's `hosts` uses `%{variable}`, which is not set. `hosts` is resolved before any host is
  chosen, so inventory variables, group_vars and facts cannot supply it.
fix:
  - do: >-
      The project defines `%{meant}`; did you mean that? If so, spell it the same in both places.
    if: meant
  - do: 'Pass it on the command line:'
    run: ansible-playbook PLAYBOOK -e %{variable}=HOST_OR_GROUP
causes:
  - when: {value: {variable: '^(?:groups|hostvars|inventory_hostname|item|group_names)$'}}
    confidence: medium
    cause: >-
      The play's `hosts` uses `%{variable}`, which is not set at that point: `hosts` is resolved before any host or
      task.
    fix:
      - do: >-
          Write a pattern, such as `web` or `web[0]`. For hosts that an earlier play works out, put them in a group with
          `add_host` or `group_by`.
probes:
  - ask: undefined-variable
    with: {name: "%{variable}"}
references:
  - https://github.com/ansible/ansible/blob/v2.14.18/lib/ansible/playbook/base.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that
      the implicit localhost does not match 'all'
      ERROR! The field 'hosts' has an invalid value, which includes an undefined variable. The error was: 'target' is undefined. 'target' is undefined

      The error appears to be in '/home/ci/project/site.yml': line 1, column 3, but may
      be elsewhere in the file depending on the exact syntax problem.

      The offending line appears to be:


      - name: Deploy
        ^ here
  - recorded: ansible-core 2.20.3
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that the implicit localhost does not match 'all'
      [ERROR]: Error processing keyword 'hosts': 'target' is undefined
      Origin: /home/ci/project/site.yml:2:10

      1 - name: Deploy
      2   hosts: "{{ target }}"
                 ^ column 10
near_misses:
  - like: undefined-variable
