schema: 1
id: template-error-hidden
title: Ansible shows only the line number of a template error
confidence: medium
match:
  pattern: '\Aline (?P<line>\d+)$'
also:
  - jq: 'has("msg") or has("rc") | not'
cause: >-
  Jinja could not parse an expression in this task, and this Ansible prints only the last line of the error. Most likely it has a stray
  backslash or quote.
fix:
  - do: Run with `-vvv`, where the traceback ends in the real message, and correct the expression that it names.
causes:
  - when: {value: {line: '^0$'}}
    confidence: medium
    cause: >-
      A filter or test in this task or its template does not exist, and this Ansible prints only the last line of the error. Its collection is
      missing, or `map` or `selectattr` was given a key or value where such a name belongs.
    fix:
      - do: Give a collection's filter its full name, and install the collection. For keys, write `map(attribute='KEY')` and `selectattr('KEY', 'equalto', VALUE)`.
      - do: Run with `-vvv` to see the name.
probes:
  - ask: filter-key
references:
  - https://github.com/ansible/ansible/blob/v2.14.18/lib/ansible/template/__init__.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      An exception occurred during task execution. To see the full traceback, use -vvv. The error was:   line 0
      fatal: [localhost]: FAILED! => {}
  - recorded: ansible-core 2.14.18
    log: |
      An exception occurred during task execution. To see the full traceback, use -vvv. The error was:   line 1
      fatal: [localhost]: FAILED! => {}
near_misses:
  - like: from-json-bad-input
