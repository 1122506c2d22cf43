schema: 1
id: podman-setup-broken
title: Podman's own set-up keeps it from working
confidence: medium
match:
  pattern:
    - 'could not find (?:pasta|slirp4netns), the network namespace'
    - 'database configuration mismatch'
    - 'current system boot ID differs from cached boot ID'
    - 'allocation failed; exceeded num_locks'
    - 'Cannot connect to Podman\. Please verify'
    - 'finding (?:catatonit|pause) binary'
    - 'invalid internal status, (?:try resetting the|unable to create a new) pause process'
    - 'failed to bind udp listener on \S+:53\b'
values:
  known: {pattern: '(could not find pasta|could not find slirp4netns|database configuration mismatch|boot ID differs|exceeded num_locks|Cannot connect to Podman|finding catatonit|finding pause binary|invalid internal status|failed to bind udp listener)'}
  meaning:
    of: known
    table:
      'could not find pasta': 'Rootless Podman 5 needs `pasta` for its networks, and it is not installed.'
      'could not find slirp4netns': 'Rootless Podman needs `slirp4netns` for this network mode, and it is not installed.'
      'database configuration mismatch': 'Podman''s database was made with other storage paths or another driver than it uses now, as after a changed home folder or storage.conf.'
      'boot ID differs': 'Podman''s runtime folder survived a reboot, because it lies under /tmp when the user has no login session.'
      'exceeded num_locks': 'Podman has a lock for each container, pod and volume, and all are taken.'
      'Cannot connect to Podman': 'This `podman` is a remote client, as on a Mac, and its machine or socket is not running or is closed to this user.'
      'finding catatonit': 'Pods need `catatonit`, and it is not installed.'
      'finding pause binary': 'Pods need `catatonit`, and it is not installed.'
      'invalid internal status': 'The process that holds this user''s namespace is gone, as after the end of a login session.'
      'failed to bind udp listener': 'Its DNS server needs port 53 on the network''s gateway, and most likely another one listens on all addresses.'
  remedy:
    of: known
    table:
      'could not find pasta': 'Install the `passt` package.'
      'could not find slirp4netns': 'Install the `slirp4netns` package.'
      'database configuration mismatch': 'Put the earlier settings back. `podman system reset` also ends it, but deletes this user''s containers, images and volumes.'
      'boot ID differs': 'Delete the two folders that the message names, and run `loginctl enable-linger` for that user.'
      'exceeded num_locks': 'Remove unused containers and volumes, or raise `num_locks` and run `podman system renumber`.'
      'Cannot connect to Podman': 'Run `podman machine start`, or start `podman.socket` on the server.'
      'finding catatonit': 'Install the `catatonit` package.'
      'finding pause binary': 'Install the `catatonit` package.'
      'invalid internal status': 'Run `podman system migrate` as that user, which stops its containers, and `loginctl enable-linger` for it.'
      'failed to bind udp listener': 'Bind that one to the host''s own address, or set `dns_bind_port` in containers.conf.'
cause: Podman cannot work on %{host}. %{meaning}
fix:
  - do: '%{remedy}'
references:
  - https://github.com/containers/podman/blob/main/troubleshooting.md
examples:
  - source: podman at c6580b4a52, vendor/go.podman.io/common/libnetwork/pasta/pasta_linux.go
    log: |
      fatal: [host1]: FAILED! => {"cmd": "podman run nginx", "msg": "non-zero return code", "rc": 1, "stderr": "Error: could not find pasta, the network namespace can't be configured: exec: \"pasta\": executable file not found in $PATH"}
  - source: podman at c6580b4a52, libpod/define/errors.go
    log: |
      fatal: [host1]: FAILED! => {"cmd": "podman ps", "msg": "non-zero return code", "rc": 1, "stderr": "Error: database configuration mismatch"}
  - source: podman at c6580b4a52, libpod/runtime_linux.go
    log: |
      fatal: [host1]: FAILED! => {"cmd": "podman ps", "msg": "non-zero return code", "rc": 1, "stderr": "Error: current system boot ID differs from cached boot ID; an unhandled reboot has occurred."}
  - source: podman at c6580b4a52, libpod/lock/shm/shm_lock.go
    log: |
      fatal: [host1]: FAILED! => {"cmd": "podman volume create data", "msg": "non-zero return code", "rc": 1, "stderr": "Error: allocation failed; exceeded num_locks (2048)"}
  - source: podman at c6580b4a52, cmd/podman/root.go
    log: |
      fatal: [host1]: FAILED! => {"cmd": "podman ps", "msg": "non-zero return code", "rc": 1, "stderr": "Cannot connect to Podman. Please verify your connection to the Linux system using `podman system connection list`"}
  - source: podman at c6580b4a52, libpod/container_internal_common.go
    log: |
      fatal: [host1]: FAILED! => {"stderr": "Error: finding catatonit binary: exec: \"catatonit\": executable file not found in $PATH", "msg": "Can't run container web"}
  - source: podman at c6580b4a52, pkg/domain/infra/abi/system_linux.go
    log: |
      fatal: [host1]: FAILED! => {"cmd": "podman ps", "rc": 1, "stderr": "Error: fatal error, invalid internal status, unable to create a new pause process", "msg": "non-zero return code"}
  - source: aardvark-dns at 7f1654f9d3, src/server/serve.rs
    log: |
      fatal: [host1]: FAILED! => {"stderr": "Error: netavark: aardvark-dns failed to start: failed to bind udp listener on 10.89.0.1:53", "msg": "Can't run container web"}
near_misses:
  - like: podman-no-user-namespace
