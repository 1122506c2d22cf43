schema: 1
id: template-syntax-error
title: A template has a Jinja syntax error
level: family
confidence: medium
match:
  pattern:
    - 'template error while templating string: (?P<reason>.{1,120}?)(?:\.+ String:|$)'
    - 'Syntax error in template: (?P<reason>(?:[^.\n]|\.[^.\s]){1,160})'
    - 'TemplateSyntaxError: (?P<reason>(?:[^.\n]|\.[^.\s]){1,160})'
    - '(?P<reason>\bexpected token ''[^'']+'', got ''[^'']+'')'
causes:
  - when: {pattern: 'String: [^\n]*?\{\{ ?(?P<literal>[\w.+-]+@[\w.-]+|/[\w./-]+|https?://[^\s}]+|(?:[a-z]+-)+\d+[a-z][\w-]*|\d+[a-z][\w.-]*) ?\}\}'}
    confidence: medium
    title: A plain value was typed between the braces
    cause: '`%{literal}` stands between `{{ }}`, where Jinja expects a variable''s name or an expression, not the value itself.'
    fix:
      - do: Remove the braces around it, or put the variable's name back and set the value in group_vars.
  - when: {pattern: 'String: [^\n]*?\{\{[^{}\n]*?(?P<placeholder><[a-z][\w -]*\w>)'}
    confidence: medium
    title: A placeholder was left in an expression
    cause: The expression still holds the placeholder `%{placeholder}`, which Jinja cannot parse.
    fix:
      - do: Replace it, angle brackets included, with your own value.
  # Jinja reads the digits as a number, and stops at the letter after them.
  - when: {value: {reason: '^unexpected char u?''[a-z]'''}}
    confidence: medium
    title: A plain value was typed between the braces
    cause: Jinja stopped at a letter (%{reason}). Most likely a plain value with digits in it, such as an ID or an image's name, stands unquoted between `{{ }}`.
    fix:
      - do: Remove the braces around that value, or quote it if it is part of an expression.
  - when: {value: {reason: '^unexpected ''\}'', expected ''(?P<bracket>[)\]])'''}}
    confidence: medium
    title: An expression does not close a bracket
    cause: An expression reaches its `}}` without the `%{bracket}` that closes a bracket in it.
    fix:
      - do: Add the `%{bracket}` to the expression shown after "String:" or at the last "Origin:". It may be in the definition of a variable that the task uses.
  - when: {value: {reason: '^expected name or number|^expected token ''end of (?:print statement|statement block)'', got ''\{'''}}
    confidence: medium
    title: A name is built with braces inside an expression
    cause: Jinja expected a name (%{reason}). Most likely `{{ }}` or `[` follows a dot or a part of a name, and braces cannot be nested.
    fix:
      - do: 'Put a variable key in brackets, with no dot and no braces, and build a variable''s name with the `vars` lookup:'
        code: |
          {{ my_dict[key] }}
          {{ lookup('vars', 'prefix_' ~ name) }}
  - when: {value: {reason: '^unexpected char u?''(?:[‘’“”]|\\u201[89cd]|\\xa0)'}}
    title: An expression has a typographic quote or space
    cause: The expression holds a curly quote or a non-breaking space (%{reason}), as text copied from a web page or document does.
    fix:
      - do: Type its quotes and spaces again, as plain `'`, `"` and space.
  - when: {value: {reason: '^unexpected char u?''\\'}}
    confidence: medium
    title: An expression has a backslash outside its strings
    cause: A backslash stands outside any string in the expression. Most likely quotes are escaped as `\"` where YAML does not remove the backslash.
    fix:
      - do: Remove the backslashes before quotes, and use single quotes inside the braces. A path with backslashes goes in quotes or outside the braces.
  - when: {value: {reason: '^unexpected char u?''[&!?]'''}}
    confidence: medium
    title: An expression uses another language's operator
    cause: 'Jinja has no `&&`, `!` or `? :` (%{reason}).'
    fix:
      - do: Write `and`, `not`, and `a if condition else b`.
      - do: If it is part of a password or other text that holds `{{`, tag the value `!unsafe`.
  - when: {value: {reason: 'end of statement block'', got ''='''}}
    title: A template compares with a single equals sign
    cause: An `{% if %}` compares with a single `=`.
    fix:
      - do: Write `==`.
  - when: {value: {reason: 'end of statement block'', got ''if'''}}
    confidence: medium
    title: A template has else if
    cause: Most likely the template has `{% else if ... %}`, which Jinja does not know.
    fix:
      - do: Write `{% elif ... %}`.
  - when: {value: {reason: 'got ''for'''}}
    title: An expression has a list comprehension
    cause: The expression has `for` inside it, as a Python list comprehension does. Jinja has none.
    fix:
      - do: 'Use `map` and `select`, or a `{% for %}` block:'
        code: |
          {{ users | map(attribute='name') | list }}
  - when: {value: {reason: '^unexpected ''%'''}}
    confidence: medium
    title: A statement stands inside an expression
    cause: Jinja met `%` where a value belongs. Most likely `{% ... %}` stands inside `{{ }}`, or the `{{` is literal text before a `%`.
    fix:
      - do: Remove the `{{ }}` around the statement, or write `{{ a if condition else b }}`. Wrap literal text in `{% raw %}...{% endraw %}`.
  - when: {pattern: '(?s)String: .*\{\{-? ?(?P<action>template|define|include|key|keyOrDefault|printf|with secret|range service) \\?"'}
    confidence: medium
    title: Another program's template is read as Jinja
    cause: '`{{ %{action} "..." }}` is a Go template, meant for a program such as Alertmanager, Helm or Consul, and Jinja tried to evaluate it.'
    fix:
      - do: Wrap that text in `{% raw %}...{% endraw %}`, or tag the value `!unsafe`. For a file with no Ansible variables, use `copy`.
  - when: {pattern: 'String: [^\n]*\{\{ ?if \w'}
    title: An if statement stands between double braces
    cause: '`{{ }}` holds an expression, which cannot start with `if`.'
    fix:
      - do: Write `{{ a if condition else b }}`, or `{% if condition %}...{% endif %}`.
  - when: {value: {reason: '^unexpected ''\}''$|^unexpected end of template, expected ''end of print statement'}}
    confidence: medium
    title: An expression's braces are not closed
    cause: A `{{` or `{%` is not closed by a whole `}}` or `%}` (%{reason}).
    fix:
      - do: Complete the closing pair, with no space inside it, in the text shown after "String:" or at the last "Origin:". If it is a password or other literal text, tag the value `!unsafe`.
probes:
  - ask: jinja-syntax
cause: >-
  Jinja could not parse a template: %{reason}. Look for an unclosed quote, bracket or `}}`, a
  missing comma or `|`, or text such as a password that merely contains `{{` or `{%`.
fix:
  - do: >-
      Correct the expression shown after "String:" or at the last "Origin:". Quote file modes
      (`default('0644')`), and reach keys with dashes or digits through brackets (`a['b-c']`).
  - do: >-
      If the braces are literal, wrap them in `{% raw %}...{% endraw %}` or tag the value `!unsafe`.
references:
  - https://github.com/ansible/ansible/blob/v2.14.18/lib/ansible/template/__init__.py
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/_internal/_templating/_engine.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"msg": "template error while templating string: expected token 'end of print statement', got 'port'. String: {{ app port }}. expected token 'end of print statement', got 'port'"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"msg": "template error while templating string: unexpected char '@' at 8. String: {{ admin@example.com }}. unexpected char '@' at 8"}
  - reported: https://github.com/devnope/ansible-workadventure/issues/5
    log: |
      fatal: [web1]: FAILED! => {"msg": "template error while templating string: unexpected name or number. String: {{users.<your-user> }}"}
  - reported: https://github.com/ansible/ansible/issues/39545
    log: |
      fatal: [web1]: FAILED! => {"msg": "ERROR! template error while templating string: unexpected char u'c' at 54"}
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [localhost]: FAILED! => {"msg": "Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': Syntax error in template: unexpected '}', expected ')'"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"msg": "template error while templating string: expected token 'end of print statement', got 'c55b159cbfafe1f0'. String: {{ ami-0c55b159cbfafe1f0 }}. expected token 'end of print statement', got 'c55b159cbfafe1f0'"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "TemplateSyntaxError: expected token 'end of print statement', got 'b'"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"msg": "template error while templating string: expected name or number. String: {{ d.{{ env }} }}. expected name or number"}
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [localhost]: FAILED! => {"msg": "Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': Syntax error in template: expected token 'end of print statement', got '{'"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"msg": "template error while templating string: unexpected char '‘' at 5. String: {{ d[‘a’] }}. unexpected char '‘' at 5"}
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [localhost]: FAILED! => {"msg": "Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': Syntax error in template: unexpected char '\\\\' at 17"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "AnsibleError: template error while templating string: unexpected char '&' at 10. String: {% if env && env %}{% endif %}\n. unexpected char '&' at 10"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "AnsibleError: template error while templating string: expected token 'end of statement block', got '='. String: {% if env = 'a' %}{% endif %}\n. expected token 'end of statement block', got '='"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "AnsibleError: template error while templating string: expected token 'end of statement block', got 'if'. String: {% if env %}a{% else if env %}b{% endif %}\n. expected token 'end of statement block', got 'if'"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"msg": "template error while templating string: expected token ',', got 'for'. String: {{ [u.name for u in users] }}. expected token ',', got 'for'"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"msg": "template error while templating string: unexpected '%'. String: {{ {% if env %}a{% endif %} }}. unexpected '%'"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "AnsibleError: template error while templating string: expected token 'end of print statement', got 'string'. String: {{ template \"x\" . }}\n. expected token 'end of print statement', got 'string'"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"msg": "template error while templating string: expected token 'end of print statement', got 'env'. String: {{ if env == 'a' }}. expected token 'end of print statement', got 'env'"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"msg": "template error while templating string: unexpected '}'. String: {{ env }. unexpected '}'"}
near_misses:
  - like: template-type-error
proof:
  broken:
    playbook: |
      - hosts: localhost
        gather_facts: false
        tasks:
          - debug:
              msg: "{{ inventory_hostname }"
  fixed:
    playbook: |
      - hosts: localhost
        gather_facts: false
        tasks:
          - debug:
              msg: "{{ inventory_hostname }}"
proof_runs:
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that
      the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [debug] *******************************************************************
      fatal: [localhost]: FAILED! => {"msg": "template error while templating string: unexpected '}'. String: {{ inventory_hostname }. unexpected '}'"}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
  - recorded: ansible-core 2.20.3
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [debug] *******************************************************************
      [ERROR]: Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': Syntax error in template: unexpected '}'

      Task failed: Finalization of task args for 'ansible.builtin.debug' failed.
      Origin: /home/ci/project/site.yml:4:7

      2   gather_facts: false
      3   tasks:
      4     - debug:
              ^ column 7

      <<< caused by >>>

      Error while resolving value for 'msg': Syntax error in template: unexpected '}'
      Origin: /home/ci/project/site.yml:5:14

      3   tasks:
      4     - debug:
      5         msg: "{{ inventory_hostname }"
                     ^ column 14

      fatal: [localhost]: FAILED! => {"msg": "Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': Syntax error in template: unexpected '}'"}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
