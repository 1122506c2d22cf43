schema: 1
id: id-not-mapped-in-container
title: The owner is outside the ids that the container has
level: family
confidence: medium
match:
  pattern:
    - 'ch(?:own|grp): changing (?:ownership|group) of .{1,300}: Invalid argument'
cause: >-
  The kernel on %{host} does not know that user or group id. Most likely this is an unprivileged or rootless container, which maps only
  65,536 ids; otherwise the path is on an NFSv4 mount whose server does not know the name.
fix:
  - do: Use an id below 65536, or widen the container's range in /etc/subuid and /etc/subgid on its host.
  - do: For NFSv4, give both machines the same account and the same `Domain` in /etc/idmapd.conf.
references:
  - https://man7.org/linux/man-pages/man7/user_namespaces.7.html
examples:
  - source: coreutils 9.1, bin/chown
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "chown 200000 /srv/app", "msg": "non-zero return code", "rc": 1, "stderr": "chown: changing ownership of '/srv/app': Invalid argument"}
near_misses:
  - like: ownership-change-refused
