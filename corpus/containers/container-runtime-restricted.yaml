schema: 1
id: container-runtime-restricted
title: The host does not let the runtime set up a container
confidence: medium
modules: [docker_container, docker_compose_v2, podman_container]
match:
  pattern:
    - 'OCI runtime (?:create failed|error).{0,400}(?:open sysctl|apply caps|mounting \W*(?:proc|sysfs|cgroup)|session key|cgroup|apparmor|rlimit)'
    - 'cgroups: (?:cgroup mountpoint does not exist|cannot found cgroup mount destination)'
unless:
  # A bad mount or command has its own entry.
  - pattern: 'Are you trying to mount a directory|exec: [\\"'']*'
cause: >-
  runc was refused something that it needs from the kernel: a mount, cgroup, sysctl, limit or
  AppArmor profile. Most often %{host} is itself an LXC, OpenVZ or Docker container. Otherwise the
  engine is too old for the host's cgroup v2.
fix:
  - do: 'See what the host is:'
    run: systemd-detect-virt; docker info --format '{{.ServerVersion}} cgroup {{.CgroupVersion}}'
  - do: >-
      In LXC, enable nesting and keyctl (`security.nesting=true` in LXD) and update the outer host,
      or use a virtual machine.
  - do: >-
      Otherwise upgrade Docker, containerd and runc together, and remove `sysctls` or `ulimits` that
      the host does not allow.
causes:
  - when: {pattern: 'open sysctl \S+ file: reopen fd \d+: permission denied'}
    confidence: medium
    cause: >-
      Most likely %{host} is an LXC container, and its AppArmor profile refuses the way that runc has written
      sysctls since
      its November 2025 security fix (containerd.io 1.7.28-2).
    fix:
      - do: Update LXC, Proxmox VE or Incus on the outer host, and restart this container.
      - do: Until then, keep containerd.io at 1.7.28-1, which lacks that security fix, or use a virtual machine.
  - when: {pattern: 'cgroup mountpoint does not exist|cannot found cgroup mount destination'}
    confidence: medium
    cause: >-
      The engine looks for cgroup v1 mounts, which %{host} does not have. Most often the host uses cgroup v2, and
      Docker is older than 20.10.
    fix:
      - do: Upgrade Docker, containerd and runc together, also inside any Docker-in-Docker image.
references:
  - https://github.com/d3vzer0/streamio/issues/3
  - https://github.com/community-scripts/ProxmoxVE/issues/9071
examples:
  - reported: https://github.com/community-scripts/ProxmoxVE/issues/9071
    log: |
      docker: Error response from daemon: failed to create task for container: failed to create shim task: OCI runtime create failed: runc create failed: unable to start container process: error during container init: open sysctl net.ipv4.ip_unprivileged_port_start file: reopen fd 8: permission denied
  - source: moby 19.03.15, vendor/github.com/containerd/cgroups/errors.go
    log: |
      fatal: [host1]: FAILED! => {"cmd": "docker run app", "rc": 1, "stderr": "Error response from daemon: cgroups: cgroup mountpoint does not exist: unknown.", "msg": "non-zero return code"}
near_misses:
  - like: container-command-missing
  - source: Go's os/exec, in the message of runc
    log: |
      fatal: [host1]: FAILED! => {"cmd": "docker run app", "rc": 1, "stderr": "Error response from daemon: OCI runtime create failed: container_linux.go:346: starting container process caused \"exec: \"cgroup-setup\": executable file not found in $PATH\": unknown.", "msg": "non-zero return code"}
