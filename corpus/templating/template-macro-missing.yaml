schema: 1
id: template-macro-missing
title: A template uses a macro that the imported file does not define
confidence: high
match:
  pattern:
    - 'the template ''(?P<file>[^'']+)'' \(imported on line \d+[^)]*\) does not export the requested name ''(?P<name>\w+)'''
    - 'TemplateModule(?: object)?'' has no attribute ''(?P<name>\w+)'''
cause: >-
  The template takes `%{name}` from %{file|a file that it imports}, which has no macro or top-level variable of that name.
  Most likely the macro was renamed or moved, or the name is misspelt.
fix:
  - do: Use the name that follows `macro` in %{file|the imported file}, both in the import and in each call.
probes:
  - {ask: macro, with: {name: '%{name}'}}
references:
  - https://jinja.palletsprojects.com/en/stable/templates/#import
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "AnsibleUndefinedVariable: the template 'm.j2' (imported on line 1) does not export the requested name 'fqdn'. the template 'm.j2' (imported on line 1) does not export the requested name 'fqdn'"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "AnsibleUndefinedVariable: 'jinja2.environment.TemplateModule object' has no attribute 'fqdn'. 'jinja2.environment.TemplateModule object' has no attribute 'fqdn'"}
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "Task failed: the template 'm.j2' (imported on line 1) does not export the requested name 'fqdn'"}
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "Task failed: object of type 'TemplateModule' has no attribute 'fqdn'"}
near_misses:
  - like: dict-missing-key
  - like: template-macro-import-bug
