schema: 1
id: kind-node-did-not-boot
title: A kind node did not start
confidence: medium
match:
  pattern: 'could not find a log line that matches \\*"Reached target'
cause: >-
  systemd did not start in a node's container. With several nodes, most often %{host} has run out of inotify
  instances; otherwise its cgroups do not suit this node image.
fix:
  - do: >-
      Raise `fs.inotify.max_user_instances` to 512 and `fs.inotify.max_user_watches` to 524288 with
      ansible.posix.sysctl.
  - do: Otherwise create the cluster with `--retain`, and read the node's `docker logs`.
references:
  - https://kind.sigs.k8s.io/docs/user/known-issues/
examples:
  - source: kind at fed268827e, pkg/cluster/internal/providers/common/cgroups.go
    log: |
      fatal: [host1]: FAILED! => {"cmd": "kind create cluster", "rc": 1, "stderr": "ERROR: failed to create cluster: could not find a log line that matches \"Reached target .*Multi-User System.*|detected cgroup v1\"", "msg": "non-zero return code"}
near_misses:
  - source: kind at fed268827e, pkg/cluster/internal/providers/common/cgroups.go
    log: |
      fatal: [host1]: FAILED! => {"cmd": "kind create cluster", "rc": 1, "stderr": "ERROR: failed to create cluster: could not find a log line that matches \"ready\"", "msg": "non-zero return code"}
