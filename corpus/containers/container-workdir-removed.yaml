schema: 1
id: container-workdir-removed
title: A container's working folder was deleted under it
confidence: medium
match:
  pattern: 'current working directory is outside of container mount namespace root'
cause: >-
  The container's working folder is most likely a bind mount whose folder on %{host} was deleted and made anew while
  it ran, as a deployment does. runc then takes the lost folder for an escape.
fix:
  - do: Restart or recreate the container after replacing that folder, or update the folder in place.
references:
  - https://github.com/opencontainers/runc/blob/main/libcontainer/init_linux.go
examples:
  - source: runc at 76d9cf5da5, libcontainer/init_linux.go
    log: |
      fatal: [host1]: FAILED! => {"cmd": "docker exec web ls", "rc": 1, "stderr": "OCI runtime exec failed: exec failed: unable to start container process: current working directory is outside of container mount namespace root -- possible container breakout detected: unknown", "msg": "non-zero return code"}
near_misses:
  - like: container-command-missing
