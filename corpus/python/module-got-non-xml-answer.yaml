schema: 1
id: module-got-non-xml-answer
title: A module expected XML and got something else
level: family
match:
  pattern:
    - '(?:ElementTree\.ParseError|ExpatError|XMLSyntaxError|SAXParseException): (?P<reason>.{1,100})'
cause: >-
  The code parsed an answer or a file as XML, and failed with "%{reason}". At line 1 it is not XML
  at all but empty, or an error or login page from a wrong address or a proxy; further in, it
  usually holds an unescaped `&` or `<`.
fix:
  - do: 'Fetch the same address, or open the same file, on %{host}, and check it:'
    run: 'xmllint --noout FILE'
  - do: >-
      Correct the address or credentials, or pass values that go into XML through the `escape`
      filter.
references:
  - https://github.com/ansible/ansible/blob/v2.14.18/lib/ansible/plugins/action/__init__.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      An exception occurred during task execution. To see the full traceback, use -vvv. The error was: xml.etree.ElementTree.ParseError: syntax error: line 1, column 0
near_misses:
  - like: module-got-non-json-answer
