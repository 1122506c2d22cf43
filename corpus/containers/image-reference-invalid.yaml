schema: 1
id: image-reference-invalid
title: The image name or tag is malformed
confidence: medium
modules: [docker_container, docker_image]
match:
  pattern:
    - 'invalid reference format'
    - 'is not a valid (?:docker tag|repository/tag)'
    - 'repository name must be lowercase'
cause: >-
  The image reference is not of the form `registry/name:tag`, most often because a variable in it is empty.
  Otherwise the name has capitals or `https://`, or the tag holds a `/` or `+`. In a `docker run` command, an
  empty variable or unquoted space can make another word land in the image's place.
fix:
  - do: Run with `-vvv` and read the reference as it was rendered.
  - do: >-
      Set the missing variable, lower-case the name, and keep the tag to letters, digits, `_`, `.`
      and `-`.
references:
  - https://github.com/moby/moby/blob/v28.5.2/vendor/github.com/distribution/reference/normalize.go
  - https://github.com/ansible-collections/community.docker/blob/5.0.6/plugins/modules/docker_image.py
examples:
  - source: moby 28.5.2, vendor/github.com/distribution/reference/normalize.go
    log: |
      invalid reference format: repository name (library/MyApp) must be lowercase
  - source: podman at c6580b4a52, vendor/go.podman.io/image/v5/docker/reference/normalize.go
    log: |
      fatal: [host1]: FAILED! => {"msg": "Error: invalid reference format: repository name must be lowercase"}
  - source: ansible 2.9.27, lib/ansible/modules/cloud/docker/docker_image.py
    log: |
      fatal: [host1]: FAILED! => {"changed": false, "msg": "\"feature/login\" is not a valid docker tag!"}
near_misses:
  - like: docker-object-in-use
