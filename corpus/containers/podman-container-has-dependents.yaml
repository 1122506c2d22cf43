schema: 1
id: podman-container-has-dependents
title: Other containers depend on the one that Podman should remove
confidence: high
match:
  pattern: 'has dependent containers which must be removed before it'
cause: >-
  Podman will not remove or recreate this container while others depend on it, through `requires` or by sharing its
  network or another namespace.
fix:
  - do: >-
      Remove the containers whose ids the message lists first, and create them again afterwards. For a pod's infra
      container, recreate the pod.
references:
  - https://docs.podman.io/en/latest/markdown/podman-rm.1.html
examples:
  - source: podman at c6580b4a52, libpod/runtime_ctr.go
    log: |
      fatal: [host1]: FAILED! => {"cmd": "podman rm -f db", "rc": 1, "stderr": "Error: container 4f1c has dependent containers which must be removed before it: 9be2: container already exists", "msg": "non-zero return code"}
near_misses:
  - source: podman at c6580b4a52, libpod/define/errors.go
    log: |
      fatal: [host1]: FAILED! => {"cmd": "podman rm db", "rc": 1, "stderr": "Error: container has already been removed", "msg": "non-zero return code"}
