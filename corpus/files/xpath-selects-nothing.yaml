schema: 1
id: xpath-selects-nothing
title: The xpath selects no element
confidence: medium
modules: [community.general.xml]
match:
  pattern: 'Xpath (?P<xpath>.{1,300}?) does not reference a node!'
cause: >-
  `%{xpath|xpath}` selects no element in the document. Most often the document has a default namespace (`xmlns=` on its root), and then
  a name without a prefix matches nothing. Otherwise the element is absent, or the path ends in an attribute or `text()`.
fix:
  - do: 'Declare the document''s namespace, and put its prefix before every element in `xpath`, as in `/x:project/x:version`:'
    yaml: |
      namespaces:
        x: NAMESPACE_URI
  - do: 'End `xpath` at the element, and choose what to read with `content: text` or `content: attribute`.'
  - do: 'If the element may be absent, test for it first with `count: true`.'
references:
  - https://docs.ansible.com/ansible/latest/collections/community/general/xml_module.html
examples:
  - source: community.general 6.6.2, plugins/modules/xml.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Xpath /project/version does not reference a node!"}
near_misses:
  - source: community.general 6.6.2, plugins/modules/xml.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Syntax error in xpath expression: /project/[ (Invalid expression)"}
