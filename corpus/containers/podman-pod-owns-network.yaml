schema: 1
id: podman-pod-owns-network
title: A container in a pod was given ports or networks of its own
confidence: high
modules: [podman_container]
match:
  pattern: 'must be defined when the pod is created'
cause: >-
  The containers of a pod share the pod's network, so one of them cannot have ports or networks of its own.
fix:
  - do: Move `ports` and `network` from the container's task to the podman_pod task.
references:
  - https://docs.podman.io/en/latest/markdown/podman-pod-create.1.html
examples:
  - source: podman at c6580b4a52, pkg/specgen/container_validate.go
    log: |
      fatal: [host1]: FAILED! => {"cmd": "podman run --pod app --network web nginx", "msg": "non-zero return code", "rc": 1, "stderr": "Error: networks must be defined when the pod is created: network cannot be configured when it is shared with a pod"}
near_misses:
  - like: container-static-address-rejected
