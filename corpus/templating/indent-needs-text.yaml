schema: 1
id: indent-needs-text
title: indent was given data instead of text
confidence: high
match:
  pattern: 'indent\b[^\n]*unsupported operand type\(s\) for \+=: ''\w+'' and ''str'''
cause: '`indent` works on text, and was given a dictionary, list, number or null.'
fix:
  - do: Put `| to_nice_yaml` before it for data, or `| string` for a single value.
references:
  - https://jinja.palletsprojects.com/en/stable/templates/
examples:
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [web1]: FAILED! => {"msg": "Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': The filter plugin 'ansible.builtin.indent' failed: unsupported operand type(s) for +=: '_AnsibleLazyTemplateDict' and 'str'"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"msg": "Unexpected templating type error occurred on ({{ app | indent(2) }}): unsupported operand type(s) for +=: 'dict' and 'str'. unsupported operand type(s) for +=: 'dict' and 'str'"}
near_misses:
  - like: template-adds-mixed-types
