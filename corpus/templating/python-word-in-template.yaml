schema: 1
id: python-word-in-template
title: A Python function or a YAML word is used in a Jinja expression
confidence: high
match:
  pattern: '''(?P<word>len|str|int|float|bool|null|nil|yes|enumerate|isinstance|sorted)'' is undefined'
values:
  instead:
    of: word
    table: {len: value | length, str: value | string, int: value | int, float: value | float,
      bool: value | bool, 'null': none, nil: none, 'yes': 'true', enumerate: loop.index0,
      isinstance: value is string, sorted: value | sort}
cause: Jinja does not know `%{word}`, so it looks for a variable of that name and finds none.
fix:
  - do: Write `%{instead}` instead, or quote the word if it is meant as text.
causes:
  - when: {value: {word: '^(?:int|str)$'}}
    unless: {pattern: '\b(?:int|str)\('}
    confidence: medium
    cause: Jinja finds no variable called `%{word}`. Either it is called like Python's `%{word}(...)`, which Jinja lacks, or it is a variable that nothing sets.
    fix:
      - do: Write `%{instead}` in place of the call. If it is meant as a variable, define it, or name it in the loop's `loop_control.loop_var`.
references:
  - https://github.com/pallets/jinja/blob/3.1.2/src/jinja2/defaults.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"msg": "The task includes an option with an undefined variable. The error was: 'len' is undefined. 'len' is undefined\n\nThe error appears to be in '/home/ci/project/site.yml': line 9, column 7, but may\nbe elsewhere in the file depending on the exact syntax problem.\n\nThe offending line appears to be:\n\n    - {name: private, set_fact: {java_packages: \"{{ __java_packages | list }}\"}}\n    - {name: len, debug: {msg: \"{{ len(s) }}\"}}\n      ^ here\nWe could be wrong, but this one looks like it might be an issue with\nmissing quotes. Always quote template expression brackets when they\nstart a value. For instance:\n\n    with_items:\n      - {{ foo }}\n\nShould be written as:\n\n    with_items:\n      - \"{{ foo }}\"\n"}
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [localhost]: FAILED! => {"msg": "Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': 'null' is undefined"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"msg": "The task includes an option with an undefined variable. The error was: 'int' is undefined. 'int' is undefined"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"msg": "The conditional check 'int(s) > 1' failed. The error was: error while evaluating conditional (int(s) > 1): 'int' is undefined. 'int' is undefined"}
near_misses:
  - like: undefined-variable
