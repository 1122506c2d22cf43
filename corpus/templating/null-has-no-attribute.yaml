schema: 1
id: null-has-no-attribute
title: An empty value is used as if it were a dictionary or list
confidence: medium
match:
  pattern:
    - '''None'' has no attribute u?''(?P<key>[^'']+)'''
    - '\bNone has no element (?P<key>\w+)'
    - 'object of type ''NoneType'' has no attribute ''?(?P<key>[\w-]+)'
cause: >-
  An expression reads `%{key}` from a value that is null. A YAML key with nothing under it is null,
  as is the result of a `regex_search` or `json_query` that found nothing.
fix:
  - do: >-
      Give the variable a value; check that the lines under it are indented and not commented out.
  - do: >-
      If it may be empty, use `default` with `true`, because a plain `default` lets null through:
    code: |
      {{ (my_value | default({}, true))['%{key}'] | default('') }}
    language: jinja
causes:
  - when: [{value: {key: '^\d+$'}}, {pattern: 'regex_search\('}]
    confidence: medium
    cause: >-
      An expression takes `%{key}` from a value that is null. Most likely a `regex_search` or a field of a command's output found
      nothing, because the text is empty or has another format in this version of the program.
    fix:
      - do: Print the text that is searched, and mend the command or the pattern. If it belongs to a role, upgrade the role.
      - do: If the value is your own variable, give it a list. If nothing is a normal result, add `| default([''], true)` before the index.
probes:
  - ask: missing-key
    with: {key: "%{key}", in: other}
references:
  - https://github.com/ansible/ansible/blob/v2.14.18/lib/ansible/template/__init__.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"msg": "The task includes an option with an undefined variable. The error was: 'None' has no attribute 'nope'. 'None' has no attribute 'nope'\n\nThe error appears to be in '/home/ci/project/site.yml': line 34, column 5, but may\nbe elsewhere in the file depending on the exact syntax problem.\n\nThe offending line appears to be:\n\n    ignore_errors: true\n  - name: none_v.nope\n    ^ here\n"}
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [localhost]: FAILED! => {"msg": "Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': object of type 'NoneType' has no attribute 'nope'"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"msg": "The task includes an option with an undefined variable. The error was: None has no element 0"}
  - reported: https://github.com/ceph/ceph-ansible/commit/6c961bec2dfd9e5c1bad7431ba49c2c0b9c43454
    log: |
      fatal: [web1]: FAILED! => {"msg": "The task includes an option with an undefined variable. The error was: None has no element 0"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"msg": "The task includes an option with an undefined variable. The error was: {{ (s | regex_search('z')).group }}: 'None' has no attribute 'group'. 'None' has no attribute 'group'. {{ (s | regex_search('z')).group }}: 'None' has no attribute 'group'. 'None' has no attribute 'group'"}
near_misses:
  - like: dict-missing-key
