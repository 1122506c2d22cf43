schema: 1
id: image-build-context-missing
title: The image build cannot find its context folder, Dockerfile or a file to copy
confidence: medium
modules: [docker_image, docker_image_build]
match:
  pattern:
    - 'Requested build path (?P<file>\S+) could not be found'
    - 'Cannot locate specified Dockerfile: ?(?P<file>[^\s"\\)]*)'
    - 'file not found in build context'
    - '(?:COPY|ADD) failed: (?:stat|no source files|forbidden path)'
    - 'failed to read dockerfile: open'
    - 'failed to (?:compute cache key|calculate checksum).{0,200}not found'
    - 'unable to prepare context: path \\*"(?P<file>[^"\\]+)\\*" not found'
cause: >-
  The build needs %{file|a file} and it is not in the build context, the folder on %{host}
  that is sent to Docker.
  COPY sees only what is inside that folder and not excluded by `.dockerignore`, never the rest of
  the host or the controller.
fix:
  - do: >-
      Copy or check out the sources to the host first, and give their absolute folder as the build's
      `path`.
  - do: Make `dockerfile` and each COPY source relative to that folder, and check `.dockerignore`.
  - do: For `COPY --from`, the earlier stage did not produce that path; check where its build writes.
references:
  - https://github.com/ansible-collections/community.docker/blob/5.0.6/plugins/modules/docker_image.py
  - https://github.com/moby/moby/blob/v28.5.2/builder/dockerfile/copy.go
examples:
  - source: community.docker 5.0.6, plugins/modules/docker_image.py
    log: |
      Requested build path files/app could not be found or you do not have access.
  - source: moby at b985e2313a, daemon/builder/dockerfile/copy.go
    log: |
      fatal: [host1]: FAILED! => {"msg": "COPY failed: file not found in build context or excluded by .dockerignore: stat app.jar: file does not exist"}
  - source: moby at b985e2313a, daemon/builder/remotecontext/detect.go
    log: |
      fatal: [host1]: FAILED! => {"msg": "Error response from daemon: Cannot locate specified Dockerfile: Dockerfile.prod"}
  - reported: https://github.com/moby/moby/commit/010adeec55c2d817a26f1d8fe1382c49d12fdab1
    log: |
      COPY failed: stat /var/lib/docker/tmp/docker-builder405687992/some/non-existing/file.txt: no such file or directory
  - source: moby 24.0.0, vendor/github.com/moby/buildkit/frontend/dockerfile/builder/build.go
    log: |
      fatal: [host1]: FAILED! => {"cmd": "docker build .", "rc": 1, "stderr": "ERROR: failed to solve: failed to read dockerfile: open Dockerfile: no such file or directory", "msg": "non-zero return code"}
  - source: moby 24.0.0, vendor/github.com/moby/buildkit/solver/edge.go
    log: |
      fatal: [host1]: FAILED! => {"cmd": "docker build .", "rc": 1, "stderr": "ERROR: failed to solve: failed to compute cache key: failed to calculate checksum of ref 4f1c: \"/app.jar\": not found", "msg": "non-zero return code"}
  - source: docker cli at 28f756087e, cli/command/image/build.go
    log: |
      fatal: [host1]: FAILED! => {"cmd": "docker build /srv/app", "msg": "non-zero return code", "rc": 1, "stderr": "unable to prepare context: path \"/srv/app\" not found"}
near_misses:
  - like: image-build-failed
