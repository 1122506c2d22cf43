schema: 1
id: rabbitmq-command-failed
title: A rabbitmq module could not use rabbitmqctl
level: family
confidence: medium
modules: [rabbitmq_user, rabbitmq_vhost, rabbitmq_policy]
match:
  pattern:
    - 'rabbitmqctl exited with non-zero code'
    - 'Could not (?:determine|parse) the version of the RabbitMQ server'
    - 'Wrong user used to run the .rabbitmqctl'
    - 'Only root or rabbitmq (?:should|can) run'
values:
  reason: {pattern: '^(?:stderr: )?Error:? ?(.{1,160}?)\.?$'}
cause: >-
  The rabbitmq modules run rabbitmqctl and read its output, and that failed%{?reason:: `%{reason}`}. Most often
  the module is older than this RabbitMQ's output format. Otherwise the task is not root, or the node is not
  fully up.
fix:
  - do: 'Upgrade the modules:'
    run: ansible-galaxy collection install community.rabbitmq --upgrade
  - do: 'Run the task with `become: true`, and check that the tool works on %{host}:'
    run: sudo rabbitmqctl status
  - do: Create a vhost before the users and policies that name it.
causes:
  - when: {pattern: 'Wrong user used|Only root or rabbitmq'}
    cause: RabbitMQ's tools need root, and the task on %{host} ran as another user.
    fix:
      - do: 'Add `become: true`.'
references:
  - https://github.com/ansible-collections/community.rabbitmq/blob/1.6.0/plugins/modules/rabbitmq_user.py
examples:
  - source: community.rabbitmq 1.6.0, plugins/modules/rabbitmq_user.py
    log: |
      Could not determine the version of the RabbitMQ server.
  - reported: https://github.com/mrlesmithjr/ansible-rabbitmq/pull/44
    log: |
      Only root or rabbitmq can run rabbitmqctl
  - source: community.rabbitmq 1.6.0, plugins/modules/rabbitmq_user.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "rabbitmqctl exited with non-zero code: Error: timeout"}
  - source: community.rabbitmq 1.6.0, plugins/modules/rabbitmq_user.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "Wrong user used to run the `rabbitmqctl` utility: Only root or rabbitmq should run rabbitmqctl"}
near_misses:
  - like: rabbitmq-cookie-mismatch
