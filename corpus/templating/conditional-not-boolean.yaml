schema: 1
id: conditional-not-boolean
title: A condition gives a string, list or number, which ansible-core 2.19 rejects
confidence: high
match:
  pattern:
    - 'Conditional result (?:\(\w+\) was derived from value|was .*?) of type ''(?P<type>\w+)'''
    - 'Conditionals must have a boolean result'
values:
  kind: {pattern: 'of type ''(\w+)'''}
  origin: {pattern: 'of type ''\w+'' at [''"]([^''"<]+)[''"]'}
  # The first alternatives leave the value empty: that line is a task's start, or the start of a block of text.
  condition: {pattern: '^- (?:name|\w+\.[\w.]+):|^- \w+:$|^(?:- |\w+: )[>|][-+]?$|^(?:(?:- )?(?:\w*when|until|that): |- )"?([^"]{1,120})"?$', in: source_line}
cause: >-
  %{?condition:The condition `%{condition}`}%{!condition:A `when`, `until`, `failed_when` or `assert` condition} gave %{?kind:a value of type
  %{kind}}%{!kind:another kind of value}%{?origin: (from %{origin})} instead of true or false. Older
  versions treated any non-empty value as true; ansible-core 2.19 (Ansible 12) refuses to.
fix:
  - do: >-
      Make the test explicit: `| length > 0` for text or lists, `| bool` for "yes" or "true", `is
      not none` after `regex_search`, `!= 0` for numbers, a field such as `.stat.exists` for a registered result. If the variable is
      meant to hold an expression's result, that needs `{{ }}` where it is set.
    yaml: |
      when: my_value | length > 0
  - do: If the condition is in a third-party role or collection, upgrade it.
  - do: >-
      Until then, pin `ansible-core<2.19` or set `ANSIBLE_ALLOW_BROKEN_CONDITIONALS=true`, which
      makes this a warning.
affects: ansible-core 2.19 and later
causes:
  - when: {value: {kind: '^int$', condition: '\.find\([^()]*\)$'}}
    cause: The condition `%{condition}` gives a position, -1 if the text is absent. Older versions took that as true too; ansible-core 2.19 (Ansible 12) takes only true or false.
    fix:
      - do: Write `'text' in my_value`, or `not in`.
  - when: {value: {kind: '^str$', source_line: '[=!]= ?[''"][^''"]*[''"] or (?P<alone>[''"][^''"]*[''"])"?$'}}
    cause: In this condition %{alone} stands alone after `or` and is compared with nothing, so older versions took the condition as always true.
    fix:
      - do: Write `my_value in ['a', 'b']`.
  - when: {value: {kind: '^NoneType$'}}
    cause: >-
      %{?condition:`%{condition}`}%{!condition:A condition} gave null instead of true or false: it is a variable with no value, or a search that found nothing. Older versions took
      that as false; ansible-core 2.19 (Ansible 12) refuses to.
    fix:
      - do: 'Make the test explicit, in a way that also takes null:'
        yaml: |
          when: my_value is truthy
      - &upgrade {do: 'If the condition is in a third-party role or collection, upgrade it.'}
      - &meanwhile {do: 'Until then, pin `ansible-core<2.19` or set `ANSIBLE_ALLOW_BROKEN_CONDITIONALS=true`, which makes this a warning.'}
  - when: {value: {kind: '^(?:int|float)$'}}
    cause: >-
      %{?condition:`%{condition}`}%{!condition:A condition} gave a number%{?origin: (from %{origin})} instead of true or false, such as a count, a length or an `rc`. Older versions took
      anything but 0 as true; ansible-core 2.19 (Ansible 12) refuses to.
    fix:
      - do: Compare it, as in `my_list | length > 0` or `result.rc != 0`.
      - *upgrade
      - *meanwhile
  - when: {pattern: 'Conditional result was "\{''changed'': '}
    cause: >-
      A condition tests a whole registered result, not one of its fields. Older versions took that as always true; ansible-core 2.19
      (Ansible 12) refuses to.
    fix:
      - do: Test the field that is meant, such as `result.stat.exists`, `result.rc == 0` or `result is changed`.
      - *upgrade
  - when: {pattern: 'at \W{1,2}<environment variable ''HOME''>'}
    confidence: medium
    title: A condition is the text of an environment variable
    cause: >-
      A condition is `lookup('env', 'HOME')`, which gives text, and ansible-core 2.19 (Ansible 12) takes only true or false. Molecule's
      Docker driver had that condition in its own playbooks.
    fix:
      - do: 'Under Molecule, upgrade the driver:'
        run: python3 -m pip install --upgrade molecule-plugins
      - do: In a playbook of your own, write `lookup('env', 'HOME') | length > 0`.
      - *meanwhile
  - when: {pattern: '<environment variable ''(?P<variable>\w+)''>'}
    title: A condition is the text of an environment variable
    cause: A condition gave the text of the environment variable `%{variable}`, and ansible-core 2.19 (Ansible 12) takes only true or false.
    fix:
      - do: Put `| length > 0` after the lookup to ask whether it is set, or `| bool` if it is a switch.
      - *upgrade
      - *meanwhile
  - when: {value: {kind: '^str$', condition: '(?P<stream>\w[\w.]*\.std(?:out|err))\)?$'}}
    cause: The condition `%{condition}` gives a command's output, which is text. ansible-core 2.19 (Ansible 12) takes only true or false.
    fix:
      - do: Write `%{stream} | length > 0`, or compare it with the text that you expect.
      - *upgrade
      - *meanwhile
  - when: {value: {kind: '^(?:list|tuple|set)$'}}
    cause: >-
      %{?condition:The condition `%{condition}`}%{!condition:A condition} gave a list%{?origin: (from %{origin})} instead of true or false. Older versions took any
      list with entries as true; ansible-core 2.19 (Ansible 12) refuses to.
    fix:
      - do: Put `| length > 0` after the list. If it is a list of conditions, test it with `is all`, or write them straight under `when`.
      - *upgrade
      - *meanwhile
  - when: {value: {kind: '^dict$', condition: '\.stat$'}}
    cause: The condition `%{condition}` gives the whole dictionary that `stat` returned, which older versions took as always true.
    fix:
      - do: Write `%{condition}.exists`.
  # The text's origin is the condition itself, so no variable held it.
  - when:
      pattern: '(?s:.*)Origin: (?P<condition_at>[^\n]+)'
      value: {kind: '^str$'}
      jq: '$condition_at == $origin'
    cause: >-
      The condition at %{origin} itself produces text instead of true or false. It ends in a filter that gives text, such as `regex_search` or
      `default('')`, or in a quoted string that nothing is compared with. Older versions took any non-empty text as true; ansible-core 2.19 (Ansible 12) refuses to.
    fix:
      - do: >-
          Make it a test: `is search(...)` in place of `regex_search`, `| length > 0` after another filter, and `x in ['a', 'b']` in place of
          `x == 'a' or 'b'`, which was always true. Remove quotes around a whole sub-expression.
      - *upgrade
      - *meanwhile
  - when:
      pattern: '^(?P<line>\d+) (?P<name>\w+): ["'']?\(?[a-z_][\w.]* (?:\| ?\w+|==|!=|is )[^{}\n]*$'
      value: {kind: '^str$'}
      jq: '($origin | contains(":" + $line + ":")) and ($name | test("when$|^until$|^that$") | not)'
    title: A variable's expression lacks its braces
    cause: '`%{name}` is set to an expression without `{{ }}`, so it holds that text and not its result. ansible-core 2.19 (Ansible 12) refuses text as a condition.'
    fix:
      - do: Put its value, at %{origin}, in quotes and `{{ }}`. Adding `| bool` to the condition would only make it always false.
      - *upgrade
probes:
  - ask: condition-not-boolean
references:
  - https://github.com/ansible/ansible-documentation/blob/03a97a2af2400ad313a8a5bc394167b3f1ee1e93/docs/docsite/rst/porting_guides/porting_guide_core_2.19.rst
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/config/base.yml
  - https://github.com/ansible-middleware/amq/issues/247
examples:
  - reported: https://github.com/ansible-middleware/amq/issues/247
    log: |
      [ERROR]: Task failed: Conditional result was '# Ansible managed # Licensed to [...]' of type 'str', which evaluates to True. Conditionals must have a boolean result.
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [localhost]: FAILED! => {"msg": "Task failed: Conditional result (False) was derived from value of type 'NoneType' at '<unknown>'. Conditionals must have a boolean result."}
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [localhost]: FAILED! => {"msg": "Task failed: Conditional result (True) was derived from value of type 'int' at '/home/ci/project/site.yml:514:13'. Conditionals must have a boolean result."}
  - reported: https://github.com/theforeman/forklift/commit/1859113366af6f720d7b09aa4efef3de587f30ba
    log: |
      [ERROR]: Task failed: Conditional result was "{'changed': False, 'stat': [...]" of type 'dict', which evaluates to True. Conditionals must have a boolean result.
  - recorded: ansible-core 2.20.3
    log: |
      TASK [Enable monitoring] ***
      [ERROR]: Task failed: Conditional result (True) was derived from value of type 'str' at '/home/ci/project/site.yml:15:11'. Conditionals must have a boolean result.
      Task failed.
      Origin: /home/ci/project/site.yml:13:5
      <<< caused by >>>
      Conditional result (True) was derived from value of type 'str' at '/home/ci/project/site.yml:15:11'. Conditionals must have a boolean result.
      Origin: /home/ci/project/site.yml:15:11
      Broken conditionals can be temporarily allowed with the `ALLOW_BROKEN_CONDITIONALS` configuration option.
      fatal: [localhost]: FAILED! => {"msg": "Task failed: Conditional result (True) was derived from value of type 'str' at '/home/ci/project/site.yml:15:11'. Conditionals must have a boolean result."}
  - reported: https://github.com/IBM/cloud-pak-deployer/issues/1134
    log: |
      TASK [cp4i-cluster : include_tasks] ***
      [ERROR]: Task failed: Conditional result (True) was derived from value of type 'str' at '/cloud-pak-deployer/automation-roles/50-install-cloud-pak/cp4i/cp4i-cluster/tasks/main.yml:132:24'. Conditionals must have a boolean result.
      Task failed.
      Origin: /cloud-pak-deployer/automation-roles/50-install-cloud-pak/cp4i/cp4i-cluster/tasks/main.yml:134:5
      132 _use_case_files: (current_cp4i_cluster.use_case_files | default(True) | bool)
      133
      134 - include_tasks: download-case-files.yml
      ^ column 5
      ...
      135 when: _use_case_files
      ^ column 11
  - recorded: ansible-core 2.20.3
    log: |
      [ERROR]: Task failed: Conditional result (True) was derived from value of type 'str' at "<environment variable 'HOME'>". Conditionals must have a boolean result.
      Origin: /home/ci/project/site.yml:186:13

      184
      185     - debug:
      186       when: lookup('env', 'HOME')
                      ^ column 13

      fatal: [web1]: FAILED! => {"msg": "Task failed: Conditional result (True) was derived from value of type 'str' at \"<environment variable 'HOME'>\". Conditionals must have a boolean result."}
  - recorded: ansible-core 2.20.3
    log: |
      [ERROR]: Task failed: Conditional result (False) was derived from value of type 'str' at "<environment variable 'DEPLOY'>". Conditionals must have a boolean result.
      Origin: /home/ci/project/site.yml:191:13

      189
      190     - debug:
      191       when: lookup('env', 'DEPLOY')
                      ^ column 13

      fatal: [web1]: FAILED! => {"msg": "Task failed: Conditional result (False) was derived from value of type 'str' at \"<environment variable 'DEPLOY'>\". Conditionals must have a boolean result."}
  - recorded: ansible-core 2.20.3
    log: |
      [ERROR]: Task failed: Conditional result (True) was derived from value of type 'str' at '/home/ci/project/site.yml:196:13'. Conditionals must have a boolean result.
      Origin: /home/ci/project/site.yml:196:13

      194
      195     - debug:
      196       when: listing.stdout
                      ^ column 13

      fatal: [web1]: FAILED! => {"msg": "Task failed: Conditional result (True) was derived from value of type 'str' at '/home/ci/project/site.yml:196:13'. Conditionals must have a boolean result."}
  - recorded: ansible-core 2.20.3
    log: |
      [ERROR]: Task failed: Conditional result (True) was derived from value of type 'list' at '/home/ci/project/site.yml:4:40'. Conditionals must have a boolean result.
      Origin: /home/ci/project/site.yml:201:13

      199
      200     - debug:
      201       when: ports
                      ^ column 13

      fatal: [web1]: FAILED! => {"msg": "Task failed: Conditional result (True) was derived from value of type 'list' at '/home/ci/project/site.yml:4:40'. Conditionals must have a boolean result."}
  - recorded: ansible-core 2.20.3
    log: |
      [ERROR]: Task failed: Conditional result (True) was derived from value of type 'dict' at '/home/ci/project/site.yml:206:13'. Conditionals must have a boolean result.
      Origin: /home/ci/project/site.yml:206:13

      204
      205     - debug:
      206       when: conf.stat
                      ^ column 13

      fatal: [web1]: FAILED! => {"msg": "Task failed: Conditional result (True) was derived from value of type 'dict' at '/home/ci/project/site.yml:206:13'. Conditionals must have a boolean result."}
  - reported: https://github.com/flexcomng/erpnext_quick_install/issues/69
    log: |
      [ERROR]: Task failed: Conditional result (False) was derived from value of type 'list' at '/srv/roles/nginx/defaults/main.yml:23:15'. Conditionals must have a boolean result.

      Task failed.
      Origin: /srv/roles/nginx/tasks/vhosts.yml:9:3

      7   notify: restart nginx
      8
      9 - name: Add managed vhost config file (if any vhosts are configured).
          ^ column 3
  - recorded: ansible-core 2.20.3
    log: |
      [ERROR]: Task failed: Conditional result (False) was derived from value of type 'int' at '/home/ci/project/site.yml:161:13'. Conditionals must have a boolean result.
      Origin: /home/ci/project/site.yml:161:13

      159     - name: c36
      160       debug:
      161       when: listing.stdout.find('a')
                      ^ column 13

      Broken conditionals can be temporarily allowed with the `ALLOW_BROKEN_CONDITIONALS` configuration option.

      fatal: [localhost]: FAILED! => {"msg": "Task failed: Conditional result (False) was derived from value of type 'int' at '/home/ci/project/site.yml:161:13'. Conditionals must have a boolean result."}
  - recorded: ansible-core 2.20.3
    log: |
      [ERROR]: Task failed: Conditional result (True) was derived from value of type 'str' at '/home/ci/project/site.yml:197:13'. Conditionals must have a boolean result.
      Origin: /home/ci/project/site.yml:197:13

      195     - name: c45
      196       debug:
      197       when: word == 'a' or 'b'
                      ^ column 13

      Broken conditionals can be temporarily allowed with the `ALLOW_BROKEN_CONDITIONALS` configuration option.

      fatal: [localhost]: FAILED! => {"msg": "Task failed: Conditional result (True) was derived from value of type 'str' at '/home/ci/project/site.yml:197:13'. Conditionals must have a boolean result."}
near_misses:
  - like: conditional-not-string
proof:
  ansible: '>=2.19'
  broken:
    playbook: |
      - hosts: localhost
        gather_facts: false
        vars:
          proxy: squid
        tasks:
          - debug:
            when: proxy
  fixed:
    playbook: |
      - hosts: localhost
        gather_facts: false
        vars:
          proxy: squid
        tasks:
          - debug:
            when: proxy | length > 0
proof_runs:
  - recorded: ansible-core 2.20.3
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [debug] *******************************************************************
      [ERROR]: Task failed: Conditional result (True) was derived from value of type 'str' at '/home/ci/project/site.yml:4:12'. Conditionals must have a boolean result.

      Task failed.
      Origin: /home/ci/project/site.yml:6:7

      4     proxy: squid
      5   tasks:
      6     - debug:
              ^ column 7

      <<< caused by >>>

      Conditional result (True) was derived from value of type 'str' at '/home/ci/project/site.yml:4:12'. Conditionals must have a boolean result.
      Origin: /home/ci/project/site.yml:7:13

      5   tasks:
      6     - debug:
      7       when: proxy
                    ^ column 13

      Broken conditionals can be temporarily allowed with the `ALLOW_BROKEN_CONDITIONALS` configuration option.

      fatal: [localhost]: FAILED! => {"msg": "Task failed: Conditional result (True) was derived from value of type 'str' at '/home/ci/project/site.yml:4:12'. Conditionals must have a boolean result."}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
