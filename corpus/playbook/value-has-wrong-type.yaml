schema: 1
id: value-has-wrong-type
title: A value is of another type than the one that is needed
level: wrapper
confidence: low
match:
  status: failed
  pattern:
    - '(?P<said>\b(?:must|should|needs to|has to|expected to) be (?:either |(?:specified|defined|given|provided|passed) as )?(?:an? |of type )?(?:quoted |flat |valid |octal )*(?:list|dict(?:ionary)?|string|str|integer|int|boolean|bool|number|float|mapping|array|sequence|hash|text type)s?\b)'
    - '(?P<said>\b(?:expects|expected|expecting|requires) (?:an? )?(?:list|dict(?:ionary)?|string|str|integer|int|boolean|bool|number|float|mapping|array|sequence|hash|text type)\b(?:\pP*$|,| or | of | but | and got|\. | got))'
    - '(?P<said>\b(?:is not an?|is not of type|not a valid) [''"`]?(?:list|dict(?:ionary)?|string|str|integer|int|boolean|bool|number|float|mapping|array|sequence|hash|text type)(?:\pP*$|[,.;:]| or | and | but )|\b(?:invalid|incorrect|wrong) (?:value )?type (?:for|\())'
    - '(?P<said>\b(?:cannot|could not|unable to|can.t) (?:be converted|convert \S+) to (?:an? )?(?:list|dict(?:ionary)?|string|str|integer|int|boolean|bool|number|float|mapping|array|sequence|hash|text type)\b)'
also:
  # The words are the point of a short message, not a remark in long output.
  - jq: 'select(.msg or .stderr) | any(.msg, .stderr, $last_error | strings; length < 400 and contains($said))'
unless:
  # The message lists the values or their range.
  - pattern: '\bone of\b|\bbetween\b|\bin the range\b'
  # That is an error in the code, or wraps another.
  - pattern: 'indices must be|the field ''args'''
values:
  line:
    jq: >-
      first(.msg, .stderr, $last_error | strings | select(length < 400 and contains($said)))
      | gsub("\\x1b[^m]*m"; "") | gsub("\\s+"; " ") | gsub("^ ?(Task failed: )?(Module failed: )?|[. ]+$"; "")
cause: 'A value is not of the type that is needed: "%{line}".'
fix:
  - do: >-
      Give that type, in the task or in the variable that feeds it. Quote text; write a list or dictionary as YAML, not in a string;
      convert a templated number or boolean with `| int` or `| bool`.
  - do: 'To see what a variable holds:'
    yaml: |
      - ansible.builtin.debug:
          msg: "{{ my_value | type_debug }}: {{ my_value }}"
causes:
  - when: {pattern: 'expected string or bytes-like object, got ''NoneType'''}
    confidence: medium
    cause: A plugin or module needed text and got null, so a setting that it relies on is unset or blank.
    fix:
      - do: >-
          Set every option that the task's module and connection plugin need. `ANSIBLE_DISPLAY_TRACEBACK=error` or
          `-vvv` shows which one.
references:
  - https://docs.ansible.com/ansible/latest/reference_appendices/common_return_values.html#msg
examples:
  - source: ansible-core 2.20.3, ansible/module_utils/basic.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Argument 'args' to run_command must be list or string"}
  - source: ansible-core 2.20.3, ansible/plugins/lookup/list.py
    log: |
      fatal: [web1]: FAILED! => {"msg": "with_list expects a list"}
  - source: ansible-core 2.20.3, ansible/plugins/filter/mathstuff.py
    log: |
      fatal: [web1]: FAILED! => {"msg": "Type is not a valid list, set, or dict"}
  - source: community.postgresql 4.2.0, plugins/modules/postgresql_alter_system.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Value app01 cannot be converted to int"}
near_misses:
  - source: amazon.aws 10.2.0, plugins/lookup/secretsmanager_secret.py
    log: |
      fatal: [web1]: FAILED! => {"msg": "\"on_denied\" must be a string and one of \"error\", \"warn\" or \"skip\", not app01"}
