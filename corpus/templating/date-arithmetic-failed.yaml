schema: 1
id: date-arithmetic-failed
title: A date is combined with text or a number, or has no such field
confidence: high
match:
  pattern:
    - 'unsupported operand type\(s\) for [-+]: ''datetime\.(?:datetime|date)'' and ''(?P<other>\w+)'''
    - 'unsupported operand type\(s\) for -: ''(?P<other>\w+)'' and ''datetime\.(?:datetime|date)'''
    - '(?:''datetime\.(?P<type>datetime|timedelta) object''|object of type ''(?P<type>datetime|timedelta)'') has no attribute ''(?P<field>\w+)'''
    - '(?P<zones>can''t (?:subtract|compare) offset-naive and offset-aware datetimes)'
also:
  - pattern: 'templat|undefined variable|resolving value|conditional|rendering'
cause: An expression calculates with a date and a value that is not one. Dates in facts and command output are text.
fix:
  - do: 'Convert both sides with `to_datetime` and their format, and take `.days` or `.total_seconds()` of the difference:'
    code: |
      {{ ((expiry | to_datetime('%Y-%m-%d')) - now()).days }}
causes:
  - when: {value: {other: 'int|float'}}
    cause: An expression adds a number to a date or takes one from it, which Jinja cannot do.
    fix:
      - do: 'Calculate in seconds, and format the result:'
        code: |
          {{ '%Y-%m-%d' | strftime(now().timestamp() + 7 * 86400) }}
  - when: {pattern: 'for \+: ''datetime\.\w+'' and ''\w*(?:str|unicode|text)'''}
    cause: An expression joins a date and text with `+`.
    fix:
      - do: Format the date first, as in `now().strftime('%Y-%m-%d') ~ '.log'`.
  - when: {value: {zones: .}}
    cause: One of two dates has a time zone and the other has none, so they cannot be compared or subtracted.
    fix:
      - do: Take `.timestamp()` of both, or drop the zone with `.replace(tzinfo=none)` and use `now(utc=true)`.
  - when: {value: {type: timedelta}}
    cause: The difference of two dates has no `%{field}`, only `days`, `seconds` and `total_seconds()`.
    fix:
      - do: Use `.days`, or divide `.total_seconds()` by 60 or 3600.
  - when: {value: {field: '^timestamp$'}}
    cause: Dates have `.timestamp()` only in Python 3, and this Ansible runs on Python 2.
    fix:
      - do: Write `.strftime('%s') | int`, or run Ansible on Python 3.
  - when: {value: {field: .}}
    confidence: medium
    cause: The value is a date, which has no `%{field}`. YAML reads an unquoted date as one, and `now()` and `to_datetime` give one.
    fix:
      - do: Format it with `.strftime('%Y-%m-%d')` or `.isoformat()`, or quote the value if it is meant as text.
references:
  - https://docs.python.org/3/library/datetime.html
examples:
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [web1]: FAILED! => {"msg": "Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': Error rendering template: unsupported operand type(s) for -: 'datetime.datetime' and '_AnsibleTaggedStr'"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"msg": "Unexpected templating type error occurred on ({{ word - now() }}): unsupported operand type(s) for -: 'AnsibleUnicode' and 'datetime.datetime'. unsupported operand type(s) for -: 'AnsibleUnicode' and 'datetime.datetime'"}
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [web1]: FAILED! => {"msg": "Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': Error rendering template: unsupported operand type(s) for +: 'datetime.datetime' and 'int'"}
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [web1]: FAILED! => {"msg": "Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': object of type 'timedelta' has no attribute 'hours'"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"msg": "The task includes an option with an undefined variable. The error was: 'datetime.datetime object' has no attribute 'iso8601'. 'datetime.datetime object' has no attribute 'iso8601'\n\nThe error appears to be in '/home/ci/project/site.yml': line 155, column 7, but may\nbe elsewhere in the file depending on the exact syntax problem.\n\nThe offending line appears to be:\n\n\n    - debug:\n      ^ here\n"}
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [web1]: FAILED! => {"msg": "Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': Error rendering template: can't subtract offset-naive and offset-aware datetimes"}
near_misses:
  - like: template-adds-mixed-types
