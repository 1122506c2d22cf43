schema: 1
id: podman-pod-owns-network
title: A container in a pod was given ports or networks of its own
confidence: high
modules: [podman_container]
match:
  pattern:
    - 'must be defined when the pod is created'
    - 'cannot set user namespace mode when joining pod'
cause: >-
  The containers of a pod share the pod's network, so one of them cannot have ports or networks of its own.
fix:
  - do: Move `ports` and `network` from the container's task to the podman_pod task.
causes:
  - when: {pattern: 'user namespace mode'}
    cause: The containers of a pod share the pod's user namespace, so one of them cannot choose its own.
    fix:
      - do: Move `userns` from the container's task to the podman_pod task.
references:
  - https://docs.podman.io/en/latest/markdown/podman-pod-create.1.html
examples:
  - source: podman at c6580b4a52, pkg/specgen/container_validate.go
    log: |
      fatal: [host1]: FAILED! => {"cmd": "podman run --pod app --network web nginx", "msg": "non-zero return code", "rc": 1, "stderr": "Error: networks must be defined when the pod is created: network cannot be configured when it is shared with a pod"}
  - source: podman at c6580b4a52, pkg/specgen/generate/namespaces.go
    log: |
      fatal: [host1]: FAILED! => {"stderr": "Error: cannot set user namespace mode when joining pod with infra container: invalid argument", "msg": "Can't run container web"}
near_misses:
  - like: container-static-address-rejected
