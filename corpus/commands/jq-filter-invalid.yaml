schema: 1
id: jq-filter-invalid
title: jq could not compile its filter
confidence: medium
match:
  pattern: 'jq: error: (?P<reason>syntax error, unexpected \S+|\S+ is not defined)'
cause: >-
  jq cannot read its filter (%{reason}). Most often the shell or YAML removed its double quotes, or a key with a hyphen or dot is
  not quoted.
fix:
  - do: Put the filter in single quotes in a YAML `|` block, write such keys as `.["my-key"]`, and pass values with `--arg name VALUE`.
  - do: Or drop jq, and parse the output with the `from_json` filter.
references:
  - https://jqlang.org/manual/
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": "echo '{}' | jq '.api-key'", "msg": "non-zero return code", "rc": 3, "stderr": "jq: error: key/0 is not defined at <top-level>, line 1:\n.api-key     \njq: 1 compile error", "stdout": ""}
near_misses:
  - like: jq-input-unexpected
