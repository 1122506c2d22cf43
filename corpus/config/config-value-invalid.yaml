schema: 1
id: config-value-invalid
title: A configuration setting has a value of the wrong kind
confidence: high
match:
  pattern:
    - 'Invalid type for configuration option (?:plugin_type: \w+ plugin: \S+ )?(?:setting: )?(?P<setting>\w+)'
    - 'Invalid value "[^"]*" for configuration option "(?:plugin_type: \w+ plugin: \S+ )?(?:setting: )?(?P<setting>\w+)'
    - 'Config ''(?P<setting>\w+)''.{0,200} has an invalid value'
    - 'Invalid value ''[^'']*'' for config ''(?P<setting>\w+)'''
values:
  origin: {pattern: ['\(from ([^)]+)\)', ''' from ''([^'']+)''']}
causes:
  - when: {pattern: 'Invalid type provided for \Wstr(?:ing)?\W: (?:\d[\d.]*|True|False)\b'}
    title: A setting that must be text is a number
    cause: >-
      `%{setting}` must be text, and YAML or the INI inventory read its value as a number or boolean, as happens with a
      password or user name made of digits.
    fix:
      - do: 'Put the value in quotes in a YAML vars file; on an INI host line, in both kinds: `"''123456''"`.'
  - when: {pattern: 'Invalid type provided for \Wstr(?:ing)?\W: [\[{]'}
    confidence: medium
    cause: >-
      `%{setting}` must be text, and its value is a list or mapping. It starts with an unquoted `[` or `{`, or its
      variable holds a whole result.
    fix:
      - do: Quote the value, or pick the one field that holds the text.
  - when: {pattern: 'base 10: ''\d+ ?[#;]'}
    cause: >-
      The line that sets `%{setting}`%{?origin: in %{origin}} ends in a comment, which Ansible read as part of the
      number.
    fix:
      - do: Move the comment to a line of its own.
probes:
  - ask: config-syntax
cause: >-
  The setting `%{setting}`%{?origin:, from %{origin},} has a value that Ansible cannot use. In
  ansible.cfg, quotes and a `#` comment after a value become part of it.
fix:
  - do: Correct the value, and put comments on lines of their own.
  - do: >-
      Look up its type and its names in ansible.cfg, the environment and variables, from a folder
      without the broken file:
    run: ansible-config list -t all
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/config/manager.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      ERROR: Invalid type for configuration option setting: DEFAULT_FORKS (from /home/ci/project/ansible.cfg): invalid literal for int() with base 10: '10 # more'
  - recorded: ansible-core 2.20.3
    log: |
      ERROR: Config 'DEFAULT_FORKS' from '/home/ci/project/ansible.cfg' has an invalid value: Invalid value provided for 'integer': '10 # more'

      Traceback (most recent call last):
        File "/opt/ansible/lib/python3.14/site-packages/ansible/config/manager.py", line 669, in get_config_value_and_origin
          value = ensure_type(value, defs[config].get('type'), origin=origin, origin_ftype=origin_ftype)
        File "/opt/ansible/lib/python3.14/site-packages/ansible/config/manager.py", line 108, in ensure_type
          value = _ensure_type(value, value_type, origin)
        File "/opt/ansible/lib/python3.14/site-packages/ansible/config/manager.py", line 222, in _ensure_type
          raise ValueError(f'Invalid value provided for {value_type!r}: {original_value!r}')
      ValueError: Invalid value provided for 'integer': '10 # more'

      The above exception was the direct cause of the following exception:

      Traceback (most recent call last):
        File "/opt/ansible/lib/python3.14/site-packages/ansible/cli/__init__.py", line 93, in <module>
          from ansible import constants as C
        File "/opt/ansible/lib/python3.14/site-packages/ansible/constants.py", line 188, in <module>
          set_constant(setting, config.get_config_value(setting, variables=vars()))
                                ~~~~~~~~~~~~~~~~~~~~~~~^^^^^^^^^^^^^^^^^^^^^^^^^^^
        File "/opt/ansible/lib/python3.14/site-packages/ansible/config/manager.py", line 545, in get_config_value
          value, _drop = self.get_config_value_and_origin(config, cfile=cfile, plugin_type=plugin_type, plugin_name=plugin_name,
                         ~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
                                                          keys=keys, variables=variables, direct=direct)
                                                          ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
        File "/opt/ansible/lib/python3.14/site-packages/ansible/config/manager.py", line 676, in get_config_value_and_origin
          raise AnsibleOptionsError(f'Config {_get_config_label(plugin_type, plugin_name, config)} from {origin!r} has an invalid value.') from ex
      ansible.errors.AnsibleOptionsError: Config 'DEFAULT_FORKS' from '/home/ci/project/ansible.cfg' has an invalid value: Invalid value provided for 'integer': '10 # more'
  - source: ansible-core 2.20.3, lib/ansible/config/manager.py
    log: |
      [ERROR]: Invalid value 'maybe' for config 'DUPLICATE_YAML_DICT_KEY'.
  - source: ansible-core 2.14.18, lib/ansible/config/manager.py
    log: |
      ERROR! Invalid value "maybe" for configuration option "setting: DUPLICATE_YAML_DICT_KEY ", valid values are: warn, error, ignore
  - recorded: ansible-core 2.14.18
    log: |
      ERROR: Invalid type for configuration option setting: DEFAULT_FORKS (from /home/ci/project/ansible.cfg): invalid literal for int() with base 10: '10 # more'
  - source: ansible-core 2.14.18, config/manager.py
    log: |
      fatal: [web1]: FAILED! => {"msg": "Invalid type for configuration option plugin_type: connection plugin: ssh setting: password : Invalid type provided for \"string\": 123456"}
near_misses:
  - like: config-setting-required
  - like: template-unpack-mismatch
