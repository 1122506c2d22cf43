schema: 1
id: rabbitmq-management-api-refused
title: RabbitMQ's management API refused the module
confidence: medium
modules: [rabbitmq_queue, rabbitmq_exchange, rabbitmq_binding]
match:
  pattern: 'Invalid response from RESTAPI when trying to check if'
cause: >-
  The management API did not answer the module's first request as expected, most often because it refused the login.
  The default, guest, works only from localhost and is often deleted; any other user needs a management tag and rights
  on the virtual host.
fix:
  - do: 'Set `login_user` and `login_password` to a user with `tags: administrator` and permissions on that `vhost`.'
references:
  - https://www.rabbitmq.com/docs/management#permissions
examples:
  - source: community.rabbitmq 1.6.0, plugins/modules/rabbitmq_queue.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "Invalid response from RESTAPI when trying to check if queue exists"}
near_misses:
  - like: rabbitmq-queue-differs
