schema: 1
id: rabbitmq-queue-differs
title: A RabbitMQ queue or exchange exists with other attributes
modules: [rabbitmq_queue, rabbitmq_exchange]
match:
  pattern: 'RabbitMQ RESTAPI doesn''t support attribute changes for existing'
cause: It exists already with other attributes than the task gives, and RabbitMQ cannot change those after creation.
fix:
  - do: >-
      Make the task's `durable`, `auto_delete` and arguments match the existing ones. Limits and TTLs can be changed
      with a policy instead.
  - do: Otherwise delete it and create it anew, which loses its messages and bindings.
references:
  - https://www.rabbitmq.com/docs/queues
examples:
  - source: community.rabbitmq of Ansible 13.4.0, plugins/modules/rabbitmq_queue.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "RabbitMQ RESTAPI doesn't support attribute changes for existing queues. Attempting to change durable from 'False' to 'True'"}
near_misses:
  - like: rabbitmq-command-failed
