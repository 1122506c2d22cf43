schema: 1
id: podman-no-user-session
title: Rootless Podman is running without the user's own session
confidence: medium
modules: [podman_container, podman_image]
match:
  pattern:
    - 'XDG_RUNTIME_DIR directory .{1,80} is not owned by the current user'
    - '(?:error creating tmpdir|creating tmpdir|could not get runtime).{0,60}/run/user/\d+'
    - 'cannot chdir to /\S+: Permission denied'
    - 'sd-bus call: (?:Interactive authentication required|Permission denied|Transport endpoint)'
cause: >-
  `become_user` switches user without logging in, so Podman has no `/run/user/UID` or systemd
  session of its own, or starts in a folder that it may not enter.
fix:
  - do: 'Give the user a lasting session:'
    run: sudo loginctl enable-linger USER
  - do: >-
      Point the task at it, with that user's id, and set `chdir` to a folder that the user can read:
    yaml: |
      environment:
        XDG_RUNTIME_DIR: /run/user/1001
  - do: Or connect as that user directly, with `remote_user`.
references:
  - https://github.com/containers/ansible-podman-collections/blob/1.19.0/plugins/module_utils/podman/common.py
examples:
  - source: Podman 4.3.1, strings of the binary
    log: |
      XDG_RUNTIME_DIR directory "/run/user/0" is not owned by the current user
  - source: Podman at c6580b4a52, troubleshooting.md
    log: |
      fatal: [host1]: FAILED! => {"cmd": "podman ps", "rc": 1, "stderr": "Error: creating tmpdir: mkdir /run/user/1000: permission denied", "msg": "non-zero return code"}
  - source: Podman at c6580b4a52, pkg/rootless/rootless_linux.c
    log: |
      fatal: [host1]: FAILED! => {"cmd": "podman ps", "rc": 1, "stderr": "cannot chdir to /home/deploy: Permission denied", "msg": "non-zero return code"}
  - source: containers.podman at 33580c8991, whose commit message quotes it
    log: |
      fatal: [host1]: FAILED! => {"cmd": "podman build .", "rc": 1, "stderr": "sd-bus call: Transport endpoint is not connected", "msg": "non-zero return code"}
near_misses:
  - like: podman-subuid-missing
  - like: container-runtime-restricted
