schema: 1
id: template-adds-mixed-types
title: An expression adds or calculates with values of different types
confidence: high
match:
  pattern:
    - 'can only concatenate (?P<left>\w+) \(not \\?"(?P<right>\w+)\\?"\)'
    - 'unsupported operand type\(s\) for [-+*/%]+: ''(?P<left>\w+)'' and ''(?P<right>\w+)'''
    - 'cannot concatenate ''(?P<left>\w+)'' and ''(?P<right>\w+)'' objects'
    - ' \+ [^\n]*\): must be (?P<left>str), not (?P<right>\w+)'
    - 'coercing to (?P<left>Unicode): need string or buffer, (?P<right>\w+) found'
also:
  - pattern: 'templating type error|rendering template|rendering expression|conditional|filter plugin ''ansible\.builtin\.sum'''
unless:
  # There a side is not defined at all.
  - pattern: 'for [-+*/%]+: ''\w*Undefined'''
  # These only need `| list`.
  - pattern: 'dict_keys|dict_values|"generator"|''generator'''
values:
  first:
    of: left
    table: &types {AnsibleUnicode: text, AnsibleUnsafeText: text, _AnsibleTaggedStr: text, str: text, unicode: text, NativeJinjaText: text,
      NoneType: 'null', int: a number, _AnsibleTaggedInt: a number, float: a number, list: a list,
      _AnsibleLazyTemplateList: a list, dict: a dictionary, _AnsibleLazyTemplateDict: a dictionary}
    default: 'a value of type %{left}'
  second:
    of: right
    table: *types
    default: 'a value of type %{right}'
  expression: {pattern: '(?:error occurred on \(|conditional check '')(.{1,120}?)(?:\): |'' failed)'}
cause: >-
  %{?expression:`%{expression}`}%{!expression:An expression} combines %{first} with
  %{second}, which this operator cannot do. Command output and `-e name=value` are strings,
  even when they look like numbers or lists.
fix:
  - do: 'Join text with `~`, convert numbers with `| int`, and add only lists to lists:'
    code: |
      {{ 'port-' ~ port }}
      {{ port | int + 1 }}
      {{ my_list + [one_item] }}
  - do: >-
      If one side should already be a list, correct its definition: write `[]` or `[value]`, not
      `""`, a bare value or nothing.
  - do: Merge dictionaries with `a | combine(b)`, and subtract lists with `a | difference(b)`.
causes:
  - when: {pattern: '[''"]_OmitType[''"]'}
    title: A template uses omit as if it were text or a list
    cause: An expression joins `omit` with another value. Since ansible-core 2.19 `omit` is no longer text.
    fix:
      - do: Use `default('')` or `default([])` for a part of a value, and `omit` only for the whole, as in `(a ~ b) if a is defined else omit`.
  - when: {text: 'type(s) for -:', value: {expression: '\w\.(?P<hyphenated>\w+(?:-[a-z]\w*)+)', first: '^text$'}}
    confidence: medium
    title: A key's hyphen is read as a minus sign
    cause: Jinja reads the hyphen in `.%{hyphenated}` as a minus sign, and tries to subtract.
    fix:
      - do: Write `['%{hyphenated}']` in place of `.%{hyphenated}`. If you do mean to subtract, convert each side with `| int`.
  - when: {text: 'type(s) for -:', value: {first: '^text$', expression: '^$'}}
    confidence: medium
    cause: >-
      An expression subtracts from text. Either that is a number held as a string, as command output and `-e name=value` are, or the minus
      sign is the hyphen of a name such as `app.http-port`.
    fix:
      - do: Convert a number with `| int`. Reach a key that has a hyphen through brackets, as in `app['http-port']`.
  - when: {value: {first: '^a list$', second: '^a dictionary$'}}
    confidence: medium
    title: A dictionary was added to a list
    cause: >-
      %{?expression:`%{expression}`}%{!expression:An expression} adds a dictionary to a list. Most likely the variable after
      the `+` should be a list, and is written as a dictionary.
    fix:
      - do: Write that variable as a list, with `- ` before each entry, in the shape that the role's defaults show.
      - do: 'If it is meant to be one entry, put it in brackets:'
        code: |
          {{ my_list + [one_item] }}
  - when: {value: {first: '^text$', second: '^a dictionary$'}}
    confidence: medium
    title: A dictionary stands where text belongs
    cause: >-
      %{?expression:`%{expression}`}%{!expression:An expression} adds a dictionary to text. Most likely a variable has another
      shape than the template expects, such as a list of dictionaries where it loops over names.
    fix:
      - do: Write that variable in the shape that the role's defaults or README show.
      - do: In your own template, take the field that you mean, such as `item.name`.
  - when: [{value: {first: '^null$'}}, {value: {second: '^null$'}}]
    title: An empty variable is added to another value
    cause: >-
      %{?expression:`%{expression}`}%{!expression:An expression} combines %{first} with %{second}. A variable with nothing after its
      colon, or with all its entries commented out, is null.
    fix:
      - do: Give that variable a value (`[]` for an empty list), or delete its line so that the default applies.
  - when: {value: {first: '^text$', second: '^a list$'}, pattern: '\| ?d(?:efault)?\(\[\]\) ?\+ ?\['}
    confidence: medium
    title: A list that is built in a loop turned into text
    cause: >-
      The list that this loop builds became text. In older versions of Ansible that happens when an earlier entry holds an undefined value, most often a
      fact of a host whose facts were not gathered.
    fix:
      - do: Look for `AnsibleUndefined` in the entry before this one, and supply that value. For another host's fact, gather that host's facts, also under `--limit`.
  - when: [{value: {first: '^a list$', second: '^text$'}}, {value: {first: '^text$', second: '^a list$'}}]
    confidence: medium
    title: Text is added to a list
    cause: >-
      %{?expression:`%{expression}`}%{!expression:An expression} adds %{second} to %{first}. Most likely a variable that should be a list is
      written as one string; a list that a template builds also stays text if a value in it is undefined.
    fix:
      - do: Write that variable as a list (`[value]`, or `[]` when empty). If it is meant to be one entry, put it in brackets in the expression.
      - do: If a template builds it, do the whole sum inside one `{{ }}`; `{{ a }} + {{ b }}` gives text. For a third-party role, upgrade it.
  - when: {value: {left: '^set$'}, pattern: '\| ?(?:union|unique|intersect|difference)\b'}
    confidence: medium
    title: A set filter gave a set instead of a list
    cause: In older versions of Ansible, `union`, `unique` and their like can return a Python set, which the next step cannot add to a list.
    fix:
      - do: Put `| list` after each such filter, or upgrade Ansible.
  - when: {value: {first: '^a dictionary$', second: '^a dictionary$'}}
    title: Dictionaries are added
    cause: '%{?expression:`%{expression}`}%{!expression:An expression} adds two dictionaries, and `+` cannot merge them.'
    fix:
      - do: Write `first | combine(second)`. If they should be lists, put `- ` before each entry.
  - when: {text: 'type(s) for -:', value: {first: '^a list$', second: '^a list$'}}
    title: Lists are subtracted
    cause: '%{?expression:`%{expression}`}%{!expression:An expression} subtracts one list from another, which `-` cannot do.'
    fix:
      - do: Write `first | difference(second)`.
  - when: {pattern: '\| ?sum\b|builtin\.sum''', value: {second: '^text$'}}
    title: A list of text is summed
    cause: '`sum` was given entries that are text, as command output is even when it looks like a number.'
    fix:
      - do: Put `| map('int')` before `| sum`. To join text, use `| join`.
probes:
  - ask: built-as-text
  - ask: wrong-type
references:
  - https://github.com/ansible/ansible/blob/v2.14.18/lib/ansible/template/__init__.py
  - https://github.com/ansible/ansible-documentation/blob/03a97a2af2400ad313a8a5bc394167b3f1ee1e93/docs/docsite/rst/porting_guides/porting_guide_core_2.19.rst
examples:
  - reported: https://github.com/jloh/nagios-nrpe-server/issues/32
    log: |
      fatal: [default]: FAILED! => {"changed": false, "msg": "AnsibleError: Unexpected templating type error occurred on ({% for command in nagios_nrpe_command %}\n{{ nagios_nrpe_command[command][\"script\"] | default('check_' + command) }}\n{% endfor %}\n): can only concatenate str (not \"dict\") to str"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"msg": "Unexpected templating type error occurred on ({{ l + s }}): can only concatenate list (not \"AnsibleUnicode\") to list. can only concatenate list (not \"AnsibleUnicode\") to list"}
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [localhost]: FAILED! => {"msg": "Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': Error rendering template: unsupported operand type(s) for +: 'int' and '_AnsibleTaggedStr'"}
  - source: ansible 2.9.27, lib/ansible/template/__init__.py
    log: |
      fatal: [web1]: FAILED! => {"msg": "Unexpected templating type error occurred on ({{ name + port }}): coercing to Unicode: need string or buffer, int found"}
  - source: ansible 2.9.27, lib/ansible/template/__init__.py
    log: |
      fatal: [web1]: FAILED! => {"msg": "Unexpected templating type error occurred on ({{ name + port }}): cannot concatenate 'str' and 'int' objects"}
  - reported: https://github.com/NETWAYS/ansible-collection-icinga/issues/320
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Unexpected templating type error occurred on ({{ tmp_objects| default([]) + lookup('list', icinga2_objects) }}): can only concatenate list (not \"dict\") to list"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"msg": "Unexpected templating type error occurred on ({{ a + b }}): can only concatenate list (not \"NoneType\") to list. can only concatenate list (not \"NoneType\") to list"}
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [localhost]: FAILED! => {"msg": "Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': Error rendering template: can only concatenate list (not \"_AnsibleTaggedStr\") to list"}
  - reported: https://github.com/ansible/ansible/commit/5ee9484d814f03510b785b8f8c925b3cfad9347c
    log: |
      fatal: [web1]: FAILED! => {"msg": "Unexpected templating type error occurred on ({{ []|union([])|union([]) }}): unsupported operand type(s) for +: 'set' and 'list'"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"msg": "Unexpected templating type error occurred on ({{ app.http-port }}): unsupported operand type(s) for -: 'AnsibleUnicode' and 'int'. unsupported operand type(s) for -: 'AnsibleUnicode' and 'int'"}
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [localhost]: FAILED! => {"msg": "Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': Error rendering template: unsupported operand type(s) for -: '_AnsibleTaggedStr' and '_AnsibleTaggedInt'"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"msg": "Unexpected templating type error occurred on ({{ nul + l }}): unsupported operand type(s) for +: 'NoneType' and 'list'. unsupported operand type(s) for +: 'NoneType' and 'list'"}
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [localhost]: FAILED! => {"msg": "Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': Error rendering template: can only concatenate str (not \"_AnsibleLazyTemplateList\") to str"}
  - reported: https://github.com/mrlesmithjr/ansible-logstash/issues/25
    log: |
      {"msg": "Unexpected templating type error occurred on ({{ 'openjdk-' + logstash_openjdk_version + '-jre-headless' }}): must be str, not int"}
  - reported: https://github.com/ceph/ceph-ansible/issues/4682
    log: |
      fatal: [ceph-mon01.intern]: FAILED! =>
        msg: 'Unexpected templating type error occurred on ({{ _monitor_addresses | default([]) + [{ ''name'': item, ''addr'': hostvars[item][''ansible_'' + (hostvars[item][''monitor_interface'']|replace(''-'', ''_''))][ip_version][''address''] | ipwrap }]  }}): coercing to Unicode: need string or buffer, list found'
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"msg": "Unexpected templating type error occurred on ({{ d + d }}): unsupported operand type(s) for +: 'dict' and 'dict'. unsupported operand type(s) for +: 'dict' and 'dict'"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"msg": "Unexpected templating type error occurred on ({{ users - users }}): unsupported operand type(s) for -: 'list' and 'list'. unsupported operand type(s) for -: 'list' and 'list'"}
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [localhost]: FAILED! => {"msg": "Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': The filter plugin 'ansible.builtin.sum' failed: unsupported operand type(s) for +: 'int' and 'str'"}
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [localhost]: FAILED! => {"msg": "Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': Error rendering template: unsupported operand type(s) for +: '_OmitType' and '_AnsibleTaggedStr'"}
near_misses:
  - like: undefined-value-given-to-filter
  - like: template-compares-mixed-types
  - like: lazy-sequence-needs-list
proof:
  broken:
    playbook: |
      - hosts: localhost
        gather_facts: false
        vars:
          port: 8080
        tasks:
          - debug:
              msg: "{{ 'port-' + port }}"
  fixed:
    playbook: |
      - hosts: localhost
        gather_facts: false
        vars:
          port: 8080
        tasks:
          - debug:
              msg: "{{ 'port-' ~ port }}"
proof_runs:
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that
      the implicit localhost does not match 'all'
      [WARNING]: Found variable using reserved name: port

      PLAY [localhost] ***************************************************************

      TASK [debug] *******************************************************************
      fatal: [localhost]: FAILED! => {"msg": "Unexpected templating type error occurred on ({{ 'port-' + port }}): can only concatenate str (not \"int\") to str. can only concatenate str (not \"int\") to str"}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
  - recorded: ansible-core 2.20.3
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that the implicit localhost does not match 'all'
      [WARNING]: Found variable using reserved name 'port'.
      Origin: /home/ci/project/site.yml:4:5

      2   gather_facts: false
      3   vars:
      4     port: 8080
            ^ column 5


      PLAY [localhost] ***************************************************************

      TASK [debug] *******************************************************************
      [ERROR]: Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': Error rendering template: can only concatenate str (not "_AnsibleTaggedInt") to str

      Task failed: Finalization of task args for 'ansible.builtin.debug' failed.
      Origin: /home/ci/project/site.yml:6:7

      4     port: 8080
      5   tasks:
      6     - debug:
              ^ column 7

      <<< caused by >>>

      Error while resolving value for 'msg': Error rendering template: can only concatenate str (not "_AnsibleTaggedInt") to str
      Origin: /home/ci/project/site.yml:7:14

      5   tasks:
      6     - debug:
      7         msg: "{{ 'port-' + port }}"
                     ^ column 14

      fatal: [localhost]: FAILED! => {"msg": "Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': Error rendering template: can only concatenate str (not \"_AnsibleTaggedInt\") to str"}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
