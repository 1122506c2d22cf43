schema: 1
id: date-format-mismatch
title: to_datetime was given a date in another format
confidence: high
match:
  pattern: 'time data u?''(?P<date>[^''\n]*)'' does not match format u?''(?P<format>[^''\n]*)'''
also:
  - jq: '(.msg // "" | tostring | test("to_datetime|^ValueError: time data")) and (has("module_stderr") or has("rc") | not)'
cause: '`to_datetime` reads dates as `%{format}`, and `%{date}` is not written that way.'
fix:
  - do: 'Give it the format that the text has, or cut the text to fit:'
    code: |
      {{ my_date | to_datetime('%Y-%m-%d') }}
      {{ my_time | to_datetime('%Y-%m-%dT%H:%M:%SZ') }}
causes:
  - when: {value: {date: '^\D*$'}}
    cause: '`to_datetime` was given %{?date:`%{date}`}%{!date:empty text}, which is no date at all.'
    fix:
      - do: Mend the command or variable that supplies it, or skip the task for such a value. A variable's name goes there without quotes.
references:
  - https://docs.ansible.com/ansible/latest/playbook_guide/playbooks_filters.html
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"msg": "the field 'args' has an invalid value ({'msg': \"{{ '2020-01-01' | to_datetime }}\"}), and could not be converted to an dict.The error was: time data '2020-01-01' does not match format '%Y-%m-%d %H:%M:%S'"}
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [localhost]: FAILED! => {"msg": "Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': The filter plugin 'ansible.builtin.to_datetime' failed: time data '2020-01-01' does not match format '%Y-%m-%d %H:%M:%S'"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "ValueError: time data '2020-01-01' does not match format '%Y-%m-%d %H:%M:%S'"}
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [localhost]: FAILED! => {"msg": "Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': The filter plugin 'ansible.builtin.to_datetime' failed: time data 'my_date' does not match format '%Y-%m-%d %H:%M:%S'"}
near_misses:
  - like: from-json-bad-input
