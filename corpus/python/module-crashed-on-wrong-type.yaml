schema: 1
id: module-crashed-on-wrong-type
title: A module crashed on a value of the wrong type
level: family
match:
  pattern:
    - '(?:AttributeError|TypeError|Module failed): ''(?P<type>str|int|bool|float|list|dict|tuple|unicode|_?Ansible\w+)'' object (?:has no attribute|is not (?:subscriptable|iterable|a mapping)|does not support)'
    - '(?:TypeError|Module failed): (?:(?:string|list) indices must be integers|unhashable type|can only concatenate|unsupported operand type|expected str|''[<>=]+'' not supported between|unorderable types|cannot concatenate|coercing to Unicode)'
    - '(?:ValueError|Module failed): (?:invalid literal for int|could not convert string to float|dictionary update sequence)'
    - '(?:TypeError|Module failed): (?:expected string or (?:bytes|buffer)|must be str, not|int\(\) argument must be|object of type ''\w+'' has no len|not all arguments converted|argument of type ''(?:int|bool|float)'' is not iterable)'
also:
  - text: [MODULE FAILURE, Module failed, AnsiballZ, ansible_module_, _payload, /plugins/modules/, Unexpected failure during]
unless:
  # None is a missing value, which has an entry of its own.
  - pattern: '(?:TypeError|Module failed): .{0,120}NoneType'
values:
  reason: {pattern: '(?:AttributeError|TypeError|ValueError|Module failed): (.{1,140})'}
cause: >-
  The module got a value%{?type: of type `%{type}`} that its code cannot use%{?reason: (`%{reason}`)}, and crashed. Either a parameter
  has another shape than it expects, such as a string for a list, or this version of the module mishandles what its service returned.
fix:
  - do: >-
      Give each parameter the type that `ansible-doc %{module|MODULE}` shows. If they have it, upgrade the collection, or pin the
      release before if this began with an upgrade.
  - do: "`{{ value | type_debug }}` shows what you pass, and `-vvv` the line that crashed."
causes:
  - when:
      - pattern: '(?:for int\(\)[^:]*|to float|for float\(\)): \W{0,3}v?\d+(?:[.-]\w|[a-z]+\d)'
      - pattern: 'version\.py", line \d+, in _cmp\b'
    confidence: medium
    title: The module cannot read a version number
    cause: >-
      The module crashed on a version number of a form that it does not know%{?reason: (`%{reason}`)}, such as one with a suffix. The
      tool or service is newer than the module, or is a vendor's or pre-release build.
    fix:
      - do: Upgrade the module's collection, or Ansible for a built-in one. Until then, use a plain release of the tool or service.
  - when: {frame: 'common/arg_spec\.py:__init__'}
    confidence: medium
    title: The module's argument_spec is malformed
    cause: The module's own `argument_spec` is malformed, so it crashed before it read the task's parameters.
    fix:
      - do: >-
          Upgrade or correct the module: each entry of `argument_spec` must be a dictionary. Look for a misplaced bracket.
  - when: {pattern: '(?:for int\(\)[^:]*|to float): u?''''(?:\W|$)'}
    confidence: medium
    title: The module got an empty value for a number
    cause: >-
      The module needed a number and got an empty string. A parameter, or a field in the file or output that it reads, is empty.
    fix:
      - do: >-
          Fill in that value; the `-vvv` traceback's last line of code names it. If it is rightly empty, the module has a bug,
          so upgrade or correct it.
  - when: {pattern: '''(?:dict|AnsibleMapping)'' object has no attribute ''(?:[lr]?strip|split|[lr]just|startswith|endswith|lower|upper|encode|replace)'''}
    confidence: medium
    title: A mapping stands where the module expects text
    cause: The module expected text and got a mapping (`%{reason}`). Most often a list item holds a colon and a space, or ends in a colon, and YAML read it as a key.
    fix:
      - do: Put that item in quotes. If it is a variable, pass the field that holds the text, such as `.stdout`.
  - when: {pattern: '''(?:list|int|bool|float)'' object has no attribute ''(?:[lr]?strip|split|startswith|endswith|lower|upper|encode|replace)'''}
    confidence: medium
    title: A list or number stands where the module expects text
    cause: The module expected text and got a value of type `%{type}` (`%{reason}`). Most often an option holds a list where one value belongs, or a number or `yes` without quotes.
    fix:
      - do: Give one value, or loop over the list; quote numbers, or end the expression in `| string`.
      - do: If the options are as `ansible-doc %{module|MODULE}` shows, upgrade the collection.
references:
  - https://github.com/mtneug/ansible-modules-plist/issues/2
  - https://github.com/ansible/ansible-documentation/blob/devel/docs/docsite/rst/dev_guide/debugging.rst
examples:
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "Task failed: Module failed: 'str' object has no attribute 'get'"}
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "Task failed: Module failed: invalid literal for int() with base 10: ''"}
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "Task failed: Module failed: object of type 'int' has no len()"}
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "Task failed: Module failed: string indices must be integers, not 'str'"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "module_stderr": "Traceback (most recent call last):\n  File \"/tmp/ansible_verparse_payload_6s2itn99/ansible_verparse_payload.zip/ansible/modules/verparse.py\", line 3, in <listcomp>\nValueError: invalid literal for int() with base 10: '3-rc1'\n", "module_stdout": "", "msg": "MODULE FAILURE\nSee stdout/stderr for the exact error", "rc": 1}
  - reported: https://github.com/debops/debops/commit/63f7bc34af713c5c35c425fffc2f5a44ef51ae22
    log: |
      An exception occurred during task execution. To see the full traceback, use -vvv. The error was: TypeError: unorderable types: int() <= AnsibleUnicode()
      fatal: [web1]: FAILED! => {"msg": "Unexpected failure during module execution.", "stdout": ""}
  - reported: https://github.com/sonic-net/sonic-mgmt/commit/a36834cd935623fccaf630c751b526aa5b5104e2
    log: |
      fatal: [host1]: FAILED! => {"module_stderr": "Traceback (most recent call last):\n  File \"/tmp/ansible_generate_golden_config_db_payload_90kfwvln/ansible_generate_golden_config_db_payload.zip/ansible/module_utils/common/arg_spec.py\", line 139, in __init__\nAttributeError: 'bool' object has no attribute 'get'\n", "msg": "MODULE FAILURE: No start of json char found", "rc": 1}
  - reported: https://github.com/ansible-collections/community.aws/issues/264
    log: |
      File "[..]/debug_dir/ansible_collections/community/aws/plugins/modules/ecs_taskdefinition.py", line 353, in main
          for environment in container.get('environment', []):
      AttributeError: 'str' object has no attribute 'get'
  - source: ansible-core 2.14.18, executor/module_common.py
    log: |
      File "/tmp/AnsiballZ_shop.py", line 107, in <module>
      AttributeError: 'str' object has no attribute 'get'
  - source: Ansible 2.6, executor/module_common.py
    log: |
      File "/tmp/ansible_x/ansible_module_shop.py", line 20, in main
      AttributeError: 'str' object has no attribute 'get'
  - source: Python 3.11.7, attribute lookup
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "module_stderr": "Traceback (most recent call last):\nAttributeError: 'dict' object has no attribute 'rjust'\n", "module_stdout": "", "msg": "MODULE FAILURE\nSee stdout/stderr for the exact error", "rc": 1}
  - source: Python 3.11.7, attribute lookup
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "module_stderr": "Traceback (most recent call last):\nAttributeError: 'list' object has no attribute 'startswith'\n", "module_stdout": "", "msg": "MODULE FAILURE\nSee stdout/stderr for the exact error", "rc": 1}
near_misses:
  - like: module-crashed-on-missing-value
