schema: 1
id: rabbitmq-request-refused
title: RabbitMQ refused a policy, plugin, permission or join
confidence: medium
modules: [rabbitmq_policy, rabbitmq_plugin, rabbitmq_user]
match:
  pattern:
    - 'are not recognised policy settings'
    - ':plugins_not_found|The following plugins were not found'
    - 'incompatible_feature_flags'
    - 'cannot cluster node with itself'
    - 'Virtual host ''[^'']+'' does not exist'
    - ':no_such_user, '
unless:
  # An old module takes the header of rabbitmqctl's table for a name.
  - text: "Virtual host 'vhost' does"
values:
  known: {pattern: '(are not recognised policy settings|plugins_not_found|plugins were not found|incompatible_feature_flags|cannot cluster node with itself|Virtual host|no_such_user)'}
  meaning:
    of: known
    table:
      'are not recognised policy settings': 'A key of the policy is misspelt or unknown to this version. RabbitMQ 4 removed mirrored classic queues, and `ha-mode` with them.'
      'plugins_not_found': 'That plugin does not come with this RabbitMQ.'
      'plugins were not found': 'That plugin does not come with this RabbitMQ.'
      'incompatible_feature_flags': 'The two nodes run versions or plugins whose feature flags do not fit.'
      'cannot cluster node with itself': 'The first node was told to join itself.'
      'Virtual host': 'The virtual host has not been created; `test` and `/test` are different names.'
      'no_such_user': 'That user has not been created, or an earlier run deleted it.'
  remedy:
    of: known
    table:
      'are not recognised policy settings': 'Correct the key. In place of an `ha-` policy, use quorum queues.'
      'plugins_not_found': 'Correct the name from `rabbitmq-plugins list`, or first put its `.ez` file for this version in the plugins folder.'
      'plugins were not found': 'Correct the name from `rabbitmq-plugins list`, or first put its `.ez` file for this version in the plugins folder.'
      'incompatible_feature_flags': 'Install the same RabbitMQ version and plugins on every node.'
      'cannot cluster node with itself': 'Skip the task there: `when: inventory_hostname != groups[''GROUP''][0]`. If it is another host, the two share a host name.'
      'Virtual host': 'Create it first with rabbitmq_vhost, under exactly that name.'
      'no_such_user': 'Use rabbitmq_user, with `state: present` or `absent`, which checks first.'
cause: RabbitMQ runs, and refused the command. %{meaning}
fix:
  - do: '%{remedy}'
references:
  - https://www.rabbitmq.com/docs/cli
examples:
  - source: RabbitMQ at 5b09e556da, deps/rabbit/src/rabbit_policy.erl
    log: |
      fatal: [host1]: FAILED! => {"cmd": "rabbitmqctl set_policy ha . {}", "msg": "non-zero return code", "rc": 1, "stderr": "Validation failed\n[{<<\"ha-mode\">>,<<\"all\">>}] are not recognised policy settings"}
  - source: RabbitMQ at 5b09e556da, deps/rabbitmq_cli/lib/rabbitmq/cli/plugins/commands/set_command.ex
    log: |
      fatal: [host1]: FAILED! => {"cmd": "rabbitmq-plugins set rabbitmq_top2", "msg": "non-zero return code", "rc": 1, "stderr": "The following plugins were not found: rabbitmq_top2"}
  - source: RabbitMQ at 5b09e556da, deps/rabbit/src/rabbit_db_cluster.erl
    log: |
      fatal: [host1]: FAILED! => {"cmd": "rabbitmqctl join_cluster rabbit@mq1", "msg": "non-zero return code", "rc": 1, "stderr": "Error:\nincompatible_feature_flags"}
  - source: RabbitMQ at 5b09e556da, deps/rabbitmq_cli/lib/rabbitmq/cli/ctl/commands/join_cluster_command.ex
    log: |
      fatal: [host1]: FAILED! => {"cmd": "rabbitmqctl join_cluster rabbit@mq1", "msg": "non-zero return code", "rc": 1, "stderr": "Error: cannot cluster node with itself: rabbit@mq1"}
  - source: RabbitMQ at 5b09e556da, deps/rabbitmq_cli/lib/rabbitmqctl.ex
    log: |
      fatal: [host1]: FAILED! => {"cmd": "rabbitmqctl set_permissions -p /app app .* .* .*", "msg": "non-zero return code", "rc": 1, "stderr": "Virtual host '/app' does not exist"}
  - source: RabbitMQ at 5b09e556da, deps/rabbitmq_cli/lib/rabbitmq/cli/core/exit_codes.ex
    log: |
      fatal: [host1]: FAILED! => {"cmd": "rabbitmqctl delete_user guest", "rc": 1, "stderr": "Error:\n{:no_such_user, \"guest\"}", "msg": "non-zero return code"}
near_misses:
  - like: rabbitmq-module-misreads-output
