schema: 1
id: guard-does-not-protect
title: An expression guards an undefined value, but not before it is used
confidence: medium
match:
  pattern:
    - '''(?P<name>(?P<variable>[a-z_]\w*))'' is undefined'
    - '(?:dict object''|of type ''dict'') has no attribute u?''(?P<name>(?P<key>\w+))'''
also:
  - jq: >-
      "\($source_line) \(.msg)" | split("The error appears")[0] | gsub("\\b" + $name + "\\b"; "@") |
      test("@ (is (not )?none|[!=]= ?[Nn]one|is defined or .*@|is (not defined|undefined) and .*@)|^[^@]*@[^@]* and [\\w.]*@ is defined|@ is defined\\)? ?\\| ?ternary\\([^)]*@|@ ?\\| ?(lower|upper|int|bool|trim|string|length|list|first) ?\\| ?d(efault)?\\(")
unless:
  # The usual guard is there, and comes first.
  - jq: '"\($source_line) \(.msg)" | gsub("\\b" + $name + "\\b"; "@") | test("^[^@]*@ is (defined and|(not defined|undefined) or)")'
  # A fact or a result's field is missing for a reason of its own.
  - value: {name: '^ansible_|^(?:item|std(?:out|err)\w*|rc|stat|json|results)$'}
values:
  expression: {jq: '"\($source_line) \(.msg)" | split("The error appears")[0] | gsub("\\b" + $name + "\\b"; "@")'}
cause: '`%{name}` is not defined, and the expression uses it before the `is defined` that is meant to guard it. Conditions are read from left to right.'
fix:
  - do: Put the `is defined` test first.
  - &define {do: 'If `%{name}` should have a value, define it for this host.'}
causes:
  - when: {value: {expression: '@ is defined\)? ?\| ?ternary'}}
    confidence: medium
    cause: '`%{name}` is not defined, and `ternary` evaluates both of its arguments whatever the test gives.'
    fix:
      - do: Write `A if ... is defined else B`, which evaluates only one side.
      - *define
  - when: {value: {expression: '@ ?\| ?(?P<filter>\w+) ?\| ?d(?:efault)?\('}}
    confidence: medium
    cause: '`%{name}` is not defined, and it reaches `%{filter}` before the `default` that is meant to replace it.'
    fix:
      - do: Put `| default(...)` before `| %{filter}`.
      - *define
  - when: {value: {expression: '@ is defined or |@ is (?:not defined|undefined) and '}}
    confidence: medium
    cause: '`%{name}` is not defined, and its guard is joined with the wrong word, so the rest of the condition is still evaluated.'
    fix:
      - do: Write `is defined and ...`, or `is not defined or ...`.
      - *define
  - when: {value: {expression: '@ (?:is (?:not )?none|[!=]= ?none)'}}
    unless: {value: {expression: '@ is defined'}}
    confidence: medium
    cause: >-
      `%{name}` is not defined at all, and the expression tests only whether it is null. Before ansible-core 2.19, `is none` let an undefined value pass.
    fix:
      - do: Put `| default(none)` after `%{name}`, or test `is defined` first. For a third-party role, upgrade it.
      - *define
probes:
  - {ask: undefined-variable, with: {name: '%{variable|}'}}
  - {ask: missing-key, with: {key: '%{key|}', in: dictionary}}
references:
  - https://jinja.palletsprojects.com/en/stable/templates/
examples:
  - recorded: ansible-core 2.20.3
    log: |
      [ERROR]: Task failed: Error while evaluating conditional: 'nope' is undefined
      Origin: /home/ci/project/site.yml:19:13

      17     - name: c0
      18       debug:
      19       when: nope is not none
                     ^ column 13

      fatal: [localhost]: FAILED! => {"msg": "Task failed: Error while evaluating conditional: 'nope' is undefined"}
  - recorded: ansible-core 2.20.3
    log: |
      [ERROR]: Task failed: Error while evaluating conditional: 'nope' is undefined
      Origin: /home/ci/project/site.yml:23:13

      21     - name: c1
      22       debug:
      23       when: nope != '' and nope is defined
                     ^ column 13

      fatal: [localhost]: FAILED! => {"msg": "Task failed: Error while evaluating conditional: 'nope' is undefined"}
  - recorded: ansible-core 2.20.3
    log: |
      [ERROR]: Task failed: Error while evaluating conditional: 'nope' is undefined
      Origin: /home/ci/project/site.yml:27:13

      25     - name: c2
      26       debug:
      27       when: nope is defined or nope | length > 0
                     ^ column 13

      fatal: [localhost]: FAILED! => {"msg": "Task failed: Error while evaluating conditional: 'nope' is undefined"}
  - recorded: ansible-core 2.20.3
    log: |
      [ERROR]: Task failed: Error while evaluating conditional: object of type 'dict' has no attribute 'x'
      Origin: /home/ci/project/site.yml:35:13

      33     - name: c4
      34       debug:
      35       when: app.x is not none
                     ^ column 13

      fatal: [localhost]: FAILED! => {"msg": "Task failed: Error while evaluating conditional: object of type 'dict' has no attribute 'x'"}
  - recorded: ansible-core 2.20.3
    log: |
      [ERROR]: Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': 'nope' is undefined
      Origin: /home/ci/project/site.yml:47:14

      45     - name: c7
      46       debug:
      47         msg: "{{ (nope is defined) | ternary(nope + 1, 2) }}"
                      ^ column 14

      fatal: [localhost]: FAILED! => {"msg": "Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': 'nope' is undefined"}
  - reported: https://github.com/stackhpc/stackhpc-kayobe-config/commit/9cb39e034d7e80abc47c37e5480a50bb9c4395a1
    log: |
      fatal: [web1]: FAILED! => {"msg": "The conditional check 'stackhpc_write_barbican_role_id_to_file | bool | default(false)' failed. The error was: error while evaluating conditional (stackhpc_write_barbican_role_id_to_file | bool | default(false)): 'stackhpc_write_barbican_role_id_to_file' is undefined"}
near_misses:
  - like: undefined-variable
