schema: 1
id: end-role-outside-role
title: 'end_role is used outside a role'
confidence: medium
match:
  pattern: 'Cannot execute ''end_role'' from (?:outside of a role|a handler)'
cause: '`meta: end_role` works only among a role''s own tasks, and this one is in a play or a handler.'
fix:
  - do: 'Use `meta: end_host` or `end_play` there, or put the remaining tasks in a block with a `when`.'
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/playbook/helpers.py
examples:
  - recorded: ansible-core 2.20.3
    log: |
      [ERROR]: Cannot execute 'end_role' from outside of a role
      Origin: <unknown>

      TASK: meta (end_role)
near_misses:
  - like: handler-kind-unsupported
