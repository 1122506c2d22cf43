schema: 1
id: lookup-failed
title: A lookup plugin failed on the controller
level: wrapper
confidence: medium
match:
  pattern:
    - 'while running the lookup plugin ''(?P<lookup>[^'']+)'''
    - 'The lookup plugin ''(?P<lookup>[^'']+)'' failed'
values:
  reason: {pattern: '(?:original message:|lookup plugin ''[^'']+'' failed:) ((?:[^.\n]|\.[^.\s]){1,160})'}
cause: >-
  The `%{lookup}` lookup failed%{?reason:: %{reason}}. Lookups run on the controller as the user who
  started Ansible, so the files, credentials, Python libraries and network access must be there;
  `become` and `environment` do not apply.
fix:
  - do: 'Check its arguments and requirements:'
    run: ansible-doc -t lookup %{lookup}
  - do: 'Try it alone, with the same arguments:'
    run: |
      ansible localhost -m debug -a "msg={{ lookup('%{lookup}', 'ARGUMENT') }}" -vvv
causes:
  - when: {value: {reason: '''\w*(?:list|dict)'' object has no attribute|must be ''str'' not|is not a string, its a|os.PathLike object, not', lookup: '^(?:ansible\.builtin\.)?(?:file|fileglob|template|vars|env|pipe)$'}}
    confidence: medium
    title: A lookup was given something other than text
    cause: The `%{lookup}` lookup takes each name as text, and got a list, a dictionary or null (%{reason}).
    fix:
      - do: Give the variable one name as its value. For a list of names, write `query('%{lookup}', *my_list)`, or loop over it.
  - when: {pattern: 'Unrecognized parameter\(s\) given to password lookup: (?P<option>\w+)'}
    title: The password lookup has no such option
    cause: The `password` lookup has no option `%{option}`.
    fix:
      - do: Use `length`, `chars`, `encrypt`, `ident` or `seed`.
  - when: {text: File contains no section headers}
    title: The ini lookup's file has no sections
    cause: The `ini` lookup read a file that does not start with a `[section]`.
    fix:
      - do: For a file of plain `key=value` lines, add `type='properties'` to the lookup.
  - when: {value: {lookup: csvfile, reason: 'index out of range'}}
    confidence: medium
    title: The row has fewer columns than the lookup expects
    cause: The row that `csvfile` found has no column of that number. It splits at tabs unless told otherwise, and counts from 0.
    fix:
      - do: Add `delimiter=','`, and check `col`.
  - when: {value: {lookup: 'nested|together|cartesian', reason: 'requires at least one element'}}
    confidence: medium
    title: A loop over several lists was given none
    cause: '`with_%{lookup}` takes a list of lists, and got an empty one.'
    fix:
      - do: Write each list as an entry of its own under it, or use `loop` with `product` or `zip`.
  - when: {value: {lookup: unvault, reason: '^Unable to find file matching'}}
    title: A lookup cannot find its file on the controller
    cause: The `unvault` lookup did not find its file. It looks on the controller, in the role's and the playbook's files/.
    fix:
      - do: Correct the path, starting from `playbook_dir`.
  - when: {pattern: 'lookup plugin ''[^'']+''\. Error was a <(?:class|type) ''(?:exceptions\.)?(?P<exception>(?:Key|Attribute|Type|Index|Name|UnboundLocal)Error)''>'}
    confidence: medium
    title: A lookup plugin crashed
    cause: >-
      The code of the `%{lookup}` lookup crashed with %{exception}%{?reason:: %{reason}}. Most likely this version of the plugin
      does not expect your inventory, arguments or version of Ansible.
    fix:
      - do: Upgrade the collection or role that ships the plugin.
      - do: Until then, supply what the error names, such as an inventory group, variable or argument. `-vvv` shows the line that needs it.
  - when: {value: {lookup: '\b(?:ini|csvfile)$', reason: 'Invalid filename\W+None'}}
    title: A lookup cannot find its file on the controller
    cause: The `%{lookup}` lookup did not find the file in its `file` argument. It looks on the controller, never on the managed host.
    fix:
      - do: Correct the path or create the file on the controller. For a file on the managed host, `fetch` it first.
references:
  - https://github.com/ansible/ansible/blob/v2.14.18/lib/ansible/template/__init__.py
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/_internal/_templating/_jinja_plugins.py
examples:
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [localhost]: FAILED! => {"msg": "Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': The lookup plugin 'ini' failed: Invalid filename None."}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"msg": "An unhandled exception occurred while running the lookup plugin 'password'. Error was a <class 'ansible.errors.AnsibleError'>, original message: Unrecognized parameter(s) given to password lookup: size. Unrecognized parameter(s) given to password lookup: size"}
  - reported: https://github.com/EnterpriseDB/edb-ansible/issues/176
    log: |
      fatal: [web1]: FAILED! => {"msg": "An unhandled exception occurred while running the lookup plugin 'edb_devops.edb_postgres.pgpool2_nodes'. Error was a <class 'KeyError'>, original message: 'pgpool2'"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"msg": "An unhandled exception occurred while running the lookup plugin 'ini'. Error was a <class 'ansible.errors.AnsibleParserError'>, original message: Invalid filename: 'None'. Invalid filename: 'None'"}
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [web1]: FAILED! => {"msg": "Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': The lookup plugin 'file' failed: '_AnsibleLazyTemplateList' object has no attribute 'startswith'"}
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [web1]: FAILED! => {"msg": "Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': The lookup plugin 'password' failed: Unrecognized parameter(s) given to password lookup: lenght"}
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [web1]: FAILED! => {"msg": "Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': The lookup plugin 'ini' failed: File contains no section headers.\nfile: '<???>', line: 1\n'PRETTY_NAME=\"Debian GNU/Linux 12 (bookworm)\"\\n'"}
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [web1]: FAILED! => {"msg": "Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': The lookup plugin 'csvfile' failed: list index out of range"}
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [web1]: FAILED! => {"msg": "Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': The lookup plugin 'nested' failed: with_nested requires at least one element in the nested list"}
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [web1]: FAILED! => {"msg": "Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': The lookup plugin 'unvault' failed: Unable to find file matching \"secret.yml\""}
near_misses:
  - like: lookup-not-found
