schema: 1
id: redis-server-unreachable
title: No Redis server answers at that address
confidence: medium
retryable: true
modules: [redis, redis_data, redis_info]
match:
  pattern:
    - 'Could not connect to (?:Redis|Valkey) at (?P<address>\S+[^\s:])'
    - 'Error -?\d+ connecting to (?P<address>[\w.-]+:6379)'
    - 'Job for redis[\w@-]*\.service failed'
cause: >-
  Redis is not answering%{?address: at %{address}}, most often because it is stopped or failed to start. It
  exits when `bind` names an address that the host lacks (often `::1`), on a directive from another version, or
  when it cannot write its log or data folder. If it runs, its `bind` leaves out that address.
fix:
  - do: 'See why it stopped:'
    run: sudo journalctl -u 'redis*' -n 30; sudo tail -n 30 /var/log/redis/*.log
  - do: >-
      Correct `bind`, `port`, `dir` and `logfile` in redis.conf, restart, and `wait_for` the port
      before this task.
references:
  - https://github.com/ansible-collections/community.general/blob/12.4.0/plugins/modules/redis.py
examples:
  - recorded: ansible-core 2.14.18, Redis 7.0.15
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": ["redis-cli", "ping"], "msg": "non-zero return code", "rc": 1, "stderr": "Could not connect to Redis at 127.0.0.1:6379: Connection refused", "stdout": ""}
  - source: ansible-core 2.20.3, lib/ansible/modules/systemd_service.py, with the message of systemd 252
    log: |
      fatal: [host1]: FAILED! => {"msg": "Unable to start service redis-server: Job for redis-server.service failed because the control process exited with error code.\nSee \"systemctl status redis-server.service\" and \"journalctl -xeu redis-server.service\" for details."}
  - source: redis-py 4.3.4, redis/asyncio/connection.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "Error 111 connecting to localhost:6379. Connection refused."}
near_misses:
  - like: redis-auth-failed
  - like: oracle-connection-failed
