schema: 1
id: filter-failed
title: A filter or test rejected its input
level: family
confidence: medium
match:
  pattern:
    - 'The (?:filter|test) plugin ''(?P<filter>[^'']+)'' failed: (?P<reason>(?:[^.\n]|\.[^.\s]){1,160})'
    - 'AnsibleFilterError(?:''>, original message)?: (?P<reason>(?:[^.\n]|\.[^.\s]){1,160})'
    - '^(?P<filter>human_to_bytes|human_readable)\(\) (?P<reason>(?:can''t interpret|failed on bad input).{0,100})'
values:
  argument: {pattern: 'unexpected keyword argument ''(\w+)'''}
cause: >-
  %{?filter:`%{filter}`}%{!filter:A filter} could not handle the value or arguments that it was
  given: %{reason}. The value is usually empty or of another type than expected; since ansible-core
  2.19, text that looks like a list or dictionary stays text.
fix:
  - do: 'Print the input just before the task, and convert or correct it:'
    yaml: |
      - ansible.builtin.debug:
          msg: "{{ THE_INPUT }} is {{ THE_INPUT | type_debug }}"
  - do: 'See what it accepts (`-t test` for a test):'
    run: ansible-doc -t filter %{filter|FILTER}
causes:
  - when: {value: {filter: 'dictsort$', reason: 'no attribute ''items'''}}
    cause: '`dictsort` needs a dictionary, and got a list, text or null.'
    fix:
      - do: For a list, use `sort(attribute='NAME')`. Otherwise write the variable as a dictionary, without dashes.
  - when: {value: {filter: 'strftime$', reason: 'epoch value'}}
    cause: '`strftime` takes the format before the bar and a number of seconds in its brackets, and got something else there (%{reason}).'
    fix:
      - do: Write `'%Y-%m-%d' | strftime(seconds)`. For a date in text, write `(my_date | to_datetime(FORMAT)).strftime('%Y-%m-%d')`.
  - when: {value: {filter: 'version(?:_compare)?$', reason: '^Invalid operator'}}
    cause: The second argument of the `version` test is not an operator. It is mistyped, or the two arguments are swapped.
    fix:
      - do: Write `is version('1.2', '>=')`, with one of `<`, `<=`, `==`, `!=`, `>=` and `>`.
  - when: {value: {reason: 'NoneType'}}
    confidence: medium
    title: A filter was given an empty value
    cause: >-
      %{?filter:`%{filter}`}%{!filter:A filter} got null: %{reason}. A variable has nothing after its colon, or an earlier search found nothing.
    fix:
      - do: Give that variable a value, or delete its line so that the default applies. If it may be empty, put `| default('', true)` before the filter.
  - when: {value: {filter: 'b64decode$'}}
    confidence: medium
    cause: '`b64decode` was given text that is not Base64 (%{reason}). It is plain text already, or was cut short.'
    fix:
      - do: Encode the variable's value with `base64 -w0`, or drop the filter if the value is meant to be plain.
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
  - {ask: filter-argument, with: {name: '%{argument}'}}
  - ask: built-as-text
  - ask: wrong-type
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/_internal/_templating/_jinja_plugins.py
  - https://github.com/ansible/ansible-documentation/blob/03a97a2af2400ad313a8a5bc394167b3f1ee1e93/docs/docsite/rst/porting_guides/porting_guide_core_2.19.rst
examples:
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [localhost]: FAILED! => {"msg": "Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': The filter plugin 'ansible.builtin.filesizeformat' failed: could not convert string to float: 'dev'"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"msg": "human_to_bytes() can't interpret following string: abc"}
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [localhost]: FAILED! => {"msg": "Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': The filter plugin 'ansible.builtin.basename' failed: expected str, bytes or os.PathLike object, not NoneType"}
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [localhost]: FAILED! => {"msg": "Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': The filter plugin 'ansible.builtin.b64decode' failed: Incorrect padding"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "AnsibleFilterError: human_to_bytes() can't interpret following string: x"}
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [localhost]: FAILED! => {"msg": "Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': The filter plugin 'ansible.builtin.ternary' failed: ternary() missing 1 required positional argument: 'false_val'"}
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [web1]: FAILED! => {"msg": "Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': The filter plugin 'ansible.builtin.format' failed: not enough arguments for format string"}
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [web1]: FAILED! => {"msg": "Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': The filter plugin 'ansible.builtin.dictsort' failed: '_AnsibleLazyTemplateList' object has no attribute 'items'"}
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [web1]: FAILED! => {"msg": "Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': The filter plugin 'ansible.builtin.strftime' failed: Invalid value for epoch value (abc)"}
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [web1]: FAILED! => {"msg": "Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': The test plugin 'ansible.builtin.version' failed: Invalid operator type (1.2). Must be one of '==', '=', 'eq', '<', 'lt', '<=', 'le', '>', 'gt', '>=', 'ge', '!=', '<>', 'ne'"}
near_misses:
  - like: lookup-failed
