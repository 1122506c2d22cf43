schema: 1
id: list-lacks-value
title: A value is not in the list that an expression searches
confidence: medium
match:
  pattern:
    - '(?:The error was: |\AValueError: )u?''(?P<wanted>[^''\n]*)'' is not in list'
    - 'list\.(?:index|remove)\(x\): x not in list'
also:
  - pattern: 'could not be converted to an dict|conditional check|rendering (?:template|expression)|\AValueError: '
unless:
  - text: [MODULE FAILURE, Module failed]
cause: >-
  An expression calls `.index()` or `.remove()` on a list that does not hold %{?wanted:`%{wanted}`}%{!wanted:the value}. Most often it numbers
  a host by its place in a group, and this host is not in that group or has another name there.
fix:
  - do: Add the host to that group, or run the task only when `inventory_hostname in groups['NAME']`. A group holds inventory names, not `ansible_hostname` or addresses.
  - do: For another list, test `in` first, and compare the types; the text `'80'` is not the number 80.
references:
  - https://jinja.palletsprojects.com/en/stable/templates/
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"msg": "the field 'args' has an invalid value ({'msg': \"{{ groups.all.index('web9') }}\"}), and could not be converted to an dict.The error was: 'web9' is not in list"}
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [localhost]: FAILED! => {"msg": "Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': Error rendering template: list.index(x): x not in list"}
near_misses:
  - like: list-element-missing
