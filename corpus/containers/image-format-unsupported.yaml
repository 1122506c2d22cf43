schema: 1
id: image-format-unsupported
title: The engine cannot read the image's manifest format
confidence: medium
match:
  pattern:
    - '(?:daemon: |^|\([\\"]*|message: )missing signature key'
    - 'manifest version 2, schema 1 support'
    - 'unsupported schema version 2'
    - 'is no longer supported since containerd v2'
values:
  old: {pattern: '(schema 1 support|since containerd v2)'}
cause: >-
  %{?old:The image is so old that it uses manifest schema 1, which current engines
  refuse.}%{!old:Docker on %{host} is too old for this image's manifest, usually an OCI one; CentOS
  7's Docker 1.13 is the common case. It has nothing to do with signing keys.}
fix:
  - do: Use a newer tag of the image, or rebuild it.
    if: old
  - do: 'Check the engine''s version, and replace an old one with a current docker-ce:'
    run: docker version
references:
  - https://github.com/elastic/curator/issues/1693
  - https://github.com/ansible/ansible-runner/issues/1095
  - https://github.com/docker-library/mysql/issues/1096
examples:
  - reported: https://github.com/ansible/ansible-runner/issues/1095
    log: |
      Error response from daemon: missing signature key
  - reported: https://github.com/docker-library/mysql/issues/1096
    log: |
      Error response from daemon: [DEPRECATION NOTICE] Docker Image Format v1 and Docker Image manifest version 2, schema 1 support is disabled by default and will be removed in an upcoming release.
  - source: moby 29.7.2, vendor/github.com/containerd/containerd/v2/client/pull.go
    log: |
      not implemented: media type "application/vnd.docker.distribution.manifest.v1+prettyjws" is no longer supported since containerd v2.1, please rebuild the image as "application/vnd.docker.distribution.manifest.v2+json" or "application/vnd.oci.image.manifest.v1+json"
  - source: Podman 4.9.0, vendor/github.com/containers/image/v5/manifest/docker_schema1.go
    log: |
      fatal: [host1]: FAILED! => {"cmd": "podman pull app", "rc": 1, "stderr": "Error: unsupported schema version 2", "msg": "non-zero return code"}
near_misses:
  - like: image-tag-not-found
