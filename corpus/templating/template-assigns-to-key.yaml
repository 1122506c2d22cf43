schema: 1
id: template-assigns-to-key
title: A template assigns to a key of a dictionary
confidence: high
match:
  text: cannot assign attribute on non-namespace object
cause: A template has `{% set name.key = ... %}`, which Jinja allows only on a `namespace()`.
fix:
  - do: 'Merge the key into the dictionary, or start with `{% set name = namespace() %}`:'
    code: |
      {% set name = name | combine({'key': value}) %}
references:
  - https://jinja.palletsprojects.com/en/stable/templates/
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "TemplateRuntimeError: cannot assign attribute on non-namespace object"}
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Task failed: Error rendering template: cannot assign attribute on non-namespace object"}
near_misses:
  - like: dict-missing-key
