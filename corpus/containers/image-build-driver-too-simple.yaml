schema: 1
id: image-build-driver-too-simple
title: Docker's default builder cannot do this
confidence: medium
match:
  pattern: '(?P<feature>Multi-platform build|Cache export|\w+ exporter|Attestation) is not supported for the docker driver'
cause: >-
  The default builder on %{host} keeps images in Docker's classic store, which does not support this (%{feature}).
fix:
  - do: 'Create a builder that does, or turn on the containerd image store:'
    run: docker buildx create --use --driver docker-container
references:
  - https://docs.docker.com/build/builders/drivers/
examples:
  - source: docker buildx at 461836ba0f, build/utils.go
    log: |
      fatal: [host1]: FAILED! => {"cmd": "docker buildx build --platform linux/arm64,linux/amd64 .", "msg": "non-zero return code", "rc": 1, "stderr": "ERROR: Multi-platform build is not supported for the docker driver."}
near_misses:
  - like: image-build-needs-buildkit
