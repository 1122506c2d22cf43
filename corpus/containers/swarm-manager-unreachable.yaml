schema: 1
id: swarm-manager-unreachable
title: A node could not reach the swarm manager to join it
confidence: medium
match:
  pattern: 'rpc error: code = (?:Unavailable|14) '
  command: 'swarm\W+join\b'
cause: >-
  %{host} could not connect to the manager. Most often TCP port 2377 is closed between them; otherwise the address is
  not one that the manager listens on.
fix:
  - do: Open TCP 2377, TCP and UDP 7946 and UDP 4789 between the nodes.
  - do: >-
      Join the address that `docker swarm join-token worker` prints on the manager, and keep it out of the daemon's
      proxy with `NO_PROXY`.
causes:
  - when: {command: '[\s''"]:2377'}
    cause: >-
      The command names no manager: there is nothing before `:2377`, so the variable for its address is empty on
      %{host}.
    fix:
      - do: Set that variable, or take the address from `hostvars` of the manager.
references:
  - https://docs.docker.com/engine/swarm/join-nodes/
examples:
  - source: moby at b985e2313a, daemon/cluster/swarm.go
    log: |
      fatal: [host1]: FAILED! => {"cmd": "docker swarm join --token x :2377", "msg": "non-zero return code", "rc": 1, "stderr": "Error response from daemon: rpc error: code = Unavailable desc = grpc: the connection is unavailable"}
near_misses:
  - like: swarm-change-refused
