schema: 1
id: conditional-syntax-error
title: A condition is not a valid Jinja expression
confidence: high
match:
  pattern:
    - 'The conditional check ''(?P<condition>.{1,160}?)'' failed\. The error was: (?:template error while templating string: (?:expected|unexpected|You cannot chain)|Invalid conditional detected)'
    - 'Syntax error in expression: (?:chunk after|expected|unexpected|You cannot chain)'
    - 'The conditional check ''(?P<condition>.{1,160}?)'' failed\. The error was: (?:expected token|unexpected (?:char|''))'
    - 'failed\. The error was: Invalid conditional detected: (?:EOL while scanning|unterminated) string literal'
values:
  reason: {pattern: '(?:templating string|error in expression|conditional detected): ((?:[^.\n]|\.[^.\s]){1,120})'}
  # The first alternatives leave the value empty: that line is a task's start, or the start of a block of text.
  line: {pattern: '^- (?:name|\w+\.[\w.]+):|^- \w+:$|^(?:- |\w+: )[>|][-+]?$|^(?:(?:- )?(?:\w*when|until|that): |- )(.{1,160})$', in: source_line}
probes:
  - ask: jinja-syntax
cause: >-
  The condition%{?condition: `%{condition}`} does not parse%{?reason: (%{reason})}. The usual slips are `=` for `==`, `&&`,
  `||` or `!` for `and`, `or` and `not`, an unquoted string, an unclosed quote or bracket, and `{{
  }}` inside it.
fix:
  - do: 'Write it as a bare Jinja expression, with text in quotes:'
    yaml: |
      when: state == 'present' and not (skip | bool)
causes:
  - when: {text: You cannot chain multiple tests}
    cause: The condition has one `is` straight after another.
    fix:
      - do: Join the tests with `and`, naming the variable in each, as in `my_value is defined and my_value is true`.
  - when:
      - {value: {line: '\| ?\w+(?:\([^()]*\))?\[-?\d'}, text: chunk after expression}
      - value: {condition: '\| ?\w+(?:\([^()]*\))?\[-?\d', reason: 'got ''\['''}
    cause: The condition has an index straight after a filter.
    fix:
      - do: Put round brackets around the value and its filters, as in `(my_text | split(','))[0]`.
  - when: {text: 'resolving `var` expression'}
    title: debug's var is not an expression
    cause: '`debug` evaluates `var` as an expression, and this one does not parse (%{reason}).'
    fix:
      - do: Give `var` only a variable's name, without `{{ }}`. For text, use `msg`.
  - when: [{text: "Syntax error in expression: expected token 'name', got '|'"}, {pattern: 'Syntax error in expression: unexpected char ''[&!]'''}]
    cause: 'The condition%{?line: `%{line}`} uses `&&`, `||` or `!`, which Jinja does not have.'
    fix:
      - do: Write `and`, `or` and `not`.
  - when: {value: {line: '^[^(''"]*[\w\])] ?= ?[^=]'}, text: chunk after expression}
    cause: The condition `%{line}` compares with a single `=`.
    fix:
      - do: Write `==`.
  - when: {value: {line: '^(?:\S+ (?:and|or) )*[\w.]+ (?P<test>(?:not )?(?:defined|undefined|changed|failed|succeeded|skipped|exists))\b'}}
    cause: The condition `%{line}` lacks the `is` before its test.
    fix:
      - do: Write `is %{test}`.
  - when: {value: {line: '^[^''"]* (?P<word>contains|like|matches|equals|eq|ne|(?-i:AND|OR|NOT|IN|IS)) '}, text: chunk after expression}
    cause: The condition `%{line}` uses `%{word}` as an operator, and Jinja has none of that name.
    fix:
      - do: Write `and`, `or`, `not`, `in` and `is` in lower case, `'text' in my_value` to search, and `==` or `!=` to compare.
  - when: {pattern: 'conditional check ''.*\n(?s:.{1,160})Invalid conditional detected: (?:EOL while|unterminated)'}
    confidence: medium
    cause: A quoted string in the condition holds a line break, which Ansible's check of conditions cannot parse.
    fix:
      - do: Put that text in a variable and compare with the variable, or test for one line of it with `in`.
  - when: {value: {condition: '^[a-z_]\w*$'}}
    title: A variable's text was evaluated as a condition
    confidence: medium
    cause: >-
      The condition is only the name `%{condition}`, and this Ansible evaluates that variable's text as an expression.
      The text is something else, such as a URL or a path, so it does not parse.
    fix:
      - do: 'Test the value explicitly (with `| bool` if it is a switch), or upgrade the role that has this condition:'
        code: |
          when: %{condition} | length > 0
  - when: {value: {condition: '(?P<sign>&&|\|\||(?:^|[ (])![\w (])'}}
    cause: The condition `%{condition}` uses `%{sign}`, which Jinja does not have.
    fix:
      - do: Write `and`, `or` and `not` in place of `&&`, `||` and `!`.
  - when: {pattern: 'expected token ''end of statement block'', got ''='''}
    cause: 'The condition%{?condition: `%{condition}`} compares with a single `=`.'
    fix:
      - do: Write `==`.
  - when: {value: {condition: '\bis (?P<negation>not )?in \w+[.\[]'}, pattern: 'got ''[.\[]'''}
    cause: The condition `%{condition}` uses the test `is in`, after which an older Jinja2 cannot parse a name with a dot or bracket.
    fix:
      - do: Drop the `is`, and use the plain operator `%{?negation:not }in`.
  - when: {value: {condition: '^[^{]*\}\}'}, text: "unexpected '}'"}
    cause: The condition `%{condition}` has a `}}` that nothing opens.
    fix:
      - do: Remove it, and any quote that was left with it. A condition needs no braces.
  - when: {pattern: 'unexpected (?:''\}''|end of template), expected ''(?P<bracket>[)\]])'''}
    cause: 'The condition%{?condition: `%{condition}`} opens a bracket and lacks the `%{bracket}` that closes it.'
    fix:
      - do: Add the `%{bracket}`. If it is there after a ` #`, YAML took the rest for a comment, so quote the whole condition.
  - when: {pattern: 'unexpected char u?(?:"''"|''"'')'}
    cause: 'The condition%{?condition: `%{condition}`} has a quote without its partner.'
    fix:
      - do: Close the string, or remove the stray quote.
  - when: {text: "expected token 'end of statement block', got 'string'"}
    cause: 'The condition%{?condition: `%{condition}`} has quoted text straight after a complete expression, with no operator between them.'
    fix:
      - do: Remove the quotes if that part belongs to the expression. Otherwise put the missing `==`, `in` or `and` before it.
  - when: {pattern: 'end of statement block'', got ''(?P<word>(?-i:AND|OR|NOT|IN|IS|And|Or))'''}
    cause: 'The condition%{?condition: `%{condition}`} has `%{word}`, and Jinja knows its operators only in lower case.'
    fix:
      - do: Write `and`, `or`, `not`, `in` and `is` in lower case.
  - when: {pattern: 'end of statement block'', got ''(?P<word>contains|like|matches|equals|eq|ne)'''}
    cause: 'The condition%{?condition: `%{condition}`} uses `%{word}` as an operator, and Jinja has none of that name.'
    fix:
      - do: Write `'text' in my_value` to search, `my_value is search('pattern')` for a pattern, and `==` or `!=` to compare. Quote a whole condition that starts with a quote.
  - when: {value: {condition: '^(?:\S+ (?:and|or) )*[\w.]+ (?P<test>(?:not )?(?:defined|undefined|changed|failed|succeeded|skipped|exists))\b'}}
    cause: The condition `%{condition}` lacks the `is` before its test.
    fix:
      - do: Write `is %{test}`.
  - when: {pattern: 'expected token ''name'', got ''(?:string|integer)'''}
    cause: 'The condition%{?condition: `%{condition}`} has a value after `is`, which takes only the name of a test.'
    fix:
      - do: Compare with `==` or `!=`.
  - when: {value: {reason: '^unexpected ''/'''}}
    confidence: medium
    cause: 'The condition%{?condition: `%{condition}`} holds a path without quotes, typed there or put in by `{{ }}`.'
    fix:
      - do: Quote the path, and use variables bare, without `{{ }}`.
  - when: {pattern: 'end of statement block'', got ''(?P<word>[a-z_]\w*)''', jq: '$word != "integer" and $word != "float"'}
    confidence: medium
    cause: >-
      In the condition%{?condition: `%{condition}`}, `%{word}` follows a complete expression with no operator between them. The word before it is a
      misspelt `not`, `and` or `or`, that operator is missing, or text with a space lacks its quotes.
    fix:
      - do: Correct or add the operator before `%{word}`, or quote the text and drop any `{{ }}`.
references:
  - https://github.com/ansible/ansible/blob/v2.14.18/lib/ansible/playbook/conditional.py
  - https://github.com/ansible/ansible-documentation/blob/03a97a2af2400ad313a8a5bc394167b3f1ee1e93/docs/docsite/rst/porting_guides/porting_guide_core_2.19.rst
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"msg": "The conditional check 's == 'a' && n' failed. The error was: template error while templating string: unexpected char '&' at 15. String: {% if s == 'a' && n %} True {% else %} False {% endif %}. unexpected char '&' at 15\n\nThe error appears to be in '/home/ci/project/site.yml': line 475, column 5, but may\nbe elsewhere in the file depending on the exact syntax problem.\n\nThe offending line appears to be:\n\n    ignore_errors: true\n  - debug: null\n    ^ here\n"}
  - reported: https://github.com/HackSoftware/cookiecutter-django-ansible/issues/35
    log: |
      fatal: [web1]: FAILED! => {"failed": true, "msg": "The conditional check 'postgresql_apt_repository' failed. The error was: expected token 'end of statement block', got 'http'\n  line 1"}
  - reported: https://github.com/ansible-collections/amazon.aws/commit/cc2af1821ef2a4ecb29b8589ae737d348b1256d1
    log: |
      fatal: [web1]: FAILED! => {"msg": "The conditional check 'result.contents == \"template:\ntest template\n\"' failed. The error was: Invalid conditional detected: EOL while scanning string literal (<unknown>, line 1)"}
  - reported: https://github.com/lablabs/ansible-role-rke2/issues/18
    log: |
      fatal: [web1]: FAILED! => {"msg": "The conditional check 'inventory_hostname is in groups.masters' failed. The error was: template error while templating string: expected token 'end of statement block', got '.'. String: {% if inventory_hostname is in groups.masters %} True {% else %} False {% endif %}"}
  - reported: https://github.com/silpion/ansible-tomcat/pull/35
    log: |
      fatal: [web1]: FAILED! => {"msg": "The conditional check '((((ansible_local|default([])).util|default([])).init|default([])).system|default('')) != \"systemd\" }}'' failed. The error was: template error while templating string: unexpected '}'. String: {% if ((((ansible_local|default([])).util|default([])).init|default([])).system|default('')) != \"systemd\" }}' %} True {% else %} False {% endif %}"}
  - reported: https://github.com/ansible-lockdown/RHEL8-CIS/issues/141
    log: |
      fatal: [web1]: FAILED! => {"msg": "The conditional check 'rhel_08_6_2_20_patch_audit.stdout \"| length > 0\"' failed. The error was: template error while templating string: expected token 'end of statement block', got 'string'. String: {% if rhel_08_6_2_20_patch_audit.stdout \"| length > 0\" %} True {% else %} False {% endif %}"}
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [localhost]: FAILED! => {"msg": "Task failed: Syntax error in expression: unexpected end of template, expected ')'."}
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [localhost]: FAILED! => {"msg": "Task failed: Syntax error in expression: unexpected char \"'\" at 5"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"msg": "The conditional check 'env == 'a' AND env == 'b'' failed. The error was: template error while templating string: expected token 'end of statement block', got 'AND'. String: {% if env == 'a' AND env == 'b' %} True {% else %} False {% endif %}. expected token 'end of statement block', got 'AND'"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"msg": "The conditional check 'r.stdout contains 'x'' failed. The error was: template error while templating string: expected token 'end of statement block', got 'contains'. String: {% if r.stdout contains 'x' %} True {% else %} False {% endif %}. expected token 'end of statement block', got 'contains'"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"msg": "The conditional check 'env not defined' failed. The error was: template error while templating string: expected token 'end of statement block', got 'not'. String: {% if env not defined %} True {% else %} False {% endif %}. expected token 'end of statement block', got 'not'"}
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [localhost]: FAILED! => {"msg": "Task failed: Syntax error in expression: expected token 'name', got 'string'"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"msg": "The conditional check 'env == /tmp/x' failed. The error was: template error while templating string: unexpected '/'. String: {% if env == /tmp/x %} True {% else %} False {% endif %}. unexpected '/'"}
  - reported: https://github.com/geerlingguy/ansible-role-drupal/pull/64
    log: |
      FAILED! => {"msg": "The conditional check 'falset drupal_site_exists' failed. The error was: template error while templating string: expected token 'end of statement block', got 'drupal_site_exists'. String: {% if falset drupal_site_exists %} True {% else %} False {% endif %}
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [web1]: FAILED! => {"msg": "Task failed: Error while resolving `var` expression: Syntax error in expression: chunk after expression"}
  - recorded: ansible-core 2.20.3
    log: |
      [ERROR]: Task failed: Syntax error in expression: expected token 'name', got '|'
      Origin: /home/ci/project/site.yml:216:13

      214
      215     - debug:
      216       when: enabled || port
                      ^ column 13

      fatal: [web1]: FAILED! => {"msg": "Task failed: Syntax error in expression: expected token 'name', got '|'"}
  - recorded: ansible-core 2.20.3
    log: |
      [ERROR]: Task failed: Syntax error in expression: unexpected char '&' at 9
      Origin: /home/ci/project/site.yml:221:13

      219
      220     - debug:
      221       when: port > 1 && port < 9
                      ^ column 13

      fatal: [web1]: FAILED! => {"msg": "Task failed: Syntax error in expression: unexpected char '&' at 9"}
  - recorded: ansible-core 2.20.3
    log: |
      [ERROR]: Task failed: Syntax error in expression: chunk after expression
      Origin: /home/ci/project/site.yml:226:13

      224
      225     - debug:
      226       when: word = 'abc'
                      ^ column 13

      fatal: [web1]: FAILED! => {"msg": "Task failed: Syntax error in expression: chunk after expression"}
  - recorded: ansible-core 2.20.3
    log: |
      [ERROR]: Task failed: Syntax error in expression: chunk after expression
      Origin: /home/ci/project/site.yml:231:13

      229
      230     - debug:
      231       when: word not defined
                      ^ column 13

      fatal: [web1]: FAILED! => {"msg": "Task failed: Syntax error in expression: chunk after expression"}
  - recorded: ansible-core 2.20.3
    log: |
      [ERROR]: Task failed: Syntax error in expression: chunk after expression
      Origin: /home/ci/project/site.yml:236:13

      234
      235     - debug:
      236       when: word contains 'a'
                      ^ column 13

      fatal: [web1]: FAILED! => {"msg": "Task failed: Syntax error in expression: chunk after expression"}
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [localhost]: FAILED! => {"msg": "Task failed: Syntax error in expression: You cannot chain multiple tests with is"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"msg": "The conditional check 'word is defined is true' failed. The error was: template error while templating string: You cannot chain multiple tests with is. String: {% if word is defined is true %} True {% else %} False {% endif %}. You cannot chain multiple tests with is"}
  - recorded: ansible-core 2.20.3
    log: |
      [ERROR]: Task failed: Syntax error in expression: chunk after expression
      Origin: /home/ci/project/site.yml:70:13

      68     - name: c12
      69       debug:
      70       when: names[0] is match('a') and word | split(',')[0] == 'a'
                     ^ column 13

      fatal: [localhost]: FAILED! => {"msg": "Task failed: Syntax error in expression: chunk after expression"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"msg": "The conditional check 'names[0] is match('a') and word | split(',')[0] == 'a'' failed. The error was: template error while templating string: expected token 'end of statement block', got '['. String: {% if names[0] is match('a') and word | split(',')[0] == 'a' %} True {% else %} False {% endif %}. expected token 'end of statement block', got '['"}
near_misses:
  - like: conditional-has-braces
  - like: template-syntax-error
proof:
  broken:
    playbook: |
      - hosts: localhost
        gather_facts: false
        tasks:
          - debug:
            when: inventory_hostname = 'localhost'
  fixed:
    playbook: |
      - hosts: localhost
        gather_facts: false
        tasks:
          - debug:
            when: inventory_hostname == 'localhost'
proof_runs:
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that
      the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [debug] *******************************************************************
      fatal: [localhost]: FAILED! => {"msg": "The conditional check 'inventory_hostname = 'localhost'' failed. The error was: template error while templating string: expected token 'end of statement block', got '='. String: {% if inventory_hostname = 'localhost' %} True {% else %} False {% endif %}. expected token 'end of statement block', got '='\n\nThe error appears to be in '/home/ci/project/site.yml': line 4, column 7, but may\nbe elsewhere in the file depending on the exact syntax problem.\n\nThe offending line appears to be:\n\n  tasks:\n    - debug:\n      ^ here\n"}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
  - recorded: ansible-core 2.20.3
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [debug] *******************************************************************
      [ERROR]: Task failed: Syntax error in expression: chunk after expression

      Task failed.
      Origin: /home/ci/project/site.yml:4:7

      2   gather_facts: false
      3   tasks:
      4     - debug:
              ^ column 7

      <<< caused by >>>

      Syntax error in expression: chunk after expression
      Origin: /home/ci/project/site.yml:5:13

      3   tasks:
      4     - debug:
      5       when: inventory_hostname = 'localhost'
                    ^ column 13

      fatal: [localhost]: FAILED! => {"msg": "Task failed: Syntax error in expression: chunk after expression"}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
