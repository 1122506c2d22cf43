schema: 1
id: container-not-running
title: The container exited, keeps restarting or is unhealthy
confidence: medium
modules: [docker_container, docker_container_exec, docker_compose_v2]
match:
  pattern:
    - 'dependency failed to start: container (?P<container>\S+)'
    - '(?:^|daemon: |error: |\([\\"'']*|for \S+ )container [\\"'']*(?P<container>[\w.-]+)[\\"'']* (?:is not running|is restarting, wait|is unhealthy|exited \(\d+\))'
    - 'can only create exec sessions on running containers'
    - 'service [\\"'']*[\w.-]+[\\"'']* didn.{1,3}t complete successfully: exit'
    - 'Cannot link to a non running container: /?(?P<container>[\w.-]+)'
    - 'cannot join network (?:namespace )?of a non running container'
    - '(?P<container>[\w.-]+) container is not running\.'
    - 'Container exited with non-zero return code'
    - 'cannot exec in a stopped (?:state|container)'
    - '^(?:stderr: )?service \\*"(?P<container>[\w.-]+)\\*" is not running'
unless:
  # The connection entries cover a container that Ansible itself connects to.
  - pattern: 'Failed to create temporary directory'
values:
  raised: {pattern: '\b(\w+(?:Error|Exception): .{3,200}?)\.?$', default: '%{last_error|}'}
cause: >-
  The container%{?container: %{container}} was created, but its main process ended or fails its
  health check. The reason is in the container's own log: usually a missing setting, a volume that
  it cannot write, or a database that is not ready.
fix:
  - do: 'Read its log and exit code; 137 often means that it ran out of memory:'
    run: docker logs --tail 50 %{container|CONTAINER}; docker inspect --format '{{json .State}}' %{container|CONTAINER}
  - do: >-
      If it is only slow, raise the health check's `start_period`, and wait for it before the next
      task.
  - do: >-
      A container lives only as long as its command: give a bare OS image one that stays, such as
      `sleep infinity`.
causes:
  - when: {text: Container exited with non-zero return code}
    confidence: medium
    cause: >-
      The container started, and the one-off command in it failed%{?raised:: %{raised}}. Its output is in the
      result.
    fix:
      - do: Mend what that error names, in the service's configuration or in what it connects to.
      - do: >-
          If it is about a schema, an option or a Python module, use an image that matches the deployed release.
  - when: {pattern: 'cannot join network (?:namespace )?of a non running container'}
    confidence: medium
    cause: >-
      This container shares the network of another, named in its `network_mode`, and that one is stopped or keeps
      exiting.
    fix:
      - do: >-
          Start that other container first. If it exits, as a VPN client with wrong settings does, `docker logs` on it
          says why.
references:
  - https://github.com/moby/moby/blob/v28.5.2/daemon/errors.go
  - https://github.com/docker/compose/blob/v2.29.7/pkg/compose/convergence.go
  - https://github.com/ansible-collections/community.docker/issues/978
examples:
  - source: Docker Compose 2.29.7, pkg/compose/convergence.go
    log: |
      dependency failed to start: container app-db-1 is unhealthy
  - source: moby 28.5.2, daemon/errors.go
    log: |
      Error response from daemon: container 3f1c9a7be2d4 is not running
  - reported: https://github.com/ansible/awx/issues/128
    log: |
      fatal: [node1]: FAILED! => {"changed": false, "msg": "Error starting container 775e238d2b00: 500 Server Error: Internal Server Error (\"{\"message\":\"Cannot link to a non running container: /postgres AS /awx_web/postgres\"}\")"}
  - reported: https://github.com/osism/cloud-in-a-box/issues/109
    log: |
      kolla_toolbox container is not running.
  - source: moby at b985e2313a, daemon/container_operations.go
    log: |
      fatal: [host1]: FAILED! => {"msg": "Error response from daemon: cannot join network namespace of a non running container: container vpn is exited"}
  - source: docker compose at f72979427, pkg/compose/convergence.go
    log: |
      fatal: [host1]: FAILED! => {"msg": "service \"migrate\" didn't complete successfully: exit 1"}
  - source: podman at c6580b4a52, libpod/container_exec.go
    log: |
      fatal: [host1]: FAILED! => {"msg": "Error: can only create exec sessions on running containers: container state improper"}
  - reported: https://github.com/stackhpc/stackhpc-kayobe-config/commit/568a6d5b88385f9c05f7b2b8b8e4e25107467afb
    log: |
      fatal: [host1]: FAILED! => {"msg": "Container exited with non-zero return code 1", "rc": 1, "stderr": "++ sudo -H -u keystone keystone-manage db_sync --expand\n2022-10-13 10:41:08.130 22 CRITICAL keystone [-] Unhandled error: oslo_db.exception.DBMigrationError: \"Database schema file with version 79 doesn't exist.\"\n"}
  - source: containerd at 301026e58c, cmd/containerd-shim-runc-v2/process/init_state.go
    log: |
      fatal: [host1]: FAILED! => {"cmd": "docker exec db ls", "msg": "non-zero return code", "rc": 1, "stderr": "cannot exec in a stopped state: unknown"}
  - source: docker compose at f729794270, pkg/compose/containers.go
    log: |
      fatal: [host1]: FAILED! => {"cmd": "docker compose exec web ls", "msg": "non-zero return code", "rc": 1, "stderr": "service \"web\" is not running container #1"}
  - source: moby at b985e2313a, daemon/container_operations.go
    log: |
      fatal: [host1]: FAILED! => {"cmd": "docker start web", "rc": 1, "stderr": "Error response from daemon: cannot join network namespace of a non running container: container vpn is exited", "msg": "non-zero return code"}
near_misses:
  - like: container-not-found
  - source: ansible-core 2.14.18, lib/ansible/plugins/action/__init__.py, with the message of moby 24.0.0
    log: |
      fatal: [web]: UNREACHABLE! => {"msg": "Failed to create temporary directory. In some cases, you may have been able to authenticate and did not have permissions on the target directory. Failed command was: mkdir -p /tmp/.ansible, exited with result 1, stderr output: Error response from daemon: Container web is not running", "unreachable": true}
