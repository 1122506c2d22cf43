schema: 1
id: rabbitmq-node-unreachable
title: rabbitmqctl cannot reach the RabbitMQ node
confidence: medium
retryable: true
modules: [rabbitmq_user, rabbitmq_vhost, rabbitmq_plugin, rabbitmq_policy]
match:
  pattern:
    - 'unable to (?:perform an operation on|connect to) nodes? \[?[\\"'']*(?P<node>[\w*.-]+@[\w*.-]+)'
    - 'Target node is unreachable \(e\.g\. due to hostname resolution'
    - 'requires the [\\"'']*rabbit[\\"'']* app to be running'
    - 'Job for rabbitmq-server\.service failed'
    - 'this command requires the target node to be running'
unless:
  # The node answered and refused the cookie.
  - pattern: 'Authentication failed \(rejected by the remote node\)|Invalid challenge reply|check if the Erlang cookie is identical'
values:
  stopped: {pattern: '(app to be running)'}
cause: >-
  The RabbitMQ node%{?node: %{node}} %{?stopped:answers, but its application is stopped or still
  starting}%{!stopped:does not answer, most often because it is not running}. %{!stopped:Its name is `rabbit@`
  plus the short host name, so a changed or unresolvable host name also breaks it. }An Erlang version that this
  RabbitMQ does not support, or a bad config file, stops it from booting.
fix:
  - do: >-
      If an earlier task ran `stop_app`, start the application again:
    if: stopped
    run: sudo rabbitmqctl start_app
  - do: 'See whether it runs, under which name, and why not:'
    run: epmd -names; getent hosts "$(hostname -s)"; sudo journalctl -u rabbitmq-server -n 50
  - do: >-
      Put the short host name in `/etc/hosts`, start the service, and wait with `rabbitmqctl
      await_startup`.
  - do: 'If the node has another name, pass it, since the modules default to `rabbit`:'
    yaml: |
      node: rabbit@myhost
causes:
  - when: {pattern: 'not running at all\W+other nodes on \S+ \[(?P<others>[^\]]+)\]'}
    unless: {pattern: 'other nodes on \S+ \[\W?rabbitmq-?(?:cli|ctl|prelaunch)'}
    confidence: medium
    retryable: false
    title: The RabbitMQ node has another name
    cause: >-
      The RabbitMQ node that the task addresses is not running, but the host has `%{others}`. Most likely the task uses the
      wrong name.
    fix:
      - do: >-
          Set the module's `node`, or `RABBITMQ_NODENAME` in the task's `environment`, to the running node. If both should run,
          start the other.
references:
  - https://github.com/ansible-collections/community.rabbitmq/blob/1.6.0/plugins/modules/rabbitmq_user.py
  - https://github.com/ansible/ansible/issues/65038
  - https://github.com/ansible-collections/community.rabbitmq/issues/32
examples:
  - reported: https://github.com/openmessaging/benchmark/issues/19
    log: |
      Error: unable to perform an operation on node 'rabbit@mq1'. Please see diagnostics information and suggestions below.
      rabbit@mq1:
        * connected to epmd (port 4369) on mq1
        * epmd reports: node 'rabbit' not running at all
  - reported: https://github.com/openedx-unsupported/configuration/issues/606
    log: |
      Error: unable to connect to node rabbit@localhost: nodedown
  - reported: https://github.com/rockandska/ansible-role-rabbitmq/issues/22
    log: |
      fatal: [node1]: FAILED! => {"changed": false, "cmd": "/usr/sbin/rabbitmq-plugins enable --online rabbitmq_management", "msg": "Error: this command requires the target node to be running.\nArguments given:\n\tenable --online rabbitmq_management", "rc": 64}
  - source: ansible-core 2.20.3, lib/ansible/modules/systemd_service.py, with the message of systemd 252
    log: |
      fatal: [host1]: FAILED! => {"msg": "Unable to start service rabbitmq-server: Job for rabbitmq-server.service failed because the control process exited with error code.\nSee \"systemctl status rabbitmq-server.service\" and \"journalctl -xeu rabbitmq-server.service\" for details."}
  - source: rabbitmq-server at 5b09e556da, deps/rabbitmq_cli/lib/rabbitmqctl.ex
    log: |
      Error: this command requires the 'rabbit' app to be running on the target node. Start it with 'rabbitmqctl start_app'.
  - reported: https://github.com/ansible/ansible/commit/bacf7c42b459141a55ad3b6bd4c775d8233e2fd1
    log: |
      fatal: [host1]: FAILED! => {"rc": 69, "stderr": "Error: unable to perform an operation on node 'test@c65c2bc59398'. Please see diagnostics information and suggestions below.\n  * epmd reports: node 'test' not running at all\n                  other nodes on c65c2bc59398: [rabbit]\n"}
  - reported: https://github.com/ansible/ansible/commit/bacf7c42b459141a55ad3b6bd4c775d8233e2fd1
    log: |
      Most common reasons for this are:

       * Target node is unreachable (e.g. due to hostname resolution, TCP connection or firewall issues)
near_misses:
  - like: rabbitmq-cookie-mismatch
