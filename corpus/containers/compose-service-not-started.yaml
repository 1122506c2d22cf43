schema: 1
id: compose-service-not-started
title: Compose 1 could not start a service, and the module lost the reason
level: family
confidence: medium
modules: [docker_compose]
match:
  pattern: 'Encountered errors while bringing up the project'
unless:
  # The system's own entries advise better on these.
  - pattern: 'no space left on device|read-only file system|cannot allocate memory'
  # The reason was kept.
  - pattern: 'ERROR: for \S+ '
values:
  port: {pattern: '(Host is already in use)'}
cause: >-
  One of the project's containers could not be created or started. %{?port:"Host is already in use
  by another container" is what Compose says when it cannot publish a port: another container or a
  service on %{host} usually holds it.}%{!port:Most often a published port is already in use;
  otherwise a mounted path is missing or the disk is full.}
fix:
  - do: 'Run it by hand in the project''s folder, which prints the reason:'
    run: docker-compose up -d
  - do: 'See what holds the service''s ports, then stop that or publish on others:'
    run: sudo ss -lntup; docker ps
references:
  - https://github.com/geerlingguy/internet-pi/issues/46
  - https://github.com/geerlingguy/internet-pi/issues/417
examples:
  - reported: https://github.com/geerlingguy/internet-pi/issues/417
    log: |
      fatal: [node1]: FAILED! => {"changed": false, "errors": [], "module_stderr": "Starting internet-monitoring_prometheus_1 ... \nHost is already in use by another container\nStarting internet-monitoring_prometheus_1 ... error\n", "module_stdout": "", "msg": "Error starting project Encountered errors while bringing up the project."}
near_misses:
  - like: compose-file-invalid
  - source: docker-compose 1.29.2, compose/parallel.py and project.py
    log: |
      fatal: [host1]: FAILED! => {"cmd": "docker-compose up -d", "rc": 1, "stderr": "ERROR: for web  Cannot start service web: network backend not found\nEncountered errors while bringing up the project.", "msg": "non-zero return code"}
  - source: docker-compose 1.29.2, compose/project.py
    log: |
      fatal: [host1]: FAILED! => {"cmd": "docker-compose up -d", "rc": 1, "stderr": "mkdir /var/lib/docker/overlay2/4f1c: no space left on device\nEncountered errors while bringing up the project.", "msg": "non-zero return code"}
