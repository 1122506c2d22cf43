schema: 1
id: docker-rootless-setup-refused
title: The set-up tool for rootless Docker refused to run
confidence: high
match:
  pattern:
    - 'Refusing to install rootless Docker as the root user'
    - 'Aborting because rootful Docker \S+ is running'
    - 'Missing system requirements\. Run the following commands to'
cause: Rootless Docker is set up by the user who will own it, and this task ran as root.
fix:
  - do: >-
      Run the task with `become_user` set to that user, after `loginctl enable-linger` for it, and set
      `XDG_RUNTIME_DIR` to its `/run/user/UID`.
causes:
  - when: {pattern: 'because rootful Docker'}
    cause: >-
      The system's own Docker runs on %{host} and this user can reach it, so the tool does not add a second one.
    fix:
      - do: To have both, pass `--force`.
      - do: >-
          Otherwise stop and disable `docker.service` and `docker.socket`, which stops their containers, and delete
          the leftover socket.
  - when: {pattern: 'Missing system requirements'}
    cause: >-
      %{host} lacks something that rootless Docker needs, usually `uidmap`, iptables or the user's ranges in
      `/etc/subuid`.
    fix:
      - do: In an earlier task, as root, do what the commands at the end of the output do.
references:
  - https://docs.docker.com/engine/security/rootless/
examples:
  - source: moby at b985e2313a, contrib/dockerd-rootless-setuptool.sh
    log: |
      fatal: [host1]: FAILED! => {"cmd": "dockerd-rootless-setuptool.sh install", "rc": 1, "stderr": "[ERROR] Refusing to install rootless Docker as the root user", "msg": "non-zero return code"}
  - source: moby at b985e2313a, contrib/dockerd-rootless-setuptool.sh
    log: |
      fatal: [host1]: FAILED! => {"cmd": "dockerd-rootless-setuptool.sh install", "rc": 1, "stderr": "[ERROR] Aborting because rootful Docker (/var/run/docker.sock) is running and accessible. Set --force to ignore.", "msg": "non-zero return code"}
  - source: moby at b985e2313a, contrib/dockerd-rootless-setuptool.sh
    log: |
      fatal: [host1]: FAILED! => {"cmd": "dockerd-rootless-setuptool.sh install", "rc": 1, "stderr": "[ERROR] Missing system requirements. Run the following commands to", "msg": "non-zero return code"}
near_misses:
  - like: docker-socket-denied
