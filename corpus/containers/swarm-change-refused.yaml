schema: 1
id: swarm-change-refused
title: The swarm refused a change
confidence: medium
modules: [docker_swarm, docker_swarm_service, docker_stack]
match:
  pattern:
    - 'rpc error: code = \w+ desc = .{0,120}(?:lost leader status|does not have a leader|update out of sequence|renaming services is not supported|is already in use by service|name conflicts with an existing object|only updates to Labels are allowed|is in use by the following service|not manually attachable)'
    - 'is declared as external, but it is not in the right scope'
    - 'The network \S+ cannot be used with services'
    - 'You are attempting to leave the swarm'
    - 'Swarm is encrypted and needs to be unlocked'
values:
  said: {pattern: 'desc = ([^"\n]{1,160}?)\.?(?:"|$)'}
  known: {pattern: '(lost leader status|does not have a leader|update out of sequence|renaming services is not supported|is already in use by service|name conflicts with an existing object|only updates to Labels are allowed|is in use by the following service|not manually attachable|not in the right scope|cannot be used with services|attempting to leave the swarm|Swarm is encrypted)'}
  meaning:
    of: known
    table:
      'lost leader status': 'The swarm''s managers changed leader during the request, as they do when one is overloaded or the link between them is slow.'
      'does not have a leader': 'Fewer than a majority of the swarm''s managers are in touch, so it accepts nothing.'
      'update out of sequence': 'Something else updated the same service at that moment, such as this task on another manager.'
      'renaming services is not supported': 'The update reached an existing service whose name differs from the one given, as when a name is taken for the start of an id.'
      'is already in use by service': 'That service publishes the port already. If it is the one being created, an earlier run made it, and `docker service create` works only once.'
      'name conflicts with an existing object': 'An earlier run created it, and `create` works only once.'
      'only updates to Labels are allowed': 'The content of a swarm''s config or secret cannot change.'
      'is in use by the following service': 'A config or secret cannot be removed or replaced while a service uses it.'
      'not manually attachable': 'Plain containers can join an overlay network only if it was made attachable.'
      'not in the right scope': 'A stack needs an overlay network, and the one of that name is a local bridge.'
      'cannot be used with services': 'A service needs an overlay network, and the one of that name is a local bridge.'
      'attempting to leave the swarm': 'A manager does not leave unasked, as that can cost the swarm its quorum.'
      'Swarm is encrypted': 'The swarm locks itself whenever Docker restarts.'
  remedy:
    of: known
    table:
      'lost leader status': 'Check the managers with `docker node ls`, and run again with `until` and `retries`.'
      'does not have a leader': 'Start the missing managers and open TCP 2377 between them. If they are gone for good, run `docker swarm init --force-new-cluster` on one survivor.'
      'update out of sequence': 'Add `run_once: true`, and repeat the task with `until`.'
      'renaming services is not supported': 'Remove that service, which stops it, and deploy it again under the wanted name.'
      'is already in use by service': 'Use community.docker.docker_swarm_service, which updates an existing service; for another service, choose another port.'
      'name conflicts with an existing object': 'Use docker_swarm_service, docker_secret or docker_config, which leave an existing one alone.'
      'only updates to Labels are allowed': 'Give it a new name, such as one ending in a hash of its content, or use `rolling_versions: true`.'
      'is in use by the following service': 'Create the new one under another name (`rolling_versions: true`), and move the service to it first.'
      'not manually attachable': 'Create the network anew with `attachable: true`.'
      'not in the right scope': 'Remove that network, and create it with `driver: overlay`.'
      'cannot be used with services': 'Remove that network, and create it with `driver: overlay`.'
      'attempting to leave the swarm': 'Demote it first. On the last manager use `--force` (`force: true`), which erases the swarm.'
      'Swarm is encrypted': 'Run `docker swarm unlock` with its unlock key.'
cause: 'The swarm refused the request%{?said:: "%{said}"}. %{meaning}'
fix:
  - do: '%{remedy}'
references:
  - https://docs.docker.com/engine/swarm/admin_guide/
examples:
  - source: moby at b985e2313a, vendor/github.com/moby/swarmkit/v2/manager/controlapi/service.go
    log: |
      fatal: [host1]: FAILED! => {"cmd": "docker service create --name web --publish 8080:80 nginx", "msg": "non-zero return code", "rc": 1, "stderr": "Error response from daemon: rpc error: code = InvalidArgument desc = port '8080' is already in use by service 'web' (vviesw72piif) as an ingress port"}
  - source: moby at b985e2313a, vendor/github.com/moby/swarmkit/v2/manager/controlapi/service.go
    log: |
      fatal: [host1]: FAILED! => {"msg": "An unexpected docker error occurred: 501 Server Error: Not Implemented (\"rpc error: code = Unimplemented desc = renaming services is not supported\")"}
  - source: docker cli at 28f756087e, cli/command/stack/deploy_composefile.go
    log: |
      fatal: [host1]: FAILED! => {"cmd": "docker stack deploy -c stack.yml app", "msg": "non-zero return code", "rc": 1, "stderr": "network \"web\" is declared as external, but it is not in the right scope: \"local\" instead of \"swarm\""}
  - source: moby at b985e2313a, daemon/cluster/networks.go
    log: |
      fatal: [host1]: FAILED! => {"cmd": "docker service create --network web nginx", "msg": "non-zero return code", "rc": 1, "stderr": "Error response from daemon: The network web cannot be used with services."}
  - source: moby at b985e2313a, daemon/cluster/swarm.go
    log: |
      fatal: [host1]: FAILED! => {"cmd": "docker swarm leave", "msg": "non-zero return code", "rc": 1, "stderr": "Error response from daemon: You are attempting to leave the swarm on a node that is participating as a manager."}
  - source: moby at b985e2313a, daemon/cluster/errors.go
    log: |
      fatal: [host1]: FAILED! => {"cmd": "docker node ls", "msg": "non-zero return code", "rc": 1, "stderr": "Error response from daemon: Swarm is encrypted and needs to be unlocked before it can be used."}
near_misses:
  - like: swarm-not-manager
