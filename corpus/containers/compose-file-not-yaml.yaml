schema: 1
id: compose-file-not-yaml
title: The Compose file is not valid YAML
confidence: medium
modules: [docker_compose_v2]
match:
  pattern:
    - '(?:^(?:stderr: )?|"message":")(?:(?:failed to parse|parsing) \S+ya?ml: )?yaml: line (?P<line>\d+): (?P<problem>[^\n"]{3,100})'
    - 'line (?P<line>\d+): mapping key \\*"(?P<key>[^"\\]+)\\*" already defined at line'
    - 'top-level object must be a mapping'
  command: 'docker\W+compose|\bcompose --|docker\W+stack\b'
unless:
  # The message may be from the program inside the container.
  - command: 'compose\b.*\s(?:exec|run)\s'
cause: >-
  The Compose file on %{host} is not valid YAML near line %{line|1}%{?problem:: %{problem}}. If a template writes it,
  most often a value went in without quotes, or a `{% %}` line left its indentation in front of the next one.
fix:
  - do: >-
      Read those lines in the rendered file on %{host}, and correct their indentation or quoting in its source.
  - do: 'For indented `{% %}` lines, set `lstrip_blocks: true` on the `template` task.'
causes:
  - when: {value: {key: '.'}}
    cause: >-
      The Compose file on %{host} has `%{key}` twice in one block, the second time at line %{line}. Compose 1 let the
      last one win, and current Compose refuses it.
    fix:
      - do: Merge the two, or indent the second under the service that it belongs to.
  - when: {pattern: 'top-level object'}
    confidence: medium
    cause: >-
      The Compose file on %{host} holds no keys. It is empty, or is plain text such as a failed download or a file
      that is still encrypted.
    fix:
      - do: Look at the file there, and correct the task that writes it.
references:
  - https://docs.docker.com/reference/compose-file/
examples:
  - source: compose-go at e70e961c3a, loader/loader.go, with its YAML library
    log: |
      fatal: [host1]: FAILED! => {"cmd": "docker compose up -d", "rc": 1, "stderr": "yaml: line 12: did not find expected key", "msg": "non-zero return code"}
  - source: compose-go at e70e961c3a, loader/reset.go
    log: |
      fatal: [host1]: FAILED! => {"cmd": "docker compose up -d", "rc": 1, "stderr": "line 20: mapping key \"ports\" already defined at line 10", "msg": "non-zero return code"}
  - source: compose-go at e70e961c3a, loader/loader.go
    log: |
      fatal: [host1]: FAILED! => {"cmd": "docker compose up -d", "rc": 1, "stderr": "top-level object must be a mapping", "msg": "non-zero return code"}
  - source: docker compose at f729794270, cmd/compose/compose.go
    log: |
      fatal: [host1]: FAILED! => {"cmd": "/usr/bin/docker compose --ansi never --progress json --project-directory /srv/app ps", "rc": 1, "msg": "{\"error\":true,\"message\":\"yaml: line 12: did not find expected key\"}"}
near_misses:
  - source: helm at e9b85e4de1, pkg/cli/values/options.go
    log: |
      fatal: [host1]: FAILED! => {"cmd": "helm install web ./web -f values.yml", "rc": 1, "stderr": "Error: failed to parse values.yml: error converting YAML to JSON: yaml: line 3: did not find expected key", "msg": "non-zero return code"}
  - source: compose-go at e70e961c3a, loader/reset.go
    log: |
      fatal: [host1]: FAILED! => {"cmd": "docker compose exec app load", "rc": 1, "stderr": "line 20: mapping key \"port\" already defined at line 10", "msg": "non-zero return code"}
