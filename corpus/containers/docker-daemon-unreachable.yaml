schema: 1
id: docker-daemon-unreachable
title: The Docker daemon is not running, or listens elsewhere
confidence: medium
modules: [docker_container, docker_image, docker_network, docker_compose_v2]
match:
  pattern:
    - 'fetching server API version: .{0,200}(?:FileNotFoundError|ConnectionRefusedError|ConnectionResetError|error\((?:2|61|104|111),|Connection refused)'
    - 'Cannot connect to the Docker daemon'
    - 'failed to connect to the docker API at'
    - 'Couldn.{1,3}t connect to Docker daemon'
    - 'Unable to contact the Docker daemon'
    - 'error during connect: .{0,60}docker'
    - '(?:Error (?:retrieving (?:container|network) list|searching for image|inspecting \w+)|talk to the docker daemon).{0,120}Connection aborted.{0,30}\((?:2|111),'
values:
  compose: {pattern: '(Couldn.{1,3}t connect to Docker daemon)'}
cause: >-
  Nothing answers on the Docker socket where the task ran. Most often Docker is not installed or not running
  there. If `docker ps` works there by hand, it uses another socket than the task does.
fix:
  - do: 'Compose 1 also says this when the user may not use the socket, so try `become: true`.'
    if: compose
  - do: 'Install Docker there and start it before this task; if it will not stay up, read `journalctl -u docker`:'
    yaml: |
      - ansible.builtin.service:
          name: docker
          state: started
          enabled: true
        become: true
  - do: >-
      If `docker ps` works by hand, set `docker_host` or `DOCKER_HOST` to the address that this
      prints:
    run: docker context inspect --format '{{.Endpoints.docker.Host}}'
causes:
  - when: {pattern: 'docker\.sock: read: connection reset by peer'}
    confidence: medium
    title: The Docker daemon dies as it starts
    cause: The Docker socket on %{host} took the connection and dropped it. systemd holds the socket open, and most likely the daemon behind it exits as it starts.
    fix:
      - do: 'Read why, and correct the option in daemon.json or the unit that it names:'
        run: sudo journalctl -u docker -n 40 --no-pager
  - when: {pattern: 'Docker daemon at (?P<address>tcp://[\w.:-]*\w)'}
    confidence: medium
    cause: >-
      `DOCKER_HOST` or `docker_host` points at %{address}, where no Docker daemon answers. A daemon listens on TCP
      only if it is set up to, and in CI only while its `dind` service runs.
    fix:
      - do: Unset it to use the local socket, or start the daemon at that address (2375 is plain, 2376 is TLS).
  - when: {os_family: macos}
    confidence: medium
    cause: >-
      Nothing answers on the Docker socket on this Mac. Docker Desktop or Colima is not running, or keeps its
      socket in your home folder while the task looks in /var/run.
    fix:
      - do: Start it. In Docker Desktop, also allow the default socket under Settings, Advanced.
      - do: 'If `docker ps` works by hand, set `docker_host` or `DOCKER_HOST` to the address that this prints:'
        run: docker context inspect --format '{{.Endpoints.docker.Host}}'
  - when: {earlier: '\b(?:re)?start\w* docker\b|docker (?:service )?is (?:started|running)', value: {compose: '^$'}}
    confidence: medium
    cause: >-
      An earlier task started Docker on %{host}, but nothing answers on its socket now. Most likely the daemon
      exited again, or was still starting.
    fix:
      - do: 'Read why it stopped, and mend that:'
        run: sudo journalctl -u docker -n 40 --no-pager
      - do: If it runs by now, repeat `docker info` with `until` before this task.
references:
  - https://github.com/ansible/ansible-container/issues/925
  - https://github.com/moby/moby/blob/v28.5.2/client/errors.go
examples:
  - reported: https://github.com/ansible/ansible-container/issues/925
    log: |
      Error connecting: Error while fetching server API version: ('Connection aborted.', error(2, 'No such file or directory'))
  - source: moby 28.5.2, client/errors.go
    log: |
      Cannot connect to the Docker daemon at unix:///var/run/docker.sock. Is the docker daemon running?
  - source: moby at b985e2313a, client/request.go
    log: |
      fatal: [host1]: FAILED! => {"msg": "failed to connect to the docker API at unix:///var/run/docker.sock; check if the path is correct and if the daemon is running: dial unix /var/run/docker.sock: connect: no such file or directory"}
  - source: docker-compose 1.29.2, compose/cli/errors.py
    log: |
      Couldn't connect to Docker daemon at http+docker://localhost - is it running?
  - source: Molecule 3.0.8, molecule/driver/docker.py
    log: |
      ERROR: Unable to contact the Docker daemon.
  - reported: https://github.com/moby/moby/commit/53475e1adf905793e4791d09b6873960a29a55c8
    log: |
      error during connect: Post "http://%2F%2F.%2Fpipe%2Fdocker_engine/v1.48/containers/create": EOF
  - source: community.docker 5.0.6, plugins/module_utils/_module_container/docker_api.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "An unexpected requests error occurred when trying to talk to the Docker daemon: ('Connection aborted.', FileNotFoundError(2, 'No such file or directory'))"}
  - source: moby 24.0.0, client/errors.go
    log: |
      fatal: [host1]: FAILED! => {"cmd": "docker ps", "rc": 1, "stderr": "Cannot connect to the Docker daemon at tcp://docker:2375. Is the docker daemon running?", "msg": "non-zero return code"}
  - source: moby 24.0.0, client/errors.go
    log: |
      fatal: [macbook]: FAILED! => {"cmd": "docker ps", "rc": 1, "stderr": "Cannot connect to the Docker daemon at unix:///Users/me/.docker/run/docker.sock. Is the docker daemon running?", "msg": "non-zero return code"}
  - source: moby 24.0.0, client/errors.go
    log: |
      TASK [Start Docker] ***
      changed: [host1]

      TASK [List containers] ***
      fatal: [host1]: FAILED! => {"cmd": "docker ps", "rc": 1, "stderr": "Cannot connect to the Docker daemon at unix:///var/run/docker.sock. Is the docker daemon running?", "msg": "non-zero return code"}
  - reported: https://github.com/debops/ansible-docker/issues/38
    log: |
      fatal: [production]: FAILED! => {"changed": false, "cmd": "docker info", "delta": "0:00:00.602810", "end": "2017-04-14 08:58:45.533190", "failed": true, "rc": 1, "start": "2017-04-14 08:58:44.930380", "stderr": "error during connect: Get http://%2Fvar%2Frun%2Fdocker.sock/v1.28/info: read unix @->/var/run/docker.sock: read: connection reset by peer", "stdout": "", "stdout_lines": [], "warnings": []}
near_misses:
  - like: docker-socket-denied
  - like: docker-requests-scheme
