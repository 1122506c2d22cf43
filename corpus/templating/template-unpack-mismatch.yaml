schema: 1
id: template-unpack-mismatch
title: A template loop unpacks entries that are not pairs
confidence: medium
match:
  pattern: '(?P<reason>too many values to unpack|not enough values to unpack|need more than \d+ values? to unpack)'
also:
  - pattern: 'rendering template|could not be converted to an dict|^ValueError: (?:too many|not enough|need more)'
unless:
  # A crash in a module or script is not a template's fault.
  - pattern: 'Traceback \(most recent call last\)|MODULE FAILURE'
cause: >-
  Something expected pairs and got entries of another length (%{reason}). In a template this is
  usually `{% for key, value in my_dict %}`, which yields only the keys.
fix:
  - do: 'Loop over the pairs:'
    code: |
      {% for key, value in my_dict.items() %}
  - do: If the loop is right, compare the variable's shape with the role's documentation.
probes:
  - ask: unpacked-keys
references:
  - https://github.com/ansible/ansible/blob/v2.14.18/lib/ansible/template/__init__.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"msg": "the field 'args' has an invalid value ({'msg': '{% for a,b in d %}{% endfor %}'}), and could not be converted to an dict.The error was: not enough values to unpack (expected 2, got 1)\n\nThe error appears to be in '/home/ci/project/site.yml': line 549, column 5, but may\nbe elsewhere in the file depending on the exact syntax problem.\n\nThe offending line appears to be:\n\n    ignore_errors: true\n  - debug:\n    ^ here\n"}
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [localhost]: FAILED! => {"msg": "Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': Error rendering template: not enough values to unpack (expected 2, got 1)"}
near_misses:
  - like: template-type-error
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "module_stderr": "Traceback (most recent call last):\n  File \"/home/ci/.ansible/tmp/AnsiballZ_unpack.py\", line 4, in <module>\n    a, b = [1]\n    ^^^^\nValueError: not enough values to unpack (expected 2, got 1)\n", "module_stdout": "", "msg": "MODULE FAILURE\nSee stdout/stderr for the exact error", "rc": 1}
