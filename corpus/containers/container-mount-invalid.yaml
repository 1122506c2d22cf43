schema: 1
id: container-mount-invalid
title: A bind mount's host path is missing or of the wrong kind
confidence: medium
modules: [docker_container, docker_compose_v2, podman_container]
match:
  pattern:
    - 'Are you trying to mount a directory onto a file'
    - 'bind source path does not exist:? ?(?P<source>(?:[^\s"\\)]*[^\s"\\).])?)'
    - '[\\"'']*(?P<source>[^\\"''\s]+)[\\"'']* includes invalid characters for a local volume name'
    - 'error while creating mount source path [\\"'']*(?P<source>[^\\"''\s]+)'
    - 'Error: statfs (?P<source>\S+): no such file or directory'
cause: >-
  The host side of a mount%{?source:, %{source},} does not exist on %{host}, or cannot be created there. It is
  looked for on the machine where the engine runs.
fix:
  - do: Create the file or folder in a task before the container's, and give its absolute path.
causes:
  - when: {pattern: 'mount a directory onto a file'}
    confidence: medium
    cause: >-
      A mount joins a folder to a file. Most often the file was missing on %{host} when the container was first
      created, so Docker made an empty folder of that name.
    fix:
      - do: >-
          Remove that empty folder with `rmdir`, write the file before the container's task, and recreate the
          container.
  - when: {pattern: 'invalid characters for a local volume name'}
    cause: >-
      `%{source}` is not an absolute path, so Docker takes it for the name of a volume. It is relative, or the
      variable at its start is empty or was not expanded.
    fix:
      - do: Give the host side of the volume as an absolute path.
  - when: {pattern: 'read-only file system'}
    confidence: medium
    cause: >-
      Docker could not create %{source|the mount's folder}, because it sees that file system as read-only. Most
      often Docker was installed as a snap, which can write little outside home folders.
    fix:
      - do: >-
          If `snap list docker` shows it, replace it with docker-ce; its containers and volumes do not carry over.
          Otherwise choose a writable path.
  - when: {pattern: 'bind source path does not exist: /tmp/'}
    confidence: medium
    title: Docker does not see the file in /tmp
    cause: >-
      Docker finds no `%{source}`. If the play has written it, the daemon has a /tmp of its own, most likely because it was installed
      as a snap, or else runs on another machine. Otherwise the file was never made, or /tmp was cleaned.
    fix:
      - do: >-
          Write it before this task in a folder that the daemon sees; for a snap, that is a home folder. Or, if `snap list docker` shows
          it, replace it with docker-ce; its containers and volumes do not carry over.
  - when: {pattern: 'mount source path \S+ chown \S+ (?:operation not permitted|permission denied)'}
    confidence: medium
    cause: >-
      Docker tried to create and take over `%{source}` as root, and the file system refused. Most often it is an NFS
      share that maps root to nobody.
    fix:
      - do: >-
          Create the folder beforehand, as a user whom the share accepts, and let everyone pass through the folders
          above it.
  - when: {pattern: 'mount source path \S+ mkdir (?P<blocked>[^\s:]+): file exists'}
    confidence: medium
    cause: >-
      `%{blocked}` is there, but Docker cannot use it as a folder. Most often it is a network or FUSE mount that has
      died or is closed to root; otherwise it is a broken link.
    fix:
      - do: 'Mount it again, with `allow_other` for FUSE, until root can list it:'
        run: sudo ls %{blocked}/
references:
  - https://github.com/moby/moby/blob/v28.5.2/daemon/errors.go
  - https://github.com/moby/moby/blob/v28.5.2/volume/mounts/validate.go
  - https://github.com/moby/moby/blob/v28.5.2/volume/local/local.go
examples:
  - source: moby 28.5.2, volume/mounts/validate.go
    log: |
      bind source path does not exist: /srv/app/config.yml
  - source: moby 28.5.2, daemon/errors.go
    log: |
      not a directory: Are you trying to mount a directory onto a file (or vice-versa)? Check if the specified host path exists and is the expected type
  - source: moby at b985e2313a, daemon/volume/local/local.go
    log: |
      fatal: [host1]: FAILED! => {"msg": "Error response from daemon: \"./data\" includes invalid characters for a local volume name, only \"[a-zA-Z0-9][a-zA-Z0-9_.-]\" are allowed. If you intended to pass a host directory, use absolute path"}
  - source: moby at b985e2313a, daemon/volume/mounts/mounts.go
    log: |
      fatal: [host1]: FAILED! => {"msg": "Error response from daemon: error while creating mount source path '/srv/app': mkdir /srv/app: read-only file system"}
  - reported: https://github.com/spantaleev/matrix-docker-ansible-deploy/issues/961
    log: |
      fatal: [matrix1]: FAILED! => {"changed": true, "msg": "non-zero return code", "rc": 125, "stderr": "docker: Error response from daemon: invalid mount config for type \"bind\": bind source path does not exist: /tmp/matrix-postgres-init-additional-db-user-and-role.sql.\nSee 'docker run --help'."}
  - source: Podman at c6580b4a52, test/system/060-mount.bats
    log: |
      fatal: [host1]: FAILED! => {"cmd": "podman run -v /srv/data:/data app", "rc": 1, "stderr": "Error: statfs /srv/data: no such file or directory", "msg": "non-zero return code"}
  - source: moby at b985e2313a, daemon/volume/mounts/mounts.go
    log: |
      fatal: [host1]: FAILED! => {"cmd": "docker start web", "rc": 1, "stderr": "Error response from daemon: error while creating mount source path '/mnt/nas/data': chown /mnt/nas/data: operation not permitted", "msg": "non-zero return code"}
  - source: moby at b985e2313a, daemon/volume/mounts/mounts.go
    log: |
      fatal: [host1]: FAILED! => {"cmd": "docker start web", "rc": 1, "stderr": "Error response from daemon: error while creating mount source path '/mnt/nas/data': mkdir /mnt/nas: file exists", "msg": "non-zero return code"}
near_misses:
  - like: container-command-missing
  - like: docker-daemon-unreachable
