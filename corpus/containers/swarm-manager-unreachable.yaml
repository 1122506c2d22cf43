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
  - when: {pattern: 'certificate has expired or is not yet valid'}
    confidence: medium
    cause: >-
      %{host} reached the manager, but by its clock the manager's certificate is not valid. Most often the two clocks
      differ.
    fix:
      - do: Sync the clock on every node, then join again.
references:
  - https://docs.docker.com/engine/swarm/join-nodes/
examples:
  - source: moby at b985e2313a, vendor/google.golang.org/grpc/internal/status/status.go
    log: |
      fatal: [host1]: FAILED! => {"cmd": "docker swarm join --token x :2377", "msg": "non-zero return code", "rc": 1, "stderr": "Error response from daemon: rpc error: code = Unavailable desc = connection error"}
  - source: Go 1.26.8, crypto/x509/verify.go
    log: |
      fatal: [host1]: FAILED! => {"cmd": "docker swarm join --token x 192.0.2.1:2377", "rc": 1, "stderr": "Error response from daemon: rpc error: code = Unavailable desc = connection error: desc = \"transport: authentication handshake failed: x509: certificate has expired or is not yet valid\"", "msg": "non-zero return code"}
near_misses:
  - like: swarm-change-refused
