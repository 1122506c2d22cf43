schema: 1
id: linchpin-schema-conversion
title: linchpin hid a schema error behind its attempt to convert an old topology
confidence: medium
match:
  pattern: 'Unknown error converting schema\. Check template data'
cause: >-
  The topology failed validation, so linchpin tried to read it in the old 1.0 format; that failed
  too and hid the first error. Often `count` is not a number, for instance because its template
  variable is empty.
fix:
  - do: 'Give every `count` a number, with a default if it is templated:'
    code: 'count: {{ node_count | default(1) }}'
  - do: >-
      Check that the topology has `resource_groups`, each with `resource_definitions`, and that
      template data is passed as `-d @file.yml`.
references:
  - https://github.com/CentOS-PaaS-SIG/linchpin/blob/v2.0.4.1/linchpin/validator/__init__.py
examples:
  - source: linchpin 2.0.4.1, linchpin/validator/__init__.py
    log: |
      Unknown error converting schema. Check template data
near_misses:
  - like: linchpin-template-data-unreadable
