schema: 1
id: erlang-cookie-file-unusable
title: Erlang refuses its cookie file
confidence: high
match:
  pattern:
    - 'Cookie file (?P<file>\S+) must be accessible by owner only'
    - 'Error when reading (?P<file>\S+\.erlang\.cookie): eacces'
cause: >-
  `%{file}` has the wrong owner or mode. Erlang reads it only if it belongs to the user that runs the node, and nobody
  else has access.
fix:
  - do: 'Write it with `owner: rabbitmq`, `group: rabbitmq` and `mode: "0400"`, then restart RabbitMQ.'
references:
  - https://www.rabbitmq.com/docs/cli#erlang-cookie
examples:
  - source: Erlang/OTP 25.2.3, kernel/ebin/auth.beam
    log: |
      fatal: [host1]: FAILED! => {"cmd": "rabbitmqctl status", "rc": 1, "stderr": "Cookie file /var/lib/rabbitmq/.erlang.cookie must be accessible by owner only", "msg": "non-zero return code"}
  - source: Erlang/OTP 25.2.3, kernel/ebin/auth.beam
    log: |
      fatal: [host1]: FAILED! => {"cmd": "rabbitmqctl status", "rc": 1, "stderr": "Error when reading /var/lib/rabbitmq/.erlang.cookie: eacces", "msg": "non-zero return code"}
near_misses:
  - like: rabbitmq-cookie-mismatch
