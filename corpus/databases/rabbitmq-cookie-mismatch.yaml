schema: 1
id: rabbitmq-cookie-mismatch
title: The Erlang cookie differs from the RabbitMQ node's
confidence: medium
modules: [rabbitmq_user, rabbitmq_vhost, rabbitmq_plugin]
match:
  pattern:
    - 'Authentication failed \(rejected by the remote node\)'
    - 'Invalid challenge reply'
    - 'suggestion: check if the Erlang cookie is identical'
cause: >-
  The node answered but refused the connection, most likely over the Erlang cookie. Most often the cookie file
  was replaced without a restart. Otherwise it differs between cluster members, or the command ran as a user
  with a cookie of its own.
fix:
  - do: >-
      Put the same `/var/lib/rabbitmq/.erlang.cookie` on every node, owned by `rabbitmq` with mode
      0400. Stop the service before replacing it, and start it before this task.
  - do: 'Run rabbitmqctl and the rabbitmq modules with `become: true`.'
  - do: >-
      If the cookies agree, check that both sides use the same host name for the node, and that both
      or neither use TLS between nodes.
references:
  - https://github.com/rabbitmq/rabbitmq-server/issues/613
examples:
  - reported: https://github.com/rabbitmq/rabbitmq-server/issues/613
    log: |
      Error: unable to perform an operation on node 'rabbit@mq1'. Please see diagnostics information and suggestions below.
        * TCP connection succeeded but Erlang distribution failed
        * Authentication failed (rejected by the remote node), please check the Erlang cookie
  - source: rabbitmq-server at 5b09e556da, deps/rabbit_common/src/rabbit_nodes_common.erl
    log: |
      * TCP connection succeeded but Erlang distribution failed
      * suggestion: check if the Erlang cookie is identical for all server nodes and CLI tools
  - source: Erlang/OTP 25.2.3, dist_util
    log: |
      fatal: [host1]: FAILED! => {"msg": "** Connection attempt from node 'rabbit@mq2' rejected. Invalid challenge reply. **"}
near_misses:
  - like: rabbitmq-node-unreachable
