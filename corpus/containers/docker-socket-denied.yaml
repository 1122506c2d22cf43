schema: 1
id: docker-socket-denied
title: The user may not use the Docker daemon's socket
confidence: high
modules: [docker_container, docker_image, docker_network, docker_compose_v2]
match:
  pattern:
    - 'fetching server API version: .{0,40}(?:PermissionError|error)\(13,'
    - 'permission denied while trying to connect to the Docker (?:daemon|API)'
    - 'docker\.sock: connect: permission denied'
    - '(?:Error (?:retrieving (?:container|network) list|searching for image|inspecting \w+)|talk to the docker daemon).{0,120}Connection aborted.{0,30}\(13,'
cause: >-
  The Docker socket belongs to root and the `docker` group, and the task's user on %{host} is not in
  that group in this session. A user added to it earlier gets it only on a new login, and Ansible
  keeps its SSH session open.
fix:
  - do: 'Run the task as root:'
    yaml: |
      become: true
  - do: 'Or add the user to the group, which amounts to root access, and reconnect:'
    yaml: |
      - ansible.builtin.user:
          name: "{{ ansible_user }}"
          groups: docker
          append: true
        become: true
      - ansible.builtin.meta: reset_connection
  - do: On a local connection, log out and in again instead.
causes:
  - when: {pattern: 'Docker version check \('}
    cause: >-
      The `docker` connection runs the docker command on the controller, as the user who runs Ansible, and that user
      may not open the socket. `become` acts only inside the container.
    fix:
      - do: 'Join the `docker` group, which amounts to root access, then log out and in again:'
        run: sudo usermod -aG docker "$USER"
  - when: {run_by: molecule}
    confidence: medium
    cause: Molecule uses Docker as the user who runs it, and that user may not open the Docker socket.
    fix:
      - do: 'Join the `docker` group, which amounts to root access, then log out and in again:'
        run: sudo usermod -aG docker "$USER"
references:
  - https://github.com/geerlingguy/internet-pi/issues/81
  - https://github.com/moby/moby/blob/v28.5.2/client/request.go
examples:
  - reported: https://github.com/geerlingguy/internet-pi/issues/81
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "Error connecting: Error while fetching server API version: ('Connection aborted.', PermissionError(13, 'Permission denied'))"}
  - reported: https://github.com/ansible/awx/issues/786
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "Error connecting: Error while fetching server API version: ('Connection aborted.', error(13, 'Permission denied'))"}
  - source: moby 28.5.2, client/request.go
    log: |
      permission denied while trying to connect to the Docker daemon socket at unix:///var/run/docker.sock
  - recorded: ansible-core 2.14.18, Docker 28.2.2
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": "runuser -u deploy -- docker ps", "delta": "0:00:00.267825", "end": "2026-12-31 00:35:18.543050", "msg": "non-zero return code", "rc": 1, "start": "2026-12-31 00:35:18.275225", "stderr": "permission denied while trying to connect to the Docker daemon socket at unix:///var/run/docker.sock: Get \"http://%2Fvar%2Frun%2Fdocker.sock/v1.50/containers/json\": dial unix /var/run/docker.sock: connect: permission denied", "stderr_lines": ["permission denied while trying to connect to the Docker daemon socket at unix:///var/run/docker.sock: Get \"http://%2Fvar%2Frun%2Fdocker.sock/v1.50/containers/json\": dial unix /var/run/docker.sock: connect: permission denied"], "stdout": "", "stdout_lines": []}
  - source: ansible 2.9.27, lib/ansible/module_utils/docker/common.py, with the SDK's error from https://github.com/ansible/ansible/issues/63120
    log: |
      fatal: [host1]: FAILED! => {"changed": false, "msg": "Error retrieving container list: ('Connection aborted.', error(13, 'Permission denied'))"}
  - source: moby 28.5.2, client/request.go, in a Molecule run
    log: |
      PLAY [Destroy] ***

      TASK [Destroy molecule instance(s)] ***
      task path: /home/ci/role/molecule/default/destroy.yml:8
      fatal: [localhost]: FAILED! => {"msg": "permission denied while trying to connect to the Docker daemon socket at unix:///var/run/docker.sock"}
  - source: community.docker 5.0.6, plugins/connection/docker.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "Docker version check (['/usr/bin/docker', 'version']) failed: dial unix /var/run/docker.sock: connect: permission denied"}
near_misses:
  - like: docker-daemon-unreachable
