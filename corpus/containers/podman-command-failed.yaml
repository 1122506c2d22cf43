schema: 1
id: podman-command-failed
title: A podman command failed
level: family
confidence: medium
modules: [podman_container, podman_image, podman_pod, podman_network]
match:
  pattern:
    - 'Can''t (?:create|run|start|stop|delete|restart|pull) (?:container|image|pod) \S+'
    - 'Container \S+ exited with code \d+ when \w+ed'
    - 'Failed to (?:pull|push|manage) image\b'
    - 'Parameter \S+ is supported (?:from|till) podman version'
    - 'Failed to run (?:\S*/)?podman'
unless:
  # The system's own entries advise better on these.
  - pattern: 'no space left on device|read-only file system|cannot allocate memory'
  # Kubernetes tools also say "failed to pull image".
  - pattern: '\[ERROR ImagePull\]|rpc error: code'
values:
  flag: {pattern: 'unknown (?:shorthand )?flag: (\S+)'}
  reason: {pattern: '\bError: (.{1,200}?)\.?$'}
cause: >-
  podman failed on %{host}%{?reason:: `%{reason}`}. %{?flag:It does not know `%{flag}`, so the containers.podman
  collection and the installed podman are versions that do not fit together.}%{!flag:%{!reason:The module kept
  no reason; most often the image name is wrong, private or without its registry.}}
fix:
  - do: 'Upgrade the collection, and compare with `podman --version` on the host:'
    if: flag
    run: ansible-galaxy collection install containers.podman --upgrade
  - do: >-
      Run the same `podman pull` or `podman run` on %{host} as the task's user, with
      `--log-level=debug`.
  - do: >-
      Use the full image name, and log in with podman_login as that user. Root and each user have
      separate images and logins.
causes:
  - when: {pattern: '(?:Failed to|Can''t) pull image (?P<image>(?:localhost/)?[\w.-]+(?::[\w.-]+)?)$', value: {reason: '^$'}}
    confidence: medium
    cause: >-
      podman tried to pull `%{image}`, a name without a registry. Either the image is built locally, so that no registry
      has it, or podman does not know which registry to ask.
    fix:
      - do: >-
          For a local image, set `pull: false` and drop `force`, and run the task as the user who built it. Otherwise
          give the full name, such as `docker.io/library/nginx`.
references:
  - https://github.com/containers/ansible-podman-collections/blob/1.19.0/plugins/module_utils/podman/podman_container_lib.py
examples:
  - source: containers.podman 1.19.0, plugins/module_utils/podman/podman_container_lib.py
    log: |
      Can't pull image registry.example.com/app:1.0
  - source: containers.podman 1.19.0, plugins/module_utils/podman/podman_container_lib.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "Container web exited with code 125 when started"}
  - reported: https://github.com/containers/ansible-podman-collections/issues/589
    log: |
      fatal: [host1]: FAILED! => {"msg": "Failed to pull image default_ee:latest"}
  - source: containers.podman 1.19.0, plugins/module_utils/podman/podman_container_lib.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "Parameter cgroups is supported from podman version 1.6.0 only! Current version is 1.4.2"}
  - source: containers.podman 1.10.2, plugins/module_utils/podman/common.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "Failed to run podman ['image', 'ls']: exit status 125"}
near_misses:
  - like: docker-request-failed
  - like: kubeadm-image-pull-failed
  - source: containers.podman 1.19.0, plugins/module_utils/podman/podman_image_lib.py
    log: |
      fatal: [host1]: FAILED! => {"stderr": "Error: write /var/tmp/storage1/1: no space left on device", "msg": "Failed to pull image docker.io/library/nginx"}
