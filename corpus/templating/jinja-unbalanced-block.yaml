schema: 1
id: jinja-unbalanced-block
title: A Jinja block is not closed, or its tag is unknown
confidence: medium
match:
  pattern:
    - 'Unexpected end of template\. Jinja was looking for'
    - 'Encountered unknown tag ''(?P<tag>\w+)'''
values:
  open: {pattern: 'needs to be closed is ''(\w+)'''}
  extension: {of: tag, table: {do: jinja2.ext.do, break: jinja2.ext.loopcontrols, continue: jinja2.ext.loopcontrols}}
  right_tag: {of: tag, table: {elseif: elif, elsif: elif, fi: endif, end_if: endif, end_for: endfor, done: endfor, endforeach: endfor, foreach: for, assign: set, unless: if not}}
probes:
  - ask: jinja-syntax
cause: >-
  %{?extension:`{% %{tag} %}` belongs to a Jinja extension that Ansible does not
  load.}%{!extension:%{?tag:Jinja did not expect `{% %{tag} %}` here: it is misspelled or has no
  matching opening tag.}%{!tag:The template ends inside a block.}%{?open: The innermost open block
  is `%{open}`.}}
fix:
  - do: >-
      `%{tag}` needs the extension %{extension}. Rewrite the line without it, with `{% set _ = ...
      %}` or a filtered `for ... if`.
    if: extension
  - do: >-
      Close every `{% if %}` with `{% endif %}` and every `{% for %}` with `{% endfor %}`, innermost
      first. "Else if" is written `elif`.
  - do: If the `{%` is literal text, wrap it in `{% raw %}...{% endraw %}`.
causes:
  - when: {value: {right_tag: .}}
    title: A statement has another language's name
    cause: Jinja has no `{% %{tag} %}`.
    fix:
      - do: Write `%{right_tag}` in its place.
  - when: {value: {tag: '^end$', open: .}}
    title: A block's end does not name the block
    cause: Jinja has no plain `{% end %}`.
    fix:
      - do: Write `{% end%{open} %}`, as one word.
  - when: {value: {tag: '^end(?:if|for)$', open: .}}
    confidence: medium
    title: A block is closed before the one inside it
    cause: '`{% %{tag} %}` comes while a `{% %{open} %}` is still open.'
    fix:
      - do: Add the missing `{% end%{open} %}` before it, or change it to that if it is meant to close the `%{open}`. If it is one too many, remove it.
  - when: {value: {tag: '^(?:load|csrf_token|static|url|trans|blocktrans|comment|highlight)$'}}
    title: Another program's template is read as Jinja
    cause: '`{% %{tag} %}` is a tag of Django''s or Liquid''s templates, and Ansible tried to evaluate it.'
    fix:
      - do: Deploy the file with `copy`, or wrap that part in `{% raw %}...{% endraw %}`.
  - when:
      - pattern: 'String: [^\s]*[^\s}]\{%[^\s-][^\s]*(?:$|\. )'
      - value: {source_line: '^\w+: \S*[^\s}"'']\{%[^\s-]\S*$'}
    confidence: medium
    title: A password or other literal text holds Jinja's delimiters
    cause: A value has `{%` in the middle of a word, as a generated password may, and Jinja reads that as a statement.
    fix:
      - do: 'Tag the value where it is set, as in `password: !unsafe ''...''`, or choose one without braces.'
references:
  - https://github.com/ansible/ansible/blob/v2.14.18/lib/ansible/template/__init__.py
examples:
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [localhost]: FAILED! => {"msg": "Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': Syntax error in template: Encountered unknown tag 'endif'."}
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Task failed: Syntax error in template: Encountered unknown tag 'elseif'. Jinja was looking for the following tags: 'elif' or 'else' or 'endif'. The innermost block that needs to be closed is 'if'."}
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Task failed: Syntax error in template: Encountered unknown tag 'end'. Jinja was looking for the following tags: 'elif' or 'else' or 'endif'. The innermost block that needs to be closed is 'if'."}
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Task failed: Syntax error in template: Encountered unknown tag 'endfor'. You probably made a nesting mistake. Jinja is expecting this tag, but currently looking for 'elif' or 'else' or 'endif'. The innermost block that needs to be closed is 'if'."}
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Task failed: Syntax error in template: Encountered unknown tag 'load'."}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"msg": "An unhandled exception occurred while templating 'k9{%q%}x'. Error was a <class 'ansible.errors.AnsibleError'>, original message: template error while templating string: Encountered unknown tag 'q'.. String: k9{%q%}x. Encountered unknown tag 'q'."}
  - recorded: ansible-core 2.20.3
    log: |
      [ERROR]: Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': Syntax error in template: Encountered unknown tag 'q'.
      Origin: /home/ci/project/site.yml:362:17

      360         msg: "{{ secret }}"
      361       vars:
      362         secret: "k9{%q%}x"
                          ^ column 17

      fatal: [web1]: FAILED! => {"msg": "Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': Syntax error in template: Encountered unknown tag 'q'."}
near_misses:
  - like: template-syntax-error
proof:
  broken:
    playbook: |
      - hosts: localhost
        gather_facts: false
        tasks:
          - debug:
              msg: "{% if true %}on"
  fixed:
    playbook: |
      - hosts: localhost
        gather_facts: false
        tasks:
          - debug:
              msg: "{% if true %}on{% endif %}"
proof_runs:
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that
      the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [debug] *******************************************************************
      fatal: [localhost]: FAILED! => {"msg": "template error while templating string: Unexpected end of template. Jinja was looking for the following tags: 'elif' or 'else' or 'endif'. The innermost block that needs to be closed is 'if'.. String: {% if true %}on. Unexpected end of template. Jinja was looking for the following tags: 'elif' or 'else' or 'endif'. The innermost block that needs to be closed is 'if'."}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
  - recorded: ansible-core 2.20.3
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [debug] *******************************************************************
      [ERROR]: Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': Syntax error in template: Unexpected end of template. Jinja was looking for the following tags: 'elif' or 'else' or 'endif'. The innermost block that needs to be closed is 'if'.

      Task failed: Finalization of task args for 'ansible.builtin.debug' failed.
      Origin: /home/ci/project/site.yml:4:7

      2   gather_facts: false
      3   tasks:
      4     - debug:
              ^ column 7

      <<< caused by >>>

      Error while resolving value for 'msg': Syntax error in template: Unexpected end of template. Jinja was looking for the following tags: 'elif' or 'else' or 'endif'. The innermost block that needs to be closed is 'if'.
      Origin: /home/ci/project/site.yml:5:14

      3   tasks:
      4     - debug:
      5         msg: "{% if true %}on"
                     ^ column 14

      fatal: [localhost]: FAILED! => {"msg": "Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': Syntax error in template: Unexpected end of template. Jinja was looking for the following tags: 'elif' or 'else' or 'endif'. The innermost block that needs to be closed is 'if'."}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
