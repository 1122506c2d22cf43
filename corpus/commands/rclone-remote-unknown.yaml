schema: 1
id: rclone-remote-unknown
title: rclone's configuration lacks the remote
confidence: medium
match:
  text: didn't find section in config file
cause: rclone on %{host} has no remote of that name. Each user has a separate `~/.config/rclone/rclone.conf`, and `become` switches to root's.
fix:
  - do: Deploy the configuration first, and name it with `--config` or run the task as its owner. `rclone listremotes` shows the names.
references:
  - https://rclone.org/docs/
examples:
  - source: rclone 1.60.1, the program's messages
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "rclone lsd backup:", "msg": "non-zero return code", "rc": 1, "stderr": "Failed to create file system for \"backup:\": didn't find section in config file", "stdout": ""}
near_misses:
  - like: restic-repository-unusable
