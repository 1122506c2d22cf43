schema: 1
id: image-build-failed
title: A step of the Dockerfile failed
level: family
confidence: medium
modules: [docker_image, docker_image_build, podman_image]
match:
  pattern:
    - 'returned a non-zero code: \d+'
    - 'process [\\"'']*.+ did not complete successfully: exit code'
    - 'Error building \S+ - (?:code|message):'
    - 'Failed to build image \S+:'
    - 'building at STEP [\\"'']*RUN'
unless:
  # The system's own entries advise better on these.
  - pattern: 'no space left on device|read-only file system|cannot allocate memory'
values:
  step: {pattern: '(?:The command ''|process \\*"|building at STEP \\*")(?:/bin/sh -c )?(.{1,160}?)\\*(?:'' returned a non-zero|" did not complete|":)'}
cause: >-
  %{?step:`%{step}`}%{!step:A command} failed inside the image build; its own error is in the build output just
  above. Most often the base image has changed or reached end of life, so packages or repositories are gone.
  Otherwise the build has no DNS or proxy.
fix:
  - do: 'Build by hand on %{host} to see the step''s whole output:'
    run: BUILDKIT_PROGRESS=plain docker build --no-cache .
  - do: >-
      Pin or update the `FROM` image and correct that step; keep `apt-get update` in the same RUN as
      the install.
  - do: >-
      If downloads fail only inside the build, set `dns` in daemon.json, or pass the proxy as build
      arguments. Exit code 137 means too little memory.
causes:
  - when: {pattern: 'Temporary failure (?:resolving|in name resolution)|(?:code|errno|reason: getaddrinfo) EAI_AGAIN'}
    confidence: medium
    cause: >-
      %{?step:`%{step}`}%{!step:A command} failed inside the image build, because names do not resolve there. Docker
      cannot use the host's resolver, or a firewall blocks its bridge.
    fix:
      - do: 'Set `dns` in daemon.json and restart Docker, or build with the host''s network (`network: host`).'
      - do: Behind a proxy, pass it as build arguments.
  - when: {pattern: '(?:non-zero code|exit code|exit status):? 137\b'}
    confidence: medium
    cause: >-
      %{?step:`%{step}`}%{!step:A command} was killed inside the image build (exit code 137), most likely for lack of
      memory.
    fix:
      - do: Give %{host} more memory or swap, or build the image elsewhere and pull it.
  - when: {pattern: '(?:non-zero code|exit code|exit status):? 127\b'}
    confidence: medium
    cause: >-
      %{?step:`%{step}`}%{!step:A command} failed inside the image build with exit code 127: the image lacks a program
      that it runs. What %{host} has does not count.
    fix:
      - do: >-
          Install that program in an earlier `RUN`, or use a base image that has it; Alpine has `apk` and no bash.
  - when: {pattern: '(?:non-zero code|exit code|exit status):? 126\b'}
    confidence: medium
    cause: >-
      %{?step:`%{step}`}%{!step:A command} failed inside the image build with exit code 126: the file is not
      executable. `copy` and `template` do not keep the execute bit unless told to.
    fix:
      - do: 'Give the file `mode: "0755"` when it is copied to the host, or `chmod +x` it in the Dockerfile.'
references:
  - https://github.com/ansible-collections/community.docker/blob/5.0.6/plugins/modules/docker_image.py
  - https://github.com/moby/moby/blob/v28.5.2/builder/dockerfile/dispatchers.go
examples:
  - source: moby 28.5.2, builder/dockerfile/dispatchers.go
    log: |
      The command '/bin/sh -c apt-get install -y curl' returned a non-zero code: 100
  - source: community.docker 5.0.6, plugins/modules/docker_image.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "Error building app - code: 1, message: The command '/bin/sh -c make' returned a non-zero code: 1, logs: []"}
  - source: moby 24.0.0, vendor/github.com/moby/buildkit/solver/llbsolver/ops/exec.go
    log: |
      fatal: [host1]: FAILED! => {"cmd": "docker build .", "rc": 1, "stderr": "ERROR: failed to solve: process \"/bin/sh -c make\" did not complete successfully: exit code: 2", "msg": "non-zero return code"}
  - source: containers.podman 1.19.0, plugins/module_utils/podman/podman_image_lib.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "Failed to build image app:latest: STEP 1/2: FROM debian"}
  - source: Podman 4.9.0, vendor/github.com/containers/buildah/imagebuildah/stage_executor.go
    log: |
      fatal: [host1]: FAILED! => {"cmd": "podman build .", "rc": 1, "stderr": "Error: building at STEP \"RUN make\": while running runtime: exit status 2", "msg": "non-zero return code"}
  - source: moby at b985e2313a, daemon/builder/dockerfile/dispatchers.go
    log: |
      fatal: [host1]: FAILED! => {"msg": "Error building app - code: 137, message: The command '/bin/sh -c npm run build' returned a non-zero code: 137"}
  - source: moby at b985e2313a, daemon/builder/dockerfile/dispatchers.go
    log: |
      fatal: [host1]: FAILED! => {"msg": "Error building app - code: 127, message: The command '/bin/sh -c npm ci' returned a non-zero code: 127"}
  - source: moby at b985e2313a, daemon/builder/dockerfile/dispatchers.go
    log: |
      fatal: [host1]: FAILED! => {"msg": "Error building app - code: 126, message: The command '/bin/sh -c ./setup.sh' returned a non-zero code: 126"}
  - source: moby at b985e2313a, daemon/builder/dockerfile/dispatchers.go
    log: |
      fatal: [host1]: FAILED! => {"msg": "Error building app - code: 100, message: The command '/bin/sh -c apt-get update' returned a non-zero code: 100, logs: ['Temporary failure resolving deb.debian.org']"}
near_misses:
  - like: image-build-context-missing
  - source: containers.podman 1.19.0, plugins/module_utils/podman/podman_image_lib.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "Failed to build image app:latest: write /var/tmp/layer: no space left on device"}
