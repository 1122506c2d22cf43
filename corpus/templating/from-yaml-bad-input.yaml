schema: 1
id: from-yaml-bad-input
title: Text that a template or variable produces is not valid YAML
level: family
confidence: medium
match:
  pattern:
    - 'filter plugin ''[\w.]*from_yaml(?:_all)?'' failed'
    - 'in "<(?:unicode|byte) string>", line \d+, column \d+'
unless:
  # A file that Ansible itself loads, and a second document, have their own entries.
  - pattern: 'Syntax Error while loading YAML|YAML parsing failed|Failed to parse|but found another document'
values:
  line: {pattern: '(?s:.*)string>", line (\d+)'}
cause: >-
  Text was parsed as YAML, usually by `from_yaml`, and is not valid%{?line: at its line %{line}}.
  That line counts in the rendered text, not in your file. Typically a YAML block inside a variable
  is indented wrongly, or an inserted value holds `: `, a quote or a leading `*`, `@` or `%`.
fix:
  - do: 'Print the text before it is parsed, and correct the variable that supplies that line:'
    yaml: |
      - ansible.builtin.debug:
          msg: "{{ THE_TEXT.splitlines() }}"
  - do: In the template, insert values as `{{ value | to_json }}`, which quotes them.
causes:
  - when: {pattern: 'while scanning a simple key\s+in "<\w+ string>", line (?P<key_line>\d+)'}
    confidence: medium
    title: A line of generated YAML lacks its colon and space
    cause: >-
      Text was parsed as YAML, and its line %{key_line} stands where a key belongs but has no `: `. The space after the colon is missing, or a
      value of several lines was inserted without indentation. That line counts in the rendered text, not in your file.
    fix:
      - do: 'In the template or variable that supplies that line, write `key: value` with the space, and insert long values as `{{ value | to_json }}`.'
probes:
  - {ask: data-syntax, with: {filter: from_yaml}}
references:
  - https://github.com/ansible/ansible/blob/v2.14.18/lib/ansible/plugins/filter/core.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      An exception occurred during task execution. To see the full traceback, use -vvv. The error was:   in "<unicode string>", line 2, column 3
      fatal: [localhost]: FAILED! => {}
  - recorded: ansible-core 2.14.18
    log: |
      An exception occurred during task execution. To see the full traceback, use -vvv. The error was:   in "<unicode string>", line 2, column 3
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "ScannerError: mapping values are not allowed in this context\n  in \"<unicode string>\", line 2, column 3"}
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [localhost]: FAILED! => {"msg": "Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': The filter plugin 'ansible.builtin.from_yaml' failed: mapping values are not allowed in this context\n  in \"<unicode string>\", line 2, column 3"}
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [localhost]: FAILED! => {"msg": "Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': The filter plugin 'ansible.builtin.from_yaml' failed: while scanning a simple key\n  in \"<unicode string>\", line 2, column 1\ncould not find expected ':'\n  in \"<unicode string>\", line 3, column 1"}
near_misses:
  - like: yaml-unexpected-colon
  - reported: https://github.com/ceph/ceph-ansible/commit/b1642b70754e9d2f5121d9f73d7378753b12392f
    log: |
      TASK [ceph-rgw : include master multisite tasks] ***
      fatal: [rgwnode]: FAILED! => {"reason": "Syntax Error while loading YAML.\n\n\nThe error appears to have been in '/home/ansible/ceph-object/ansible-obj/roles/ceph-rgw/tasks/multisite/master.yml': line 6, column 35, but may\nbe elsewhere in the file depending on the exact syntax problem.\n\nThe offending line appears to be:\n\n  when:\n    - 'No such file or directory' in realmcheck.stderr\n                                  ^ here\n\nexception type: <class 'yaml.parser.ParserError'>\nexception: while parsing a block collection\n  in \"<unicode string>\", line 6, column 5\ndid not find expected '-' indicator\n  in \"<unicode string>\", line 6, column 35"}
