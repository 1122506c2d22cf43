schema: 1
id: image-wrong-platform
title: The image is not built for this host's architecture
confidence: high
modules: [docker_container, docker_image]
match:
  pattern:
    - 'no matching manifest for (?P<platform>\S+)(?: \S+)? in the manifest list'
    - 'no match for platform in manifest'
    - 'no image found in (?:manifest list|image index) for architecture'
    - '(?:standard_init_linux\.go:\d+: exec user process caused:?|^exec /\S+:) [\\"'']*exec format error'
cause: >-
  The image has no build for this host's platform%{?platform:, %{platform}}. The wrong platform is typical on a
  Raspberry Pi with a
  32-bit system, on other ARM machines, or with an image built on an ARM Mac.
fix:
  - do: 'Compare the host with the image''s platforms:'
    run: uname -m; docker buildx imagetools inspect IMAGE
  - do: >-
      Choose a tag or image that has this platform, or build it here. On a Raspberry Pi, a 64-bit
      system runs far more images.
  - do: 'With QEMU emulation installed, `platform: linux/amd64` also works, slowly.'
causes:
  - when: {value: {platform: '^windows/'}}
    confidence: medium
    cause: >-
      Docker on %{host} runs Windows containers, and the image has no build for this Windows version; most images
      are for Linux only.
    fix:
      - do: Switch Docker to Linux containers, or choose a tag for the host's own Windows release.
  - when: {text: exec format error}
    confidence: medium
    cause: >-
      The kernel cannot run the container's program. Most often the image was built for another architecture, as on
      a Raspberry Pi or from an ARM Mac; otherwise its entrypoint is a script with no `#!` line.
    fix:
      - do: >-
          Compare the two, and choose or build an image for this host's platform:
        run: uname -m; docker image inspect --format '{{.Architecture}}' IMAGE
      - do: If they agree, put the `#!` line first in the entrypoint script.
references:
  - https://github.com/ReinerNippes/nextcloud_on_docker/issues/4
  - https://github.com/moby/moby/blob/v28.5.2/daemon/containerd/image_pull.go
examples:
  - reported: https://github.com/ReinerNippes/nextcloud_on_docker/issues/4
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "Error pulling mariadb - code: None message: no matching manifest for unknown in the manifest list entries"}
  - source: podman at c6580b4a52, vendor/go.podman.io/image/v5/internal/manifest/docker_schema2_list.go
    log: |
      fatal: [host1]: FAILED! => {"msg": "no image found in manifest list for architecture \"arm64\", variant \"v8\", OS \"linux\""}
  - source: moby 20.10.24, containerd/images/handlers.go
    log: |
      fatal: [host1]: FAILED! => {"changed": true, "cmd": "docker build .", "msg": "non-zero return code", "rc": 1, "stderr": "no match for platform in manifest: not found"}
  - source: runc 1.0.3, libcontainer/standard_init_linux.go
    log: |
      fatal: [host1]: FAILED! => {"changed": true, "cmd": "docker run app", "msg": "non-zero return code", "rc": 1, "stderr": "standard_init_linux.go:228: exec user process caused: exec format error"}
  - source: moby 20.10.24, distribution/pull_v2.go
    log: |
      fatal: [host1]: FAILED! => {"cmd": "docker pull nginx", "rc": 1, "stderr": "no matching manifest for windows/amd64 10.0.17763 in the manifest list entries", "msg": "non-zero return code"}
near_misses:
  - like: image-tag-not-found
