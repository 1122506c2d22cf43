schema: 1
id: program-setting-unknown
title: A program's configuration has a key that it does not know there
level: wrapper
confidence: medium
match:
  speaker: program
  pattern: 'line (?P<line>\d+): field (?P<key>\S+) not found in type'
cause: >-
  The program does not know `%{key}` at line %{line} of its YAML configuration. Most often the key belongs to another version of the
  program; otherwise it is misspelt, or indented under the wrong parent.
fix:
  - do: Compare that line with the documentation of the installed version, and correct the template or variable, or pin the version that it was written for.
references:
  - https://prometheus.io/docs/prometheus/latest/configuration/configuration/
examples:
  - source: Prometheus 2.42.0, promtool's messages
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "promtool check config prometheus.yml", "msg": "non-zero return code", "rc": 1, "stderr": "yaml: unmarshal errors:\n  line 3: field scrape_intervall not found in type config.plain", "stdout": ""}
near_misses:
  - like: program-input-unparsable
