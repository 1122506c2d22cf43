schema: 1
id: docker-inspect-field-missing
title: docker inspect was asked for a field that is not there
confidence: medium
match:
  pattern: 'template parsing error: .{0,60}at <(?P<field>\.[\w.]+)>: (?:map has no entry for key|nil pointer evaluating)'
cause: >-
  What was inspected has no `%{field}`. The name is misspelt, this Docker version dropped it, or the name found an
  image in place of a container.
fix:
  - do: Run `docker inspect` on it without `--format`, and use a field that it shows.
causes:
  - when: {value: {field: '^\.State\.Health'}}
    confidence: medium
    cause: The container has no health check, so it has no health to report.
    fix:
      - do: Give it a `healthcheck`, or wait on `.State.Running` or its port instead.
  - when: {value: {field: '^\.NetworkSettings\.(?:IPAddress|Gateway)$'}}
    confidence: medium
    cause: Docker 29 dropped `%{field}`; addresses are now listed only for each network.
    fix:
      - do: Read it from `.NetworkSettings.Networks`, under the network's name.
references:
  - https://docs.docker.com/reference/cli/docker/inspect/
examples:
  - source: docker cli at 28f756087e, cli/command/inspect/inspector.go
    log: |
      fatal: [host1]: FAILED! => {"cmd": "docker inspect web", "rc": 1, "stderr": "template parsing error: template: :1:8: executing \"\" at <.State.Health.Status>: map has no entry for key \"Health\"", "msg": "non-zero return code"}
  - source: docker cli at 28f756087e, cli/command/inspect/inspector.go
    log: |
      fatal: [host1]: FAILED! => {"cmd": "docker inspect web", "rc": 1, "stderr": "template parsing error: template: :1:8: executing \"\" at <.NetworkSettings.IPAddress>: map has no entry for key \"IPAddress\"", "msg": "non-zero return code"}
  - source: docker cli at 28f756087e, cli/command/inspect/inspector.go
    log: |
      fatal: [host1]: FAILED! => {"cmd": "docker inspect web", "rc": 1, "stderr": "template parsing error: template: :1:8: executing \"\" at <.Config.Port>: map has no entry for key \"Port\"", "msg": "non-zero return code"}
near_misses:
  - like: helm-values-rejected
