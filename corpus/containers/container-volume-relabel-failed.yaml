schema: 1
id: container-volume-relabel-failed
title: A volume cannot be relabelled for SELinux
confidence: medium
modules: [podman_container, docker_container]
match:
  pattern:
    - 'lsetxattr(?:\(label=\S+\))? (?P<dir>/[^\s:]*): operation not (?:supported|permitted)'
    - 'SELinux relabeling of (?P<dir>/\S*) is not allowed'
also:
  - jq: 'tostring | test("container|podman|docker"; "i")'
unless:
  # An image's own attributes could not be stored.
  - pattern: 'writing blob|register layer|extract layer|ApplyLayer|processing tar file'
cause: >-
  The volume's `:z` or `:Z` asks for `%{dir}` to be relabelled, and its file system has no SELinux labels, as with NFS
  and SMB.
fix:
  - do: >-
      Remove `:z` or `:Z` from that volume. For NFS, turn on the `virt_use_nfs` boolean, or mount it with a `context=`
      option.
causes:
  - when: {pattern: 'operation not permitted'}
    confidence: medium
    cause: >-
      The volume's `:z` or `:Z` asks for `%{dir}` to be relabelled, and a rootless container's user may do that only
      to its own files.
    fix:
      - do: Give the folder to that user, or label it `container_file_t` as root and remove `:z`.
  - when: {pattern: 'is not allowed'}
    cause: The volume's `:z` or `:Z` would relabel the system folder `%{dir}`, which would break the host.
    fix:
      - do: Remove that suffix, or mount a folder of the application's own.
references:
  - https://docs.podman.io/en/latest/markdown/podman-run.1.html
examples:
  - source: podman at c6580b4a52, vendor/github.com/opencontainers/selinux/go-selinux/selinux_linux.go
    log: |
      fatal: [host1]: FAILED! => {"stderr": "Error: lsetxattr(label=system_u:object_r:container_file_t:s0) /mnt/nas: operation not supported", "msg": "Can't run container web"}
  - source: podman at c6580b4a52, vendor/github.com/opencontainers/selinux/go-selinux/selinux_linux.go
    log: |
      fatal: [host1]: FAILED! => {"stderr": "Error: lsetxattr(label=system_u:object_r:container_file_t:s0) /srv/data: operation not permitted", "msg": "Can't run container web"}
  - source: podman at c6580b4a52, vendor/github.com/opencontainers/selinux/go-selinux/selinux_linux.go
    log: |
      fatal: [host1]: FAILED! => {"stderr": "Error: SELinux relabeling of /home is not allowed", "msg": "Can't run container web"}
near_misses:
  - source: podman at c6580b4a52, vendor/go.podman.io/storage/pkg/system/xattrs_linux.go
    log: |
      fatal: [host1]: FAILED! => {"stderr": "Error: writing blob: adding layer: lsetxattr /usr/bin/ping: operation not supported", "msg": "Can't run container web"}
