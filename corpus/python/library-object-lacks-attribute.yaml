schema: 1
id: library-object-lacks-attribute
title: A module uses a method or field that its library's version does not have
level: family
match:
  pattern: '(?:AttributeError|Module failed): (?:type object )?''(?P<class>\w+)'' (?:object )?has no attribute ''(?P<name>\w+)'''
also:
  - text: [MODULE FAILURE, Module failed, AnsiballZ, ansible_module_, _payload]
unless:
  # Python's own types mean a missing or misshapen value, not a library's version.
  - pattern: '''(?:NoneType|str|bytes|int|bool|float|list|dict|set|tuple|unicode|module|_?Ansible\w+)'' object has no attribute'
cause: >-
  The module expects `%{class}` objects to have `%{name}`, and this one does not. Usually the Python
  library (SDK) or the service behind it is older or newer than the module was written for; otherwise
  it is a bug in that release of the module.
fix:
  - do: >-
      Upgrade the collection, and install the library versions under Requirements in `ansible-doc %{module|MODULE}`. If the
      library has just had a major release, pin the one before.
  - do: >-
      `python3 -m pip list`, where the module runs, shows the versions in use.
causes:
  - when: {jq: 'any(.. | strings; contains("self." + $name))'}
    unless: {frame: '(?:site|dist)-packages/'}
    confidence: medium
    title: A module has a bug in its own code
    cause: >-
      The module reads `%{name}` from its own `%{class}` object, where nothing has set it. That is a bug in this release of the
      module.
    fix:
      - do: Upgrade the collection, or Ansible for a built-in module. If this began with an upgrade, pin the release before.
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/plugins/action/__init__.py
examples:
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "Task failed: Module failed: 'ArgumentParser' object has no attribute 'list_users'"}
  - reported: https://github.com/ansible/ansible/commit/48b2aa4edaf8cac97adf250e9554873dd3f2bdba
    log: |
      fatal: [host1]: FAILED! => {"module_stderr": "Traceback (most recent call last):\n  File \"/tmp/ansible_2rmlBl/ansible_module_user.py\", line 1011, in modify_user\n    if (info[5] != self.home and self.move_home) or (not os.path.exists(self.home) and self.createhome):\nAttributeError: 'FreeBsdUser' object has no attribute 'createhome'\n", "msg": "MODULE FAILURE", "rc": 1}
  - source: ansible-core 2.14.18, executor/module_common.py
    log: |
      File "/tmp/AnsiballZ_shop.py", line 107, in <module>
      AttributeError: 'Client' object has no attribute 'images'
  - source: ansible-core 2.14.18, executor/module_common.py
    log: |
      File "/tmp/ansible_shop_payload_x/__main__.py", line 20, in main
      AttributeError: 'Client' object has no attribute 'images'
near_misses:
  - like: module-crashed-on-wrong-type
  - like: module-crashed-on-missing-value
