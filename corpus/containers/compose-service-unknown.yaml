schema: 1
id: compose-service-unknown
title: The Compose project has no such service
confidence: medium
modules: [docker_compose_v2]
match:
  pattern:
    - '(?:^|: |":")no such service: (?P<service>[\w.-]+)'
    - '(?:^|: |":")no service selected(?:$|")'
  command: 'compose'
cause: >-
  %{?service:The Compose file that was read has no service `%{service}`. It is a container's name, is in another file,
  or is behind a profile that is off.}%{!service:No service is left to start: each has a `profiles` entry and none of
  those is on, or the template wrote no services.}
fix:
  - do: 'List the names, in the project''s folder:'
    run: docker compose --profile '*' config --services
  - do: Use one of those, and give the task the `files` and `profiles` that it needs.
references:
  - https://docs.docker.com/compose/how-tos/profiles/
examples:
  - source: docker compose at f729794270, cmd/compose/ps.go
    log: |
      fatal: [host1]: FAILED! => {"cmd": "docker compose ps web", "msg": "non-zero return code", "rc": 1, "stderr": "no such service: web"}
  - source: docker compose at f729794270, cmd/compose/up.go
    log: |
      fatal: [host1]: FAILED! => {"cmd": "docker compose up -d", "msg": "non-zero return code", "rc": 1, "stderr": "no service selected"}
  - source: docker compose at f729794270, cmd/compose/compose.go
    log: |
      fatal: [host1]: FAILED! => {"cmd": "/usr/bin/docker compose --ansi never --progress json --project-directory /srv/app ps", "rc": 1, "msg": "{\"error\":true,\"message\":\"no service selected\"}"}
near_misses:
  - like: compose-file-not-found
