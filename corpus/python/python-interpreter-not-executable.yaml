schema: 1
id: python-interpreter-not-executable
title: The configured Python interpreter cannot be run
match:
  pattern: '(?:sh|sudo|\d): (?P<interpreter>/\S*(?:python[\d.]*|venv|/bin)/?): (?:Permission denied|Is a directory|cannot execute)'
also:
  - text: [MODULE FAILURE, Module result deserialization failed, failed to execute]
cause: >-
  Modules run with %{interpreter}, and the task's user on %{host} cannot execute it. Most often it lies where a
  `become_user` may not enter, as a virtualenv in another user's home does. Otherwise it is a folder and not the
  program.
fix:
  - do: "Name the program itself, in a place that every user can reach:"
    yaml: |
      ansible_python_interpreter: /usr/bin/python3
  - do: "Or see which part of the path blocks the user:"
    run: namei -l %{interpreter}
causes:
  - when: {value: {interpreter: '(?:venv|/bin)/?$'}}
    title: The Python interpreter is set to a folder
    cause: '`ansible_python_interpreter` names the folder %{interpreter} on %{host}, and it has to name the program.'
    fix:
      - do: Give the full path of `python3`, which a virtualenv has in its `bin` folder.
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/plugins/action/__init__.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "module_stderr": "/bin/sh: 1: /usr/lib/python3: Permission denied\n", "module_stdout": "", "msg": "MODULE FAILURE\nSee stdout/stderr for the exact error", "rc": 126}
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "module_stderr": "/bin/sh: 1: /usr/lib/python3: Permission denied\n", "module_stdout": "", "msg": "Module result deserialization failed: No start of json char found", "rc": 126}
  - source: ansible-core 2.14.18, plugins/action/gather_facts.py
    log: |
      fatal: [web1]: FAILED! => {"msg": "The following modules failed to execute: ansible.legacy.setup\n/bin/sh: 1: /usr/bin/python3: Permission denied"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "module_stderr": "/bin/sh: 1: /usr/bin: Permission denied\n", "module_stdout": "", "rc": 126, "msg": "MODULE FAILURE\nSee stdout/stderr for the exact error"}
near_misses:
  - like: python-interpreter-has-arguments
  - like: postgresql-public-schema-denied
