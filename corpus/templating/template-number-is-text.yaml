schema: 1
id: template-number-is-text
title: A template calculates with a number that is held as text
confidence: high
match:
  pattern:
    - 'can''t multiply sequence by non-int of type ''\w*(?:float|str|unicode|text)'''
    - 'type \w*(?:str|unicode|text) doesn''t define __round__'
    - '(?:str|unicode|text)'' object cannot be interpreted as an integer'
    - '(?:number is required|must be real number), not \w*(?:str|unicode|text)\b'
    - 'bad operand type for (?:abs\(\)|unary -): ''\w*(?:str|unicode|text)'''
also:
  - pattern: 'templating type error|rendering template|rendering expression|filter plugin'
cause: >-
  An expression calculates with a value that is text. Command output, `-e name=value` and a quoted number are text, and before ansible-core
  2.19 so is a number that another variable's `{{ }}` produced.
fix:
  - do: 'Convert it where it is used, with `| int` or `| float`:'
    code: |
      {{ (my_value | float * 0.5) | round | int }}
      {{ range(0, my_count | int) | list }}
probes:
  - ask: wrong-type
references:
  - https://jinja.palletsprojects.com/en/stable/templates/
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"msg": "Unexpected templating type error occurred on ({{ sport * 0.5 }}): can't multiply sequence by non-int of type 'float'. can't multiply sequence by non-int of type 'float'"}
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [localhost]: FAILED! => {"msg": "Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': The filter plugin 'ansible.builtin.round' failed: type _AnsibleTaggedStr doesn't define __round__ method"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"msg": "Unexpected templating type error occurred on ({{ range(0, sport) | list }}): 'AnsibleUnicode' object cannot be interpreted as an integer. 'AnsibleUnicode' object cannot be interpreted as an integer"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"msg": "Unexpected templating type error occurred on ({{ '%d' | format(sport) }}): %d format: a real number is required, not AnsibleUnicode. %d format: a real number is required, not AnsibleUnicode"}
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [localhost]: FAILED! => {"msg": "Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': The filter plugin 'ansible.builtin.abs' failed: bad operand type for abs(): '_AnsibleTaggedStr'"}
near_misses:
  - like: template-adds-mixed-types
