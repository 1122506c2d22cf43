schema: 1
id: stack-file-needs-old-format
title: docker stack does not read this Compose syntax
confidence: medium
modules: [docker_stack]
match:
  pattern:
    - 'Additional property (?P<key>\S+) is not allowed'
    - '(?P<key>depends_on) must be a list'
    - 'ports\.\d+\.(?P<key>published) must be a integer'
also:
  - jq: '[.cmd, .msg] | tostring | test("stack\\W+(deploy|up)")'
cause: >-
  `docker stack` reads only the old version 3 format of Compose files, which has no `%{key}` in this place or form.
  The output of `docker compose config` is in the newer format too.
fix:
  - do: >-
      Remove the top-level `name` and other keys that only `docker compose` knows, write `depends_on` as a plain list,
      and leave published ports unquoted.
  - do: If the key belongs to version 3, correct its spelling or indentation.
references:
  - https://docs.docker.com/engine/swarm/stack-deploy/
examples:
  - source: docker 20.10.24, the binary
    log: |
      fatal: [host1]: FAILED! => {"cmd": "docker stack deploy -c stack.yml app", "rc": 1, "stderr": "(root) Additional property name is not allowed", "msg": "non-zero return code"}
  - source: docker cli at 28f756087e, cli/compose/schema/schema.go
    log: |
      fatal: [host1]: FAILED! => {"cmd": "docker stack deploy -c stack.yml app", "rc": 1, "stderr": "services.web.depends_on must be a list", "msg": "non-zero return code"}
  - source: docker cli at 28f756087e, cli/compose/schema/schema.go
    log: |
      fatal: [host1]: FAILED! => {"cmd": "docker stack deploy -c stack.yml app", "rc": 1, "stderr": "services.web.ports.0.published must be a integer", "msg": "non-zero return code"}
near_misses:
  - source: docker 20.10.24, the binary
    log: |
      fatal: [host1]: FAILED! => {"cmd": "docker compose up -d", "rc": 1, "stderr": "validating /srv/app/compose.yml: services.web Additional property port is not allowed", "msg": "non-zero return code"}
