schema: 1
id: docker-call-timed-out
title: The Docker daemon took longer than the client's timeout
confidence: medium
retryable: true
modules: [docker_container, docker_image, docker_compose]
match:
  pattern:
    - 'UnixHTTPConnectionPool\(.{0,60}Read timed out'
    - 'An HTTP request took too long to complete'
cause: >-
  The daemon did not answer within the client's limit, 60 seconds by default. A large image, a slow
  disk or a container that will not stop can take longer; the operation may have finished since.
fix:
  - do: 'Raise the limit on the task (`COMPOSE_HTTP_TIMEOUT` for Compose 1):'
    yaml: |
      timeout: 300
  - do: If `docker ps` hangs too, check the host's load and disk, and restart Docker.
references:
  - https://github.com/ansible-collections/community.docker/blob/5.0.6/plugins/module_utils/_common_api.py
examples:
  - source: urllib3 1.26.12, urllib3/connectionpool.py, on community.docker's Unix socket pool
    log: |
      UnixHTTPConnectionPool(host='localhost', port=None): Read timed out. (read timeout=60)
  - source: docker-compose 1.29.2, compose/cli/errors.py
    log: |
      fatal: [host1]: FAILED! => {"cmd": "docker-compose up -d", "rc": 1, "stderr": "An HTTP request took too long to complete. Retry with --verbose to obtain debug information.", "msg": "non-zero return code"}
near_misses:
  - like: registry-unreachable
