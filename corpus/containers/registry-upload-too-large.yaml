schema: 1
id: registry-upload-too-large
title: A proxy before the registry refused a layer as too large
confidence: high
match:
  pattern: 'error parsing HTTP 413 response body: (?:invalid character ''<'' looking for beginning of value)?'
cause: A proxy in front of the registry limits the size of uploads, and one of the image's layers is larger.
fix:
  - do: >-
      Lift the limit there: `client_max_body_size 0;` in nginx, or the `proxy-body-size: "0"` annotation on an nginx
      Ingress.
references:
  - https://distribution.github.io/distribution/recipes/nginx/
examples:
  - source: podman at c6580b4a52, vendor/go.podman.io/image/v5/docker/distribution_error.go
    log: |
      fatal: [host1]: FAILED! => {"cmd": "docker push registry.example.com/app", "msg": "non-zero return code", "rc": 1, "stderr": "error parsing HTTP 413 response body: invalid character '<' looking for beginning of value"}
near_misses:
  - source: podman at c6580b4a52, vendor/go.podman.io/image/v5/docker/distribution_error.go
    log: |
      fatal: [host1]: FAILED! => {"cmd": "docker push registry.example.com/app", "msg": "non-zero return code", "rc": 1, "stderr": "error parsing HTTP 404 response body: invalid character '<' looking for beginning of value"}
