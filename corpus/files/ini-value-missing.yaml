schema: 1
id: ini-value-missing
title: ini_file has an option without a value
modules: [ini_file]
match:
  pattern: 'Parameter ''value(?:\(s\))?'' must be defined if state=present'
cause: The task names an `option`, and its `value` is missing or null. A variable with nothing after its colon is null.
fix:
  - do: 'Give `value`, as `""` for an empty one. For a bare key such as `skip-networking`, set `allow_no_value: true`.'
references:
  - https://github.com/ansible-collections/community.general/blob/12.4.0/plugins/modules/ini_file.py
examples:
  - source: community.general 12.4.0, plugins/modules/ini_file.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Parameter 'value(s)' must be defined if state=present and allow_no_value=False."}
near_misses:
  - like: lineinfile-arguments-incomplete
