schema: 1
id: podman-cgroup-not-delegated
title: A rootless container may not use that resource limit
confidence: medium
modules: [podman_container]
match:
  pattern: 'the requested cgroup controller `(?P<controller>\w+)` is not available'
cause: >-
  The container has a limit that needs the `%{controller}` cgroup controller, which its user does not have on %{host}.
  Most often it runs rootless, and systemd does not delegate that controller to users.
fix:
  - do: >-
      Put `Delegate=memory pids cpu cpuset io` under `[Service]` in a drop-in for `user@.service`, and restart the
      user's session.
  - do: Or remove that limit from the container.
references:
  - https://github.com/containers/podman/blob/main/troubleshooting.md
examples:
  - source: crun at ba38286f7d, src/libcrun/cgroup-resources.c
    log: |
      fatal: [host1]: FAILED! => {"stderr": "Error: OCI runtime error: crun: the requested cgroup controller `cpu` is not available", "msg": "Can't run container web"}
near_misses:
  - like: podman-no-user-session
