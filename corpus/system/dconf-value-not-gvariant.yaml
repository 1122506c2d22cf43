schema: 1
id: dconf-value-not-gvariant
title: dconf cannot read the value
modules: [dconf]
match:
  pattern: 'dconf failed while writing key (?P<key>\S+), value .* with error: error: \d+(?:-\d+)?[,:]'
cause: >-
  The value for `%{key}` is not valid GVariant text. Usually a string has lost its quotes to YAML, or a boolean came as
  `True`.
fix:
  - do: 'Quote a string twice, and write booleans in lower case within quotes:'
    yaml: |
      value: "'prefer-dark'"
references:
  - https://github.com/ansible-collections/community.general/blob/12.4.0/plugins/modules/dconf.py
examples:
  - source: community.general 12.4.0, plugins/modules/dconf.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "dconf failed while writing key /org/gnome/desktop/interface/color-scheme, value prefer-dark with error: error: 0-6:unknown keyword"}
near_misses:
  - like: desktop-session-missing
