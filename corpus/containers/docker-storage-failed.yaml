schema: 1
id: docker-storage-failed
title: The engine's storage driver cannot unpack or mount a layer
confidence: medium
modules: [docker_image, docker_container, podman_image]
match:
  pattern:
    - 'failed to register layer'
    - 'error creating (?:overlay|aufs) mount to'
    - 'failed to extract layer'
    - 'is not supported over (?:overlayfs|zfs|ecryptfs|btrfs|nfs)'
    - 'failed to mount \S+ mount source: \W+overlay'
unless:
  # The system's own entries advise better on these.
  - pattern: 'no space left on device|read-only file system|cannot allocate memory'
  # Rootless id ranges have their own entry.
  - pattern: 'UIDs or GIDs|enough IDs'
values:
  reason: {pattern: '(?:failed to register layer|failed to extract layer|error creating (?:overlay|aufs) mount to).*: ([^:\n"]{1,100})'}
cause: >-
  The engine on %{host} could not write or mount the image's layers%{?reason:: "%{reason}"}. Most often its data
  folder is on a file system that the storage driver cannot use (inside another container, ZFS, NFS). Otherwise
  it is nearly full, was damaged by an interrupted pull or a manual clean-up, or SELinux or a virus scanner
  denies it.
fix:
  - do: 'See the driver, the file system under it and the free space:'
    run: docker info | grep -E 'Storage|Backing|Root Dir'; df -hT /var/lib/docker
  - do: Restart the engine, remove that image and pull it again.
  - do: >-
      Put the data folder on ext4 or XFS. For Docker inside a container, mount a volume at
      `/var/lib/docker`.
references:
  - https://github.com/docker/hub-feedback/issues/1396
examples:
  - reported: https://github.com/docker/hub-feedback/issues/1396
    log: |
      fatal: [node1]: FAILED! => {"changed": false, "failed": true, "msg": "Error pulling ansible/awx_web - code: None message: failed to register layer: ApplyLayer exit status 1 stdout: stderr: open /usr/sbin/fdisk: permission denied"}
  - source: podman at c6580b4a52, vendor/go.podman.io/storage/drivers/overlay/overlay.go
    log: |
      fatal: [host1]: FAILED! => {"msg": "Error: 'overlay' is not supported over overlayfs, a mount_program is required: backing file system is unsupported for this graph driver"}
  - reported: https://github.com/moby/moby/commit/c923f6ac3bf61c8eb369a978b55a5d3f1fad0fbb
    log: |
      error creating overlay mount to /var/lib/docker/overlay2/d368abcc97d6-init/merged: no such file or directory
  - source: moby 24.0.0, vendor/github.com/containerd/containerd/rootfs/apply.go
    log: |
      fatal: [host1]: FAILED! => {"cmd": "docker pull app", "rc": 1, "stderr": "failed to extract layer sha256:4f1c: operation not supported", "msg": "non-zero return code"}
  - source: containerd at 301026e58c, core/mount/mount_linux.go
    log: |
      fatal: [host1]: FAILED! => {"msg": "Error creating container: 500 Server Error for http+docker://localhost/v1.54/containers/create: Internal Server Error (\"failed to mount /tmp/containerd-mount1: mount source: \"overlay\", target: \"/tmp/containerd-mount1\", fstype: overlay, flags: 0, data: \"\", err: invalid argument\")"}
near_misses:
  - source: moby 20.10.24, distribution/xfer/download.go
    log: |
      fatal: [host1]: FAILED! => {"cmd": "docker pull app", "rc": 1, "stderr": "failed to register layer: write /usr/lib/app.so: no space left on device", "msg": "non-zero return code"}
