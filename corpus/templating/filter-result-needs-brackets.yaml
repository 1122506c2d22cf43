schema: 1
id: filter-result-needs-brackets
title: An index or field follows a filter without brackets
confidence: high
match:
  pattern:
    - '(?:templating string|error in template): expected token ''(?:end of print statement'', got ''[.\[]|end of statement block'', got ''\[)'''
    - '(?:templating string|error in template|error in expression): expected token ''name'', got ''(?P<bar>\[)'''
    - '(?:Syntax error in template: No filter named ''|error while templating string: Could not load ")(?P<filter>first|last|int|string|trim|lower|upper|from_json|from_yaml|b64decode|list)\.(?P<field>\w+)[''"]'
cause: An index, field or method is written straight after a filter, and Jinja cannot take one from a filter's result without round brackets.
fix:
  - do: 'Put round brackets around the value and its filters:'
    code: |
      {{ (my_text | split(','))[0] }}
causes:
  - when: {value: {filter: .}}
    cause: '`.%{field}` is written straight after the filter `%{filter}`, so Jinja takes both for the name of one filter.'
    fix:
      - do: Write `(my_value | %{filter}).%{field}`, with the round brackets.
  - when: {value: {bar: .}}
    confidence: medium
    cause: A `[` follows `|` or `is`, where the name of a filter or test belongs.
    fix:
      - do: To take an element, write `(my_value | my_filter)[0]` or `| first`. To look in a list, write `in [...]` without `is`.
references:
  - https://jinja.palletsprojects.com/en/stable/templates/
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"msg": "template error while templating string: expected token 'end of print statement', got '['. String: {{ word | split(',')[0] }}. expected token 'end of print statement', got '['"}
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [localhost]: FAILED! => {"msg": "Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': Syntax error in template: expected token 'end of print statement', got '.'"}
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [localhost]: FAILED! => {"msg": "Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': Syntax error in template: expected token 'name', got '['"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"msg": "template error while templating string: Could not load \"first.upper\": 'invalid plugin name: first.upper'. String: {{ names | first.upper() }}. Could not load \"first.upper\": 'invalid plugin name: first.upper'"}
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [localhost]: FAILED! => {"msg": "Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': Syntax error in template: No filter named 'first.upper'."}
near_misses:
  - like: template-syntax-error
