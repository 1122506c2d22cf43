schema: 1
id: docker-context-missing
title: The Docker client is set to a context that does not exist
confidence: medium
match:
  pattern: 'unable to resolve docker endpoint: context \\*"(?P<context>[\w.-]+)'
cause: >-
  The Docker client on %{host} is set to the context `%{context}`, which this user does not have. It is usually left
  over from Docker Desktop, or came with a copied `~/.docker/config.json`.
fix:
  - do: 'Unset any `DOCKER_CONTEXT`, and go back to the local daemon:'
    run: docker context use default
references:
  - https://docs.docker.com/engine/manage-resources/contexts/
examples:
  - source: docker cli at 28f756087e, cli/command/cli.go
    log: |
      fatal: [host1]: FAILED! => {"cmd": "docker ps", "msg": "non-zero return code", "rc": 1, "stderr": "Failed to initialize: unable to resolve docker endpoint: context \"desktop-linux\": context not found"}
near_misses:
  - like: docker-daemon-unreachable
