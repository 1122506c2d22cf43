schema: 1
id: test-not-found
title: A template uses a test that does not exist
confidence: medium
match:
  pattern: 'no test named ''(?P<test>[^'']+)'''
values:
  # `is True` is a slip of case, not an old Jinja2.
  lower_case: {pattern: '^((?-i:[^A-Z]+))$', in: test}
  since: {of: lower_case, table: {equalto: '2.8', eq: '2.10', '==': '2.10', '!=': '2.10', ne: '2.10', in: '2.10', gt: '2.10', lt: '2.10', boolean: '2.11', 'true': '2.11', 'false': '2.11', integer: '2.11', float: '2.11'}}
  ansible_since: {of: lower_case, table: {version: '2.5', truthy: '2.10', falsy: '2.10'}}
  # The first alternative leaves the value empty: those two cannot be installed.
  collection: {pattern: '^ansible\.(?:builtin|legacy)\.|^(\w+\.\w+)\.\w+$', in: test}
  instead:
    of: test
    table: {list: "| type_debug == 'list'", array: "| type_debug == 'list'", dict: is mapping, dictionary: is mapping, int: is integer, str: is string, bool: is boolean, numeric: is number,
      exist: is exists, define: is defined, definded: is defined, set: is defined, present: is defined, absent: is undefined, unset: is undefined,
      startswith: .startswith(...), endswith: .endswith(...), like: is search(...), matches: is match(...), equal: '== ...', equals: '== ...', ok: is succeeded}
cause: >-
  There is no test called `%{test}`. %{?since:It came with Jinja2 %{since}, and the controller has
  an older one.}%{?ansible_since:It came with Ansible %{ansible_since}, and the one that ran is
  older.}%{?collection:The collection %{collection} is not installed, or is too old to have
  it.}%{!since:%{!ansible_since:%{!collection:The word after `is`, or the test given to `select` or
  `selectattr`, is misspelled (`true` and `none` are lower case), is really a filter or value, or is
  newer than this Ansible.}}}
fix:
  - do: 'Install or upgrade the collection:'
    if: collection
    run: ansible-galaxy collection install --upgrade %{collection}
  - do: 'Install a current Ansible:'
    if: ansible_since
    run: pipx install --include-deps ansible
  - do: 'Upgrade Jinja2 for the Python that runs Ansible:'
    if: since
    run: python3 -m pip install --upgrade jinja2
  - do: >-
      Compare values with `==`, not `is`; apply filters with `|` (`x | bool`, `x | length == 0`); in
      `selectattr`, name the test before the value: `selectattr('state', 'equalto', 'up')`.
      To list Ansible's tests:
    run: ansible-doc -t test -l
causes:
  - when: {value: {lower_case: '^(?:successful|reachable|unreachable|started|finished|timedout|contains|vault_encrypted|vaulted_file|uri|url|urn)$'}}
    confidence: medium
    title: This Ansible is too old for the test
    cause: Current Ansible has a test called `%{test}`, so the one that ran is most likely older than the playbook needs.
    fix:
      - do: 'Install a current Ansible:'
        run: pipx install --include-deps ansible
      - do: Or write `is succeeded`, its older name.
        when: {value: {test: '^successful$'}}
  - when: {value: {test: '^(?:empty|blank|null|(?-i:None|True|False))$'}}
    title: A value stands where a test's name belongs
    cause: '`%{test}` is used as a test, and Jinja has no test or filter of that name.'
    fix:
      - do: Write `| length == 0` for empty, `is none` for null, and `| bool` or `== true` for a switch.
  - when: {value: {instead: .}}
    unless: {pattern: 'attr'' failed'}
    confidence: medium
    title: There is no test of that name
    cause: Jinja has no test called `%{test}`.
    fix:
      - do: Write `%{instead}` in place of `is %{test}`.
  - when: {pattern: '(?:select|reject)attr'' failed: No test named', value: {collection: '^$'}}
    confidence: medium
    title: selectattr was given a value instead of a test
    cause: The second argument of `selectattr` and `rejectattr` is the name of a test, and there is none called `%{test}`.
    fix:
      - do: Name the test before the value, as in `selectattr('KEY', 'equalto', '%{test}')`.
probes:
  - {ask: filter-key, with: {name: '%{test}'}}
  - {ask: jinja-plugin, with: {name: '%{test}', kind: 'test'}}
references:
  - https://github.com/pallets/jinja/blob/3.1.2/src/jinja2/tests.py
  - https://github.com/UnderGreen/ansible-role-mongodb/issues/189
examples:
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [localhost]: FAILED! => {"msg": "Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': Syntax error in template: No test named 'notest'."}
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [localhost]: FAILED! => {"msg": "Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': The filter plugin 'ansible.builtin.select' failed: No test named 'notest'."}
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [localhost]: FAILED! => {"msg": "Task failed: Syntax error in expression: No test named 'True'."}
  - reported: https://github.com/mrlesmithjr/ansible-rabbitmq/issues/26
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "The conditional check 'result is successful' failed. The error was: template error while templating string: no test named 'successful'. String: {% if result is successful %} True {% else %} False {% endif %}"}
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [localhost]: FAILED! => {"msg": "Task failed: Syntax error in expression: No test named 'True'."}
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [localhost]: FAILED! => {"msg": "Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': The filter plugin 'ansible.builtin.selectattr' failed: No test named 'bob'."}
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [web1]: FAILED! => {"msg": "Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': Syntax error in template: No test named 'dict'."}
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [web1]: FAILED! => {"msg": "Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': The filter plugin 'ansible.builtin.selectattr' failed: No test named 'like'."}
near_misses:
  - like: filter-not-found
