schema: 1
id: jinja-nested-braces
title: '{{ }} is nested inside another Jinja expression'
confidence: high
match:
  pattern: 'expected token '':'', got ''\}'''
unless:
  # Braces in a condition have their own entries.
  - pattern: 'Template delimiters are not supported|The conditional check'
probes:
  - ask: jinja-syntax
cause: >-
  A template has `{{ }}` inside `{{ }}` or `{% %}`. Jinja reads the inner braces as the start of a
  dictionary.
fix:
  - do: 'Inside an expression, use variables bare and join text with `~`:'
    code: |
      {{ lookup('env', prefix ~ '_HOME') }}
      {{ hostvars[name]['port'] }}
  - do: "If nothing is nested, look for `{{{`, where a literal brace touches an expression, and write `{{ '{' ~ my_value ~ '}' }}`."
causes:
  - when: {pattern: 'String: [^\n]*\{\{\{'}
    title: A literal brace touches an expression
    cause: The text has `{{{`, as in a shell's `${...}` or JSON around a variable. Jinja reads the third brace as the start of a dictionary.
    fix:
      - do: 'Print the literal braces from inside the expression:'
        code: |
          {{ '{' ~ my_value ~ '}' }}
references:
  - https://github.com/ansible/ansible/blob/v2.14.18/lib/ansible/template/__init__.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"msg": "template error while templating string: expected token ':', got '}'. String: ${{{ env }}}. expected token ':', got '}'"}
near_misses:
  - like: conditional-has-braces
  - like: template-syntax-error
proof:
  broken:
    playbook: |
      - hosts: localhost
        gather_facts: false
        vars:
          ports: {http: 80}
          service: http
        tasks:
          - debug:
              msg: "{{ ports[{{ service }}] }}"
  fixed:
    playbook: |
      - hosts: localhost
        gather_facts: false
        vars:
          ports: {http: 80}
          service: http
        tasks:
          - debug:
              msg: "{{ ports[service] }}"
proof_runs:
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that
      the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [debug] *******************************************************************
      fatal: [localhost]: FAILED! => {"msg": "template error while templating string: expected token ':', got '}'. String: {{ ports[{{ service }}] }}. expected token ':', got '}'"}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
  - recorded: ansible-core 2.20.3
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [debug] *******************************************************************
      [ERROR]: Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': Syntax error in template: expected token ':', got '}'

      Task failed: Finalization of task args for 'ansible.builtin.debug' failed.
      Origin: /home/ci/project/site.yml:7:7

      5     service: http
      6   tasks:
      7     - debug:
              ^ column 7

      <<< caused by >>>

      Error while resolving value for 'msg': Syntax error in template: expected token ':', got '}'
      Origin: /home/ci/project/site.yml:8:14

      6   tasks:
      7     - debug:
      8         msg: "{{ ports[{{ service }}] }}"
                     ^ column 14

      fatal: [localhost]: FAILED! => {"msg": "Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': Syntax error in template: expected token ':', got '}'"}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
