schema: 1
id: docker-network-missing
title: The Docker network does not exist
confidence: high
modules: [docker_container, docker_compose_v2]
match:
  pattern:
    - 'network named (?P<network>\S+) could not be found'
    - 'network [\\"'']*(?P<network>[\w.-]+)[\\"'']* declared as external, but could not be found'
    - '(?:daemon: |\([\\"'']*|container networking: )network (?P<network>[\w.-]+) not found'
    - 'Could not find a network named: [\\"'']*(?P<network>[\w.-]*\w)'
    - 'unable to find network with name or ID (?P<network>[\w.-]+)'
cause: >-
  There is no Docker network `%{network}` on %{host}. Neither docker_container nor a Compose
  `external` network creates one, and Compose prefixes its own networks with the project's name.
fix:
  - do: 'Create it before this task:'
    yaml: |
      - community.docker.docker_network:
          name: %{network}
causes:
  - when: {pattern: 'unable to find network with name or ID'}
    cause: Podman on %{host} has no network `%{network}` for this user. Root and each user have networks of their own.
    fix:
      - do: Create it first with containers.podman.podman_network, with the same `become` settings as this task.
  - when: {value: {network: '^[0-9a-f]{12,64}$'}}
    confidence: medium
    cause: The container is still tied to a network that has since been removed or created anew.
    fix:
      - do: 'Recreate the container, with `recreate: true` or `docker compose up --force-recreate`.'
references:
  - https://github.com/ansible-collections/community.docker/blob/5.0.6/plugins/module_utils/_module_container/docker_api.py
  - https://github.com/docker/compose/blob/v2.29.7/pkg/compose/create.go
examples:
  - source: community.docker 5.0.6, plugins/module_utils/_module_container/docker_api.py
    log: |
      Parameter error: network named backend could not be found. Does it exist?
  - source: Docker Compose 2.29.7, pkg/compose/create.go
    log: |
      network proxy declared as external, but could not be found
  - source: community.docker 5.0.6, plugins/modules/docker_swarm_service.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "Could not find a network named: 'backend'."}
  - source: moby at b985e2313a, daemon/libnetwork/error.go
    log: |
      fatal: [host1]: FAILED! => {"changed": true, "cmd": "docker network connect backend web", "msg": "non-zero return code", "rc": 1, "stderr": "Error response from daemon: network backend not found"}
  - source: moby 20.10.24, daemon/cluster/helpers.go
    log: |
      fatal: [host1]: FAILED! => {"cmd": "docker start web", "rc": 1, "stderr": "Error response from daemon: network 4f1c0a9be27d not found", "msg": "non-zero return code"}
  - source: podman at c6580b4a52, vendor/go.podman.io/common/libnetwork/netavark/network.go
    log: |
      fatal: [host1]: FAILED! => {"cmd": "podman run --network web nginx", "msg": "non-zero return code", "rc": 1, "stderr": "Error: unable to find network with name or ID web: network not found"}
near_misses:
  - like: docker-subnet-unavailable
  - like: docker-apparmor-profile-failed
