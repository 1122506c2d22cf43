schema: 1
id: api-socket-missing
title: The socket of a daemon's API does not exist
level: system
confidence: medium
match:
  pattern: '''Connection aborted\.'', \w*error\(2, ''No such file or directory'
cause: The module connects to a Unix socket that does not exist on %{host}. Most likely that is Docker's, and the daemon is not installed or not running there.
fix:
  - do: Install and start Docker before this task. For rootless Docker or Docker Desktop, set `docker_host` to its socket.
references:
  - https://docs.docker.com/engine/daemon/start/
examples:
  - source: pip's copy of urllib3, src/pip/_vendor/urllib3/connectionpool.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "ConnectionError: ('Connection aborted.', FileNotFoundError(2, 'No such file or directory'))"}
near_misses:
  - like: connection-reset
