schema: 1
id: variable-name-reserved
title: A variable has a keyword's name
level: wrapper
confidence: low
match:
  pattern: '\A\[WARNING\]: Found variable using reserved name:? ''?(?P<name>\w+)''?\.?\s*\z'
cause: A variable is called `%{name}`, which is also one of Ansible's keywords, so an expression may get the wrong one.
fix:
  - do: Rename the variable, for example to `app_%{name}`. If you meant the keyword, move it out of `vars`.
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/vars/reserved.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]: Found variable using reserved name: port
near_misses:
  - like: invalid-variable-name
