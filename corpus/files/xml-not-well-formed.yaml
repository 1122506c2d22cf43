schema: 1
id: xml-not-well-formed
title: The xml module cannot parse its input
modules: [xml]
match:
  pattern:
    - 'Error while parsing document: (?P<file>\S+) \((?P<reason>.+)\)'
    - 'Error while parsing child element: (?P<reason>.+)'
cause: >-
  The XML%{?file: in `%{file}`} is not well-formed: %{reason}. Usually it is empty or not XML at all, or a template or
  line edit left a bare `&` or an unclosed tag.
fix:
  - do: Correct it at that line, in the task or template that writes it. `xmllint --noout` checks a file.
references:
  - https://github.com/ansible-collections/community.general/blob/12.4.0/plugins/modules/xml.py
examples:
  - source: community.general 12.4.0, plugins/modules/xml.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Error while parsing document: /etc/app.xml (Start tag expected, '<' not found, line 1, column 1)"}
  - source: community.general 12.4.0, plugins/modules/xml.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Error while parsing child element: Extra content at the end of the document, line 1, column 5"}
near_misses:
  - like: xpath-selects-nothing
