schema: 1
id: filter-not-found
title: A template uses a filter that is not installed
confidence: medium
match:
  pattern:
    - 'no filter named ''(?P<filter>[\w.]+)'''
    - '(?:templating string|during module execution): Could not load "(?P<filter>[\w.]+)"'
values:
  # The first alternative leaves the value empty: those two cannot be installed.
  collection: {pattern: '^ansible\.(?:builtin|legacy)\.|^(\w+\.\w+)\.\w+$', in: filter}
  home: {plugin: filter, kind: filter}
  test: {plugin: filter, kind: test}
  instead:
    of: filter
    table: {len: '| length', size: '| length', str: '| string', to_string: '| string', tostring: '| string', to_str: '| string', to_int: '| int', toint: '| int',
      integer: '| int', to_bool: '| bool', to_list: '| list', to_dict: '| items2dict', uppercase: '| upper', upcase: '| upper', toupper: '| upper', to_upper: '| upper',
      lowercase: '| lower', downcase: '| lower', tolower: '| lower', to_lower: '| lower', strip: '| trim', rstrip: .rstrip(), lstrip: .lstrip(), splitlines: .splitlines(),
      startswith: .startswith(...), endswith: .endswith(...), keys: .keys() | list, values: .values() | list, get: .get(...), append: '+ [entry]', concat: '~ other',
      substring: '[start:end]', substr: '[start:end]', base64: '| b64encode', base64encode: '| b64encode', base64_encode: '| b64encode', b64enc: '| b64encode',
      base64decode: '| b64decode', base64_decode: '| b64decode', b64dec: '| b64decode', json: '| to_json', jsonify: '| to_json', json_encode: '| to_json',
      json_decode: '| from_json', parse_json: '| from_json', fromjson: '| from_json', yaml: '| to_nice_yaml', toyaml: '| to_nice_yaml', nindent: '| indent',
      sha256: "| hash('sha256')", sha256sum: "| hash('sha256')", sha512: "| hash('sha512')", md5sum: "| hash('md5')", date: .strftime(...), merge: '| combine(...)',
      uniq: '| unique', distinct: '| unique', sorted: '| sort', reversed: '| reverse', where: '| selectattr(...)', pluck: '| map(attribute=...)', regex: '| regex_search(...)',
      regexp_replace: '| regex_replace(...)', regex_match: is match(...), ceil: "| round(0, 'ceil')", floor: "| round(0, 'floor')", type: '| type_debug', typeof: '| type_debug'}
  # Before 2.19 the message for a test is that for a filter.
  as_test: {jq: '.msg | strings | select(test("\\bis (not )?" + $filter + "\\b")) | $filter'}
  test_instead:
    of: as_test
    table: {list: "| type_debug == 'list'", array: "| type_debug == 'list'", dict: is mapping, dictionary: is mapping, int: is integer, str: is string, bool: is boolean, numeric: is number,
      exist: is exists, define: is defined, definded: is defined, set: is defined, present: is defined, absent: is undefined, unset: is undefined,
      startswith: .startswith(...), endswith: .endswith(...), like: is search(...), matches: is match(...), equal: '== ...', equals: '== ...', ok: is succeeded}
cause: >-
  Ansible found no filter or test called `%{filter}`. %{?collection:The collection %{collection} is
  not installed, or is too old to have it.}%{!collection:No collection in the `ansible` package has one, so it
  is most likely a project's own plugin that is not loaded.}
fix:
  - do: 'Install or upgrade the collection:'
    if: collection
    run: ansible-galaxy collection install --upgrade %{collection}
  - do: >-
      A project's own filter must be in `filter_plugins/` beside the playbook, or on the
      `filter_plugins` path of an ansible.cfg that is really read. Look for a "Skipping plugin"
      warning above.
  - do: 'List the filters that Ansible can see:'
    run: ansible-doc -t filter -l
causes:
  - when: {warning: 'Skipping plugin \((?P<skipped>[^)]*filter[^)]*)\)'}
    confidence: medium
    cause: >-
      Ansible could not load `%{skipped}`, so the filters in it, such as `%{filter}`, are missing. The
      warning gives the reason.
    fix:
      - do: >-
          Install the Python library that the warning names on the controller, or upgrade the plugin if
          it imports something that was removed.
  - when: {value: {filter: '^(?:empty|blank|null|(?-i:None|True|False))$'}}
    title: A value stands where a test's name belongs
    cause: '`%{filter}` is used as a test, and Jinja has no test or filter of that name.'
    fix:
      - do: Write `| length == 0` for empty, `is none` for null, and `| bool` or `== true` for a switch.
  - when: {pattern: 'map'' failed: No filter named', value: {home: '^$', collection: '^$'}}
    confidence: medium
    title: map was given a key instead of a filter
    cause: '`map(''%{filter}'')` applies a filter of that name to each entry, and there is none.'
    fix:
      - do: To take a key from each entry, write `map(attribute='%{filter}')`.
  - when: {value: {test_instead: .}}
    confidence: medium
    title: There is no test of that name
    cause: Jinja has no test called `%{filter}`.
    fix:
      - do: Write `%{test_instead}` in place of `is %{filter}`.
  - when: {value: {instead: .}}
    confidence: medium
    title: A filter has another language's name
    cause: Neither Jinja nor Ansible has a filter called `%{filter}`; that is another language's word for it.
    fix:
      - do: Write `%{instead}` in place of `| %{filter}`.
      - do: If it is a project's own filter, put it in `filter_plugins/` beside the playbook.
  - when: {value: {home_collection: '^ansible\.builtin$'}}
    confidence: medium
    cause: >-
      `%{filter}` is built in%{?home_added: since %{home_added}}, so the Ansible or Jinja2 that ran is
      too old to have it.
    fix:
      - do: 'Check the versions, and install a current Ansible:'
        run: ansible --version; pipx install --include-deps ansible
  - when: {value: {home: .}}
    unless: {value: {home_removed: .}}
    confidence: medium
    cause: >-
      The filter `%{filter}` comes from the %{home_collection} collection, which is not installed on the
      controller%{?home_added: or is older than %{home_added}}%{!collection:, or needs its full name}.
    fix:
      - do: 'Install or upgrade it, and write `%{home}`:'
        run: ansible-galaxy collection install --upgrade %{home_collection}
  - when: {value: {test: .}}
    cause: '`%{filter}` is a test, not a filter.'
    fix:
      - do: Write `is %{filter}` in place of `| %{filter}`.
  - when: {value: {home_meant: .}}
    confidence: medium
    cause: There is no filter called `%{filter}`, which looks like a misspelling of `%{home_meant}`.
    fix:
      - do: Write `%{home_meant}`.
      - do: If it is a project's own filter, put it in `filter_plugins/` beside the playbook.
probes:
  - {ask: filter-key, with: {name: '%{filter}'}}
  - {ask: jinja-plugin, with: {name: '%{filter}'}}
references:
  - https://github.com/ansible/ansible/blob/v2.14.18/lib/ansible/template/__init__.py
examples:
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [localhost]: FAILED! => {"msg": "Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': Syntax error in template: No filter named 'community.foo.bar'."}
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [localhost]: FAILED! => {"msg": "Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': Syntax error in template: No filter named 'ansible.builtin.regex_replce'."}
  - recorded: ansible-core 2.14.18
    log: |
      PLAY [localhost] ***

      TASK [Show it] ***
      [WARNING]: Skipping plugin (/home/ci/project/filter_plugins/site_filters.py),
      cannot load: No module named 'notinstalledlib'
      fatal: [localhost]: FAILED! => {"msg": "An unhandled exception occurred while templating '{{ 1 | site_name }}'. Error was a <class 'ansible.errors.AnsibleError'>, original message: template error while templating string: Could not load \"site_name\": 'site_name'. String: {{ 1 | site_name }}. Could not load \"site_name\": 'site_name'"}
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [localhost]: FAILED! => {"msg": "Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': Syntax error in template: No filter named 'divisibleby'."}
  - reported: https://github.com/ansible/ansible/issues/24439
    log: |
      fatal: [web1]: FAILED! => {"msg": "template error while templating string: no filter named 'map'. String: {{ result.results | map(attribute=\"stdout\") | list | join(\"\\\\n\") }}"}
  - reported: https://github.com/fhemberger/nomad-demo/issues/19
    log: |
      fatal: [web1]: FAILED! => {"msg": "template error while templating string: no filter named 'community.general.version_sort'"}
  - source: ansible 2.9.27, lib/ansible/template/__init__.py
    log: |
      fatal: [web1]: FAILED! => {"msg": "template error while templating string: no filter named 'verchg'. String: {{ version | verchg }}"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"msg": "The conditional check 'env is empty' failed. The error was: template error while templating string: Could not load \"empty\": 'empty'. String: {% if env is empty %} True {% else %} False {% endif %}. Could not load \"empty\": 'empty'"}
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [localhost]: FAILED! => {"msg": "Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': The filter plugin 'ansible.builtin.map' failed: No filter named 'name'."}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"msg": "Unexpected failure during module execution: Could not load \"name\": 'name'\n  line 0"}
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [web1]: FAILED! => {"msg": "Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': Syntax error in template: No filter named 'len'."}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"msg": "template error while templating string: Could not load \"list\": 'list'. String: {{ ports is list }}. Could not load \"list\": 'list'"}
near_misses:
  - like: test-not-found
proof:
  broken:
    playbook: |
      - hosts: localhost
        gather_facts: false
        tasks:
          - debug:
              msg: "{{ 'Web' | lowercase }}"
  fixed:
    playbook: |
      - hosts: localhost
        gather_facts: false
        tasks:
          - debug:
              msg: "{{ 'Web' | lower }}"
proof_runs:
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that
      the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [debug] *******************************************************************
      fatal: [localhost]: FAILED! => {"msg": "template error while templating string: Could not load \"lowercase\": 'lowercase'. String: {{ 'Web' | lowercase }}. Could not load \"lowercase\": 'lowercase'"}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
  - recorded: ansible-core 2.20.3
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [debug] *******************************************************************
      [ERROR]: Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': Syntax error in template: No filter named 'lowercase'.

      Task failed: Finalization of task args for 'ansible.builtin.debug' failed.
      Origin: /home/ci/project/site.yml:4:7

      2   gather_facts: false
      3   tasks:
      4     - debug:
              ^ column 7

      <<< caused by >>>

      Error while resolving value for 'msg': Syntax error in template: No filter named 'lowercase'.
      Origin: /home/ci/project/site.yml:5:14

      3   tasks:
      4     - debug:
      5         msg: "{{ 'Web' | lowercase }}"
                     ^ column 14

      fatal: [localhost]: FAILED! => {"msg": "Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': Syntax error in template: No filter named 'lowercase'."}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
