schema: 1
id: regex-search-bad-backreference
title: regex_search was given a group with too many backslashes
confidence: medium
match:
  pattern: 'NoneType'' object has no attribute ''group'''
also:
  - jq: '(.msg // "" | tostring | test("regex_search|^AttributeError: ")) and (has("module_stderr") or has("rc") | not) or keys - ["changed"] == ["exception"]'
cause: >-
  Most likely `regex_search` could not read its group argument, which reached it with two backslashes instead of one. That comes from
  doubling them once too often for the YAML quoting or the template file that holds it.
fix:
  - do: 'Halve the backslashes in that argument, or use `regex_findall`, which returns the groups without one:'
    code: |
      {{ my_text | regex_findall('version ([0-9.]+)') | first }}
references:
  - https://docs.ansible.com/ansible/latest/playbook_guide/playbooks_filters.html
examples:
  - recorded: ansible-core 2.14.18
    log: |
      An exception occurred during task execution. To see the full traceback, use -vvv. The error was: AttributeError: 'NoneType' object has no attribute 'group'
      fatal: [localhost]: FAILED! => {}
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [localhost]: FAILED! => {"msg": "Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': The filter plugin 'ansible.builtin.regex_search' failed: 'NoneType' object has no attribute 'group'"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "AttributeError: 'NoneType' object has no attribute 'group'"}
near_misses:
  - like: template-raised-python-error
