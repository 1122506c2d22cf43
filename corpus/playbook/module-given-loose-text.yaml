schema: 1
id: module-given-loose-text
title: A module that takes named parameters was given loose text
confidence: medium
match:
  pattern: 'invalid or malformed argument: ''(?P<given>[^\[{\n].{0,200})''$'
cause: >-
  The task gives its module the text `%{given}` with no parameter's name before it. Only `command`, `shell` and a few
  others take such text.
fix:
  - do: 'Write each parameter on a line of its own, as `NAME: VALUE`, and quote a value that starts with `{{`.'
  - do: If the text is a command, the module must be `ansible.builtin.shell` or `ansible.builtin.command`, spelt exactly.
causes:
  - when: {value: {given: '^[^{]*\}\}'}}
    confidence: medium
    cause: The task's arguments, `%{given}`, close a template with `}}` that no `{{` opens.
    fix:
      - do: Write each variable as `{{ name }}`, and check that the task's module takes free text.
references:
  - https://github.com/ansible/ansible/blob/v2.14.18/lib/ansible/executor/task_executor.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"msg": "invalid or malformed argument: '/srv/web'"}
near_misses:
  - like: module-extra-params
