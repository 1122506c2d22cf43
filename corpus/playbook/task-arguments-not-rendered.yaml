schema: 1
id: task-arguments-not-rendered
title: A filter failed while a task's arguments were being rendered
level: family
confidence: medium
match:
  pattern: 'the field ''args'' has an invalid value (?s:.*?)could not be converted to an dict\. ?The error was: (?P<reason>.{1,140})'
cause: >-
  An expression in the task's arguments raised an error: %{reason}. The words about converting to a
  dict mislead; a filter such as `b64decode`, `to_datetime` or `from_json` got input that it cannot
  read.
fix:
  - do: >-
      Print the input of each filter in the task, and correct the one that is empty or in another
      format:
    yaml: |
      - ansible.builtin.debug:
          var: THE_INPUT
causes:
  - when: {pattern: '''(?P<code>.)'' is a bad directive in format', text: to_datetime}
    cause: The format given to `to_datetime` has the directive `%{code}`, which Python cannot parse with.
    fix:
      - do: >-
          Use only `strptime`'s directives, such as `%Y-%m-%d %H:%M:%S`. For epoch seconds, first make a date of them
          with `'%Y-%m-%d %H:%M:%S' | strftime(SECONDS)`.
references:
  - https://github.com/ansible/ansible/blob/v2.14.18/lib/ansible/playbook/base.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"msg": "the field 'args' has an invalid value ({'msg': \"{{ 'abcde' | b64decode }}\"}), and could not be converted to an dict.The error was: Invalid base64-encoded string: number of data characters (5) cannot be 1 more than a multiple of 4"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"msg": "the field 'args' has an invalid value ({'a': '{{ \"1\" | to_datetime(\"%s\") }}'}), and could not be converted to an dict.The error was: 's' is a bad directive in format '%s'"}
near_misses:
  - like: keyword-value-invalid
