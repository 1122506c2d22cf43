schema: 1
id: include-vars-extension-refused
title: include_vars met a file of another kind in its folder
modules: [include_vars]
match:
  pattern: '(?P<file>[^\s'']+)''? does not have a valid extension: '
cause: '`include_vars` with `dir` reads every file there, and `%{file}` does not end in one of the `extensions`.'
fix:
  - do: 'Skip such files:'
    yaml: |
      ignore_unknown_extensions: true
  - do: If it does hold variables, rename it to end in `.yml`.
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/plugins/action/include_vars.py
examples:
  - source: ansible-core 2.20.3, lib/ansible/plugins/action/include_vars.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "'/srv/site/vars/README.md' does not have a valid extension: yaml, yml, json"}
near_misses:
  - like: include-vars-not-found
