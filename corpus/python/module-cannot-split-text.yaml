schema: 1
id: module-cannot-split-text
title: A module met text in a form that it cannot take apart
level: family
match:
  pattern: '(?:ValueError|Module failed): (?:not enough values to unpack|too many values to unpack|need more than \d+ values? to unpack|time data .{1,80} does not match format|No closing quotation)'
also:
  - text: [MODULE FAILURE, Module failed, AnsiballZ, ansible_module_, _payload]
values:
  reason: {pattern: '(?:ValueError|Module failed): ((?:not enough|too many|need more|time data ).{1,140})'}
cause: >-
  The module could not split a value into the fields that it expects%{?reason:: `%{reason}`}. Most often a file
  or a tool's output on %{host} has a form that this module version does not know. Otherwise a parameter lacks
  its separator or has an extra one.
fix:
  - do: >-
      The `-vvv` traceback's last function names what was being read. Correct the odd line there, or
      upgrade the collection if the tool is newer than the module.
  - do: >-
      Compare parameters such as `name:value` pairs, URLs and dates with the examples in `ansible-doc
      %{module|MODULE}`.
causes:
  - when: {text: No closing quotation}
    confidence: medium
    title: A command line has an unclosed quote
    cause: >-
      The task's command or arguments have a quote that is never closed. Most often a variable in them holds an apostrophe.
    fix:
      - do: Pass each variable through `| quote`, or give `command` its words as a list in `argv`.
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/plugins/action/__init__.py
examples:
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "Task failed: Module failed: not enough values to unpack (expected 2, got 1)"}
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "Task failed: Module failed: No closing quotation"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"module_stderr": "ValueError: No closing quotation", "msg": "MODULE FAILURE\nSee stdout/stderr for the exact error", "rc": 1}
  - source: ansible-core 2.14.18, executor/module_common.py
    log: |
      File "/tmp/AnsiballZ_shop.py", line 107, in <module>
      ValueError: No closing quotation
  - source: Ansible 2.6, executor/module_common.py
    log: |
      File "/tmp/ansible_x/ansible_module_shop.py", line 20, in main
      ValueError: No closing quotation
  - source: ansible-core 2.14.18, executor/module_common.py
    log: |
      File "/tmp/ansible_shop_payload_x/__main__.py", line 20, in main
      ValueError: No closing quotation
near_misses:
  - like: module-crashed-on-wrong-type
  - like: filter-failed
