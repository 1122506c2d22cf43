schema: 1
id: swarm-join-failed
title: The Docker node could not create or join a swarm
confidence: medium
modules: [docker_swarm]
match:
  pattern:
    - 'This node is already part of a swarm'
    - 'could not choose an IP address to advertise'
    - 'must specify a listening address because the address to advertise'
    - 'advertise address must be a non-zero IP address'
    - 'Timeout was reached before node joined'
    - 'Can not (?:join the|create a new) Swarm Cluster'
    - 'invalid join token|A valid join token is necessary|remote CA does not match fingerprint'
values:
  member: {pattern: '(already part of a swarm)'}
cause: The swarm operation failed on %{host}, most often because it cannot reach the manager on port 2377.
fix:
  - do: >-
      Open TCP 2377, TCP and UDP 7946 and UDP 4789 between the nodes, and use the manager's current
      join token.
  - do: Set `advertise_addr` to the address that the other nodes can reach.
causes:
  - when: {pattern: 'live-restore daemon configuration is incompatible'}
    cause: Docker on %{host} runs with `live-restore`, which a swarm node may not have.
    fix:
      - do: Remove `live-restore` from /etc/docker/daemon.json and restart Docker, which may restart its containers.
  - when: {pattern: 'invalid join token|valid join token is necessary|does not match fingerprint'}
    confidence: medium
    cause: >-
      The join token is not this swarm's. Its variable is empty or holds more than the token, or it is from before the
      swarm was created anew.
    fix:
      - do: >-
          Read it on the manager in the same run, with `docker swarm join-token -q worker`, and pass
          `hostvars[MANAGER].RESULT.stdout`.
  - when: {value: {member: .}}
    cause: >-
      %{host} is in a swarm already, or is still trying to join one; `docker swarm init` and `join` fail on a
      second run.
    fix:
      - do: >-
          Use community.docker.docker_swarm, which skips a node that is already in. To move the node, run
          `docker swarm leave` first.
  - when: {pattern: 'could not choose an IP address to advertise'}
    cause: '%{host} has several addresses, and Docker must be told which to advertise.'
    fix:
      - do: Set `advertise_addr` to the address that the other nodes can reach.
  - when: {text: must specify a listening address}
    cause: The address to advertise is not on any interface of the machine that runs Docker, as with a public address behind NAT.
    fix:
      - do: Set `advertise_addr` (`--advertise-addr`) to one of that machine's own addresses or interfaces.
      - do: To advertise an outside address, also set `listen_addr` (`--listen-addr`) to a local one.
  - when: {text: advertise address must be a non-zero IP address}
    cause: The address to advertise is neither an IP address nor an interface of %{host}. Docker takes no host name or URL there.
    fix:
      - do: Set `advertise_addr` (`--advertise-addr`) to an IP address, such as `{{ ansible_facts.default_ipv4.address }}`.
references:
  - https://github.com/moby/moby/blob/v28.5.2/daemon/cluster/errors.go
  - https://github.com/moby/moby/blob/v28.5.2/daemon/cluster/listen_addr.go
examples:
  - source: moby 28.5.2, daemon/cluster/errors.go
    log: |
      This node is already part of a swarm. Use "docker swarm leave" to leave this swarm and join another one.
  - source: moby at b985e2313a, daemon/cluster/errors.go
    log: |
      fatal: [host1]: FAILED! => {"msg": "Error response from daemon: Timeout was reached before node joined. The attempt to join the swarm will continue in the background. Use the \"docker info\" command to see the current swarm status of your node."}
  - source: moby at b985e2313a, daemon/cluster/listen_addr.go
    log: |
      fatal: [host1]: FAILED! => {"msg": "Error response from daemon: could not choose an IP address to advertise since this system has multiple addresses on different interfaces (10.0.2.15 on eth0 and 192.0.2.10 on eth1)"}
  - reported: https://github.com/ansible-collections/community.docker/issues/503
    log: |
      fatal: [testhost]: FAILED! => {"changed": false, "msg": "Can not create a new Swarm Cluster: 400 Client Error for http+docker://localhost/v1.41/swarm/init: Bad Request (\"must specify a listening address because the address to advertise is not recognized as a system address, and a system's IP address to use could not be uniquely identified\")"}
  - source: moby, daemon/cluster/listen_addr.go
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "non-zero return code", "rc": 1, "stderr": "Error response from daemon: advertise address must be a non-zero IP address or network interface (with optional port number)"}
  - source: moby at b985e2313a, daemon/config/config_linux.go
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Can not create a new Swarm Cluster: 500 Server Error: Internal Server Error (\"--live-restore daemon configuration is incompatible with swarm mode\")"}
  - source: moby at b985e2313a, vendor/github.com/moby/swarmkit/v2/ca/config.go
    log: |
      fatal: [host1]: FAILED! => {"cmd": "docker swarm join --token x 192.0.2.1:2377", "msg": "non-zero return code", "rc": 1, "stderr": "Error response from daemon: invalid join token"}
near_misses:
  - like: swarm-not-manager
