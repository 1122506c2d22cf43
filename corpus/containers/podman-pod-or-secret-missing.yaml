schema: 1
id: podman-pod-or-secret-missing
title: Podman has no such pod or secret for this user
confidence: medium
modules: [podman_container]
match:
  pattern:
    - 'no (?P<kind>pod) with name or ID (?P<name>\S+) found'
    - 'no (?P<kind>secret) with name or id \\*"(?P<name>[^"\\]+)'
cause: >-
  Podman on %{host} has no %{kind} `%{name}` for the task's user. It has not been created yet, or belongs to another
  user: root and each user have their own.
fix:
  - do: Create it first with containers.podman.podman_%{kind}, with the same `become` settings as this task.
references:
  - https://docs.ansible.com/ansible/latest/collections/containers/podman/
examples:
  - source: podman at c6580b4a52, libpod/sqlite_state.go
    log: |
      fatal: [host1]: FAILED! => {"stderr": "Error: no pod with name or ID app found: no such pod", "msg": "Can't run container web"}
  - source: podman at c6580b4a52, pkg/domain/infra/tunnel/secrets.go
    log: |
      fatal: [host1]: FAILED! => {"stderr": "Error: no secret with name or id \"db\": no such secret", "msg": "Can't run container web"}
near_misses:
  - like: container-not-found
