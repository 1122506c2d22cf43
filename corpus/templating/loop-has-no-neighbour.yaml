schema: 1
id: loop-has-no-neighbour
title: A template reads the entry before the first or after the last
confidence: high
match:
  pattern: '(?:UndefinedVariable|Task failed|The error was|resolving value for ''\w+''): there is no (?:previous|next) item'
cause: A `{% for %}` reads `loop.previtem` in its first round or `loop.nextitem` in its last, where there is none.
fix:
  - do: Test `not loop.first` before `loop.previtem`, and `not loop.last` before `loop.nextitem`.
references:
  - https://jinja.palletsprojects.com/en/stable/templates/
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "AnsibleUndefinedVariable: there is no previous item. there is no previous item"}
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "Task failed: there is no previous item"}
near_misses:
  - like: undefined-loop-item
