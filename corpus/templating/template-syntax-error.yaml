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
  - when: {value: {reason: '^expected token ''name'', got ''\|'''}}
    title: An expression has a doubled bar
    cause: The expression has `||`, which Jinja does not know.
    fix:
      - do: Write a single `|` before a filter, or `or` between two values.
  - when: {value: {reason: '^expected token ''name'', got ''end of'}}
    confidence: medium
    title: An expression ends in a bar
    cause: The expression ends after a `|` or `is`, where the name of a filter or test belongs.
    fix:
      - do: Add the name, or remove the `|`.
  - when: {value: {reason: '^expected token ''name'', got ''(?:string|integer)'''}}
    confidence: medium
    title: A value stands where a filter's or test's name belongs
    cause: The expression has a value after `|` or `is`, which take only the name of a filter or test.
    fix:
      - do: Compare with `==` or `!=`, and give a fallback as `| default('value')`.
  - when: {value: {reason: '^expected token ''end of print statement'', got '':'''}}
    confidence: medium
    title: An expression has a colon
    cause: A colon stands inside `{{ }}`. Most likely a filter's argument is written as in Django or Liquid, or the braces enclose a whole `host:port` or `key:value`.
    fix:
      - do: Put a filter's arguments in brackets, as in `default('a')`, and give each variable its own braces, as in `{{ host }}:{{ port }}`.
  - when: {value: {reason: '^expected token ''end of print statement'', got ''=''|^unexpected ''='''}}
    confidence: medium
    title: An expression has a stray equals sign
    cause: An expression has `=`, `===` or `=~`. Jinja compares with `==`, and cannot assign inside `{{ }}`.
    fix:
      - do: Write `==` or `is search('pattern')` to compare, and `{% set name = value %}` to assign. If a `}}` is missing before the `=`, add it.
  - when:
      - {value: {reason: 'got ''string'''}, pattern: '\{\{-? ?(?P<call>template|define|include|env|key|keyOrDefault|printf|GetInterfaceIP) \\?"'}
      - {value: {reason: 'got ''secret'''}, text: 'Syntax error in template'}
    confidence: medium
    title: Another program's template is read as Jinja
    cause: The text holds a Go template such as `{{ %{call|with secret} "..." }}`, meant for a program such as Alertmanager, Vault or Consul, and Jinja tried to evaluate it.
    fix:
      - do: Wrap that text in `{% raw %}...{% endraw %}`, or tag the value `!unsafe`. For a file with no Ansible variables, use `copy`.
  - when: {value: {reason: '^expected token ''end of statement block'', got ''\+'''}}
    confidence: medium
    title: Jinja has no +=
    cause: Most likely a `{% set %}` uses `+=`, which Jinja does not have.
    fix:
      - do: Write `{% set n = n + 1 %}`. Inside a `for`, use `loop.index`, or a `namespace()` to keep the value.
  - when: {value: {reason: '^expected token ''end of print statement'', got ''string'''}}
    confidence: medium
    title: Quoted text follows an expression with nothing between them
    cause: Quoted text stands straight after a complete expression. A filter's argument lacks its brackets, or a `~` or a closing `}}` is missing.
    fix:
      - do: Write `default('a')` with brackets, join text with `~`, and close each `{{` before the next quote.
  - when: {value: {reason: '^expected token '','', got ''integer''', source_line: '[(,= ](?P<number>0[0-7]{3,4})\b[^''"]'}}
    title: A number has a leading zero
    cause: The expression holds the bare number `%{number}`, probably a file mode. Jinja2 3 does not accept an integer with a leading zero.
    fix:
      - do: Put it in quotes, as `'%{number}'`.
  - when: {value: {reason: '^unexpected char u?''#'''}}
    confidence: medium
    title: An expression holds a comment
    cause: A `#` stands inside `{{ }}` or `{% %}`, where Jinja allows no comments.
    fix:
      - do: Move the comment out of the expression. If a `}}` is missing before it, add that; if it is part of a password, tag the value `!unsafe`.
  - when: {value: {reason: '^unexpected char u?(?:''"''|"''")'}}
    confidence: medium
    title: A string in an expression is not closed
    cause: A quote in the expression has no partner, or a backslash before the closing quote escapes it.
    fix:
      - do: Close the string, double a backslash at its end, and use the other kind of quotes around the whole value.
  - when: {value: {reason: '^tag name expected'}}
    confidence: medium
    title: Literal text holds Jinja's opening of a statement
    cause: The text has `{%` with no statement after it. Most likely it is literal, as in a log format, a shell prompt or a password.
    fix:
      - do: Wrap that text in `{% raw %}...{% endraw %}`, or tag the value `!unsafe`.
  - when: {value: {reason: '^Missing end of raw'}}
    title: A raw block is not closed
    cause: A `{% raw %}` has no `{% endraw %}` after it.
    fix:
      - do: Add `{% endraw %}` where the literal text ends.
  - when: {value: {reason: '^Expected an expression, got ''end of print'}}
    confidence: medium
    title: A pair of braces is empty
    cause: The text has an empty `{{ }}`. Jinja evaluates it even in one of the file's own comments.
    fix:
      - do: Put the variable's name in it, or remove it, or wrap it in `{% raw %}...{% endraw %}`.
  - when: {value: {reason: '^expected token ''in'''}}
    title: A for statement lacks its in
    cause: A `{% for %}` does not have `in` after its variable (%{reason}).
    fix:
      - do: Write `{% for name in my_list %}`, with a comma between two names and no hyphen or dot in them.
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
  - when: {value: {reason: '^expected token ''end of print statement'', got ''(?P<word>[a-z_]\w*)'''}, jq: '$word != "integer" and $word != "float"'}
    confidence: medium
    title: Two words stand in an expression with nothing between them
    cause: Inside `{{ }}`, `%{word}` follows a complete expression. A variable's name has a space, or the `|` before a filter or an earlier `}}` is missing.
    fix:
      - do: Put the missing `_`, `|` or `}}` before `%{word}`. If the braces are meant for another program, wrap them in `{% raw %}...{% endraw %}`.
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
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [web1]: FAILED! => {"msg": "Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': Syntax error in template: expected token 'name', got '|'"}
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [web1]: FAILED! => {"msg": "Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': Syntax error in template: expected token 'name', got 'end of print statement'"}
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [web1]: FAILED! => {"msg": "Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': Syntax error in template: expected token 'name', got 'string'"}
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [web1]: FAILED! => {"msg": "Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': Syntax error in template: expected token 'end of print statement', got ':'"}
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [web1]: FAILED! => {"msg": "Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': Syntax error in template: unexpected '='"}
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [web1]: FAILED! => {"msg": "Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': Syntax error in template: expected token 'end of print statement', got 'string'"}
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [web1]: FAILED! => {"msg": "Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': Syntax error in template: unexpected char '#' at 8"}
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [web1]: FAILED! => {"msg": "Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': Syntax error in template: unexpected char \"'\" at 18"}
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [web1]: FAILED! => {"msg": "Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': Syntax error in template: Expected an expression, got 'end of print statement'"}
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [web1]: FAILED! => {"msg": "Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': Syntax error in template: expected token 'end of print statement', got 'upper'"}
  - recorded: ansible-core 2.20.3
    log: |
      [ERROR]: Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': Syntax error in template: expected token ',', got 'integer'
      Origin: /home/ci/project/site.yml:327:14

      325
      326     - debug:
      327         msg: "{{ mode | default(0644) }}"
                       ^ column 14

      fatal: [web1]: FAILED! => {"msg": "Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': Syntax error in template: expected token ',', got 'integer'"}
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Task failed: Syntax error in template: tag name expected"}
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Task failed: Syntax error in template: Missing end of raw directive"}
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Task failed: Syntax error in template: expected token 'in', got 'ports'"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "AnsibleError: template error while templating string: expected token 'end of print statement', got 'string'. String: {{ template \"x\" . }}\n. expected token 'end of print statement', got 'string'"}
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "Task failed: Syntax error in template: expected token 'end of print statement', got 'secret'"}
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "Task failed: Syntax error in template: expected token 'end of statement block', got '+'"}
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
