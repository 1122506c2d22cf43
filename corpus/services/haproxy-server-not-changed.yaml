schema: 1
id: haproxy-server-not-changed
title: The haproxy module cannot reach or change a backend's server
modules: [haproxy]
match:
  pattern:
    - 'unable to locate haproxy socket'
    - 'The specified backend ''(?P<server>[^'']+)'' was not found'
    - 'server (?P<server>\S+) not status ''(?P<state>\w+)'' after \d+ retries'
cause: >-
  There is no HAProxy admin socket at the task's `socket` on %{host}. The default is /var/run/haproxy.sock, and packages
  put it elsewhere.
fix:
  - do: >-
      Set `socket` to the path of `stats socket ... level admin` in haproxy.cfg, and delegate the task to the load
      balancer.
causes:
  - when: {pattern: 'specified backend'}
    confidence: medium
    cause: >-
      The running HAProxy has no `%{server}`. `host` must be the name on the backend's `server` line, which need not be
      the inventory's.
    fix:
      - do: Use the names from haproxy.cfg for `backend` and `host`. If they are new there, reload HAProxy first.
  - when: {pattern: 'not status'}
    confidence: medium
    cause: >-
      `%{server}` did not become %{state} in time. For UP, its health check still fails; for a drain, connections are
      still open.
    fix:
      - do: >-
          Read the server's last check on HAProxy's stats page, and mend the service. If it is only slow, raise
          `wait_retries`.
references:
  - https://github.com/ansible-collections/community.general/blob/12.4.0/plugins/modules/haproxy.py
examples:
  - source: community.general 12.4.0, plugins/modules/haproxy.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "unable to locate haproxy socket"}
  - source: community.general 12.4.0, plugins/modules/haproxy.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "The specified backend 'app/web1' was not found!"}
  - source: community.general 12.4.0, plugins/modules/haproxy.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "server app/web1 not status 'UP' after 25 retries. Aborting."}
near_misses:
  - like: wait-for-port-timeout
