schema: 1
id: template-type-error
title: An expression was given a value of the wrong type
level: family
confidence: medium
match:
  pattern:
    - 'templating type error occurred on \((?s:.*?)\): (?P<reason>(?:[^.\n]|\.[^.\s]){1,160})'
    - 'an unexpected type error occurred\. Error was (?P<reason>(?:[^.\n]|\.[^.\s]){1,160})'
    - 'Error rendering (?:template|expression): (?P<reason>(?:[^.\n]|\.[^.\s]){1,160})'
values:
  expression: {pattern: '(?:error occurred on \(|conditional check '')(.{1,120}?)(?:\): |'' failed)'}
cause: >-
  A value in %{?expression:`%{expression}`}%{!expression:the template} does not suit the operator or
  filter applied to it: %{reason}. Command output and `-e name=value` are always strings, and a YAML
  key with no value is null.
fix:
  - do: 'Print the type of each variable in it:'
    yaml: |
      - ansible.builtin.debug:
          msg: "{{ THE_VALUE | type_debug }}"
  - do: >-
      Correct the variable, or convert it where it is used: `| int`, `| string`, `| list`, `|
      from_json`, or `| default([], true)` for null.
causes:
  - when: {value: {reason: '(?:str|unicode|text|list|dict|int)'' object is not callable'}}
    confidence: medium
    title: A value is called like a function
    cause: Round brackets follow a value that is no function (%{reason}). They stand where `[ ]` or an operator belongs, or a variable is named like a function such as `range`, `dict` or `query`.
    fix:
      - do: Remove the round brackets, or use `[ ]` for an index. If a variable hides a function, rename the variable.
  - when: {value: {reason: '''float'' object cannot be interpreted as an integer|slice indices must be integers'}}
    title: A range or slice needs whole numbers
    cause: A `range` or a slice was given a fraction or text (%{reason}). `/` always gives a fraction.
    fix:
      - do: Put `| int` after that value, in brackets if it is a calculation, or divide with `//`.
  - when: {value: {reason: 'requires string as left operand, not \w*(?:list|int)\b'}}
    confidence: medium
    title: A list or number is searched for in text
    cause: '`in` searches text only for text, and its left side is a list or a number.'
    fix:
      - do: Put `| string` after a number. For a list, write `my_list | select('in', my_text) | list | length > 0`, or swap the two sides.
  - when: {value: {reason: '_OmitType'}}
    title: A template uses omit as if it were text or a list
    cause: >-
      A variable holds `omit`, and the template works on it (%{reason}). Before ansible-core 2.19 `omit` was a string, so that
      passed, and so did a test of `is string`.
    fix:
      - do: Use `default([])` or `default('')` there in place of `default(omit)`, or test `== omit` first. For a third-party role, upgrade it.
  - when: {value: {reason: 'NoneType'}}
    confidence: medium
    title: A filter was given an empty value
    cause: >-
      %{?expression:`%{expression}`}%{!expression:The template} got null: %{reason}. A variable has nothing after its colon, or an earlier search found nothing.
    fix:
      - do: Give that variable a value, or delete its line so that the default applies. If it may be empty, put `| default('', true)` before the filter.
  - when: {value: {reason: 'expected string or (?:bytes|buffer)|must be string or compiled pattern|requires string as left operand'}}
    confidence: medium
    title: A text operation was given something other than text
    cause: >-
      %{?expression:`%{expression}`}%{!expression:The template} searches or replaces with a value that is not plain text: %{reason}. It
      is null (a variable with no value), an unquoted number, a list, parsed JSON, a whole registered result or an inline vault value.
    fix:
      - do: Put `| string` after the value, or take its `.stdout` if it is a result. If it is null, give it a value or `| default('', true)`.
  - when: {value: {reason: '\(\) (?:missing \d+ required|takes |got multiple values|got an unexpected keyword)'}}
    confidence: medium
    title: A filter was called with the wrong arguments
    cause: 'The arguments in a filter''s brackets do not fit it: %{reason}. One is missing or misnamed, or came with a later version.'
    fix:
      - do: Write them as the filter's documentation does. If they are right, upgrade Ansible and Jinja2, or the collection that has it.
  - when: {value: {reason: 'not all arguments converted|not enough arguments for format|Replacement index'}}
    confidence: medium
    title: A format and its values do not fit
    cause: A text is used as a format, and its placeholders and values differ in number (%{reason}). `%` does that too when its left side is text instead of a number.
    fix:
      - do: For a remainder, put `| int` before the `%`. Otherwise give one value for each placeholder, and write a literal percent sign as `%%`.
probes:
  - ask: wrong-type
references:
  - https://github.com/ansible/ansible/blob/v2.14.18/lib/ansible/template/__init__.py
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/_internal/_templating/_engine.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"msg": "Unexpected templating type error occurred on ({{ '%s %s' | format(env) }}): not enough arguments for format string. not enough arguments for format string"}
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [localhost]: FAILED! => {"msg": "Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': Error rendering template: '_AnsibleTaggedStr' object is not callable"}
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [localhost]: FAILED! => {"msg": "Task failed: Error rendering expression: 'in <string>' requires string as left operand, not _AnsibleTaggedInt"}
  - source: ansible 1.9.6, lib/ansible/utils/template.py
    log: |
      fatal: [web1]: FAILED! => {"msg": "an unexpected type error occurred. Error was list indices must be integers, not str"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"msg": "Unexpected templating type error occurred on ({{ None | basename }}): expected str, bytes or os.PathLike object, not NoneType. expected str, bytes or os.PathLike object, not NoneType"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"msg": "Unexpected templating type error occurred on ({{ 8 | regex_findall(1) }}): first argument must be string or compiled pattern. first argument must be string or compiled pattern"}
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [localhost]: FAILED! => {"msg": "Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': Error rendering template: '_OmitType' object is not iterable"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"msg": "Unexpected templating type error occurred on ({{ env | ternary('a') }}): ternary() missing 1 required positional argument: 'false_val'. ternary() missing 1 required positional argument: 'false_val'"}
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [web1]: FAILED! => {"msg": "Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': Error rendering template: not all arguments converted during string formatting"}
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [web1]: FAILED! => {"msg": "Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': Error rendering template: 'float' object cannot be interpreted as an integer"}
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [web1]: FAILED! => {"msg": "Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': Error rendering template: 'in <string>' requires string as left operand, not _AnsibleTaggedInt"}
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [localhost]: FAILED! => {"msg": "Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': Error rendering template: '_AnsibleTaggedStr' object is not callable"}
near_misses:
  - like: template-syntax-error
