schema: 1
id: xpath-invalid
title: The xml module cannot use the XPath
modules: [xml]
match:
  pattern:
    - '(?:Syntax|Evaluation) error in xpath expression: (?P<xpath>.+) \('
    - 'Can''t process Xpath (?P<xpath>.+) in order to spawn nodes'
cause: >-
  `%{xpath}` is not valid XPath 1.0. Usually it ends in a slash, has an unquoted value in brackets, or holds a variable
  that was empty.
fix:
  - do: Correct `xpath`, as in `/config/item[@name='a']`.
causes:
  - when: {pattern: 'Undefined namespace prefix'}
    cause: '`%{xpath}` uses a prefix that the task does not declare. The document''s own `xmlns` prefixes do not count.'
    fix:
      - do: Map each prefix to its URI under the task's `namespaces`.
  - when: {pattern: 'spawn nodes'}
    confidence: medium
    cause: >-
      `%{xpath}` matches nothing, and the module cannot create elements from such a path. Often the document has a
      default namespace, which plain names do not match.
    fix:
      - do: >-
          If the root has `xmlns`, declare it under `namespaces` and prefix each step. Otherwise select the parent and
          use `add_children`.
references:
  - https://github.com/ansible-collections/community.general/blob/12.4.0/plugins/modules/xml.py
examples:
  - source: community.general 12.4.0, plugins/modules/xml.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Syntax error in xpath expression: /config/ (Invalid expression)"}
  - source: community.general 12.4.0, plugins/modules/xml.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Evaluation error in xpath expression: /x:config (Undefined namespace prefix)"}
  - source: community.general 12.4.0, plugins/modules/xml.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Can't process Xpath /config in order to spawn nodes! tree is b'<config xmlns=\"urn:app\"/>'"}
near_misses:
  - like: xpath-selects-nothing
