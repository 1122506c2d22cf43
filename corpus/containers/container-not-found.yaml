schema: 1
id: container-not-found
title: There is no container of that name
confidence: medium
modules: [docker_container, docker_container_exec]
match:
  pattern:
    - 'No such container:? [\\"'']*(?P<container>\w[\w.-]*)'
    - 'Could not find container [\\"'']*(?P<container>\w[\w.-]*)'
    - 'no container with (?:name or ID|ID or name) [\\"'']*(?P<container>\w[\w.-]*)'
    - 'Cannot (?:create|start) container when image is not specified'
unless:
  # The connection entries cover a container that Ansible itself connects to.
  - pattern: 'Failed to create temporary directory'
cause: >-
  The engine on %{host} has no container%{?container: `%{container}`}%{!container: of that name, and the task
  gives no `image` to create one from}. Most often it was never created on this host, or has exited and been
  removed. Otherwise it has another name, or belongs to another user's rootless engine.
fix:
  - do: 'List them as the task''s user:'
    run: docker ps -a --format '{{.Names}} {{.Status}}'
  - do: >-
      Use the listed name, or create the container first. For clean-up use docker_container with
      `state: absent`, which passes when it is already gone.
causes:
  - when: {value: {container: '^[\w-]+_[a-z][\w-]*_\d+$'}}
    confidence: medium
    cause: >-
      The engine on %{host} has no container `%{container}`. That is how Compose 1 named containers; Compose 2
      joins the parts with hyphens. Otherwise the project has another name, or is not up.
    fix:
      - do: 'Use the name that this lists, or address the service with `docker compose exec`:'
        run: docker ps -a --format '{{.Names}} {{.Status}}'
  - when: [{command: '\b(?:docker|podman)\W+(?:container\W+)?(?:rm|stop|kill)\b'}, {task: '(?:^|: )(?:stop|remove|kill|delete)\b'}]
    confidence: medium
    cause: >-
      The task stops or removes %{?container:`%{container}`}%{!container:a container}, which does not exist on
      %{host}, as on a first run or on a host that never had it.
    fix:
      - do: >-
          Let the task pass when it is absent: use docker_container with `state: absent`, or allow "No such
          container" in `failed_when`.
      - do: 'If it should be there, compare the name:'
        run: docker ps -a --format '{{.Names}} {{.Status}}'
  - when: {earlier: '(?:start|run|bring up|deploy).*containers\b|compose.*\b(?:up|start)\b', value: {container: .}}
    confidence: medium
    cause: >-
      An earlier task started the containers, but none is called `%{container}`. Most likely Compose named it
      after the project and service; otherwise it has exited and been removed.
    fix:
      - do: 'Use the name that this lists, or set `container_name` in the Compose file:'
        run: docker ps -a --format '{{.Names}} {{.Status}}'
references:
  - https://github.com/moby/moby/blob/v28.5.2/container/view.go
  - https://github.com/ansible-collections/community.docker/blob/5.0.6/plugins/module_utils/_module_container/module.py
  - https://github.com/ansible/awx/issues/3536
  - https://github.com/ceph/ceph-ansible/commit/86030bc92e8e4807e185da48dab680469e228564
examples:
  - source: moby 28.5.2, container/view.go
    log: |
      Error response from daemon: No such container: app_db_1
  - source: community.docker 5.0.6, plugins/module_utils/_module_container/module.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "Cannot create container when image is not specified!"}
  - source: community.docker 5.0.6, plugins/connection/docker_api.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "Could not find container \"web\" or resource in it (404 Client Error)"}
  - source: podman at c6580b4a52, libpod/runtime_cstorage.go
    log: |
      fatal: [host1]: FAILED! => {"msg": "Error: no container with ID or name \"web\" found: no such container"}
  - reported: https://github.com/ansible/awx/issues/3536
    log: |
      TASK [local_docker : Start the containers] ***
      changed: [host1]
      
      TASK [local_docker : Update CA trust in awx_web container] ***
      fatal: [host1]: FAILED! => {"cmd": ["docker", "exec", "awx_web", "/usr/bin/update-ca-trust"], "rc": 1, "stderr": "Error: No such container: awx_web", "msg": "non-zero return code"}
  - reported: https://github.com/ceph/ceph-ansible/commit/86030bc92e8e4807e185da48dab680469e228564
    log: |
      fatal: [host1]: FAILED! => {"cmd": ["docker", "rm", "-f", "ceph-create-keys"], "rc": 1, "stderr": "Error response from daemon: No such container: ceph-create-keys", "msg": "non-zero return code"}
  - source: moby 24.0.0, daemon/errors.go
    log: |
      TASK [Stop the old container] ***
      fatal: [host1]: FAILED! => {"msg": "Error response from daemon: No such container: web"}
near_misses:
  - like: container-name-in-use
  - source: ansible-core 2.14.18, lib/ansible/plugins/action/__init__.py, with the message of moby 24.0.0
    log: |
      fatal: [web]: UNREACHABLE! => {"msg": "Failed to create temporary directory. In some cases, you may have been able to authenticate and did not have permissions on the target directory. Failed command was: mkdir -p /tmp/.ansible, exited with result 1, stderr output: Error response from daemon: No such container: web", "unreachable": true}
