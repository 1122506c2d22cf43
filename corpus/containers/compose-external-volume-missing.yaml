schema: 1
id: compose-external-volume-missing
title: A volume that the Compose file calls external does not exist
confidence: high
modules: [docker_compose_v2]
match:
  pattern: 'external volume \\*"(?P<volume>[\w.-]+)\\*" not found'
cause: 'The Compose file marks the volume `%{volume}` as `external`, so Compose does not create it, and %{host} has none of that name.'
fix:
  - do: 'If it should hold data already, correct its name to one that `docker volume ls` shows. Otherwise create it before this task:'
    yaml: |
      - community.docker.docker_volume:
          name: %{volume}
references:
  - https://github.com/docker/compose/blob/f72979427/pkg/compose/create.go
examples:
  - source: docker compose at f72979427, pkg/compose/create.go
    log: |
      fatal: [host1]: FAILED! => {"changed": false, "msg": "non-zero return code", "cmd": "docker compose up -d", "rc": 1, "stderr": "external volume \"data\" not found"}
near_misses:
  - like: docker-network-missing
