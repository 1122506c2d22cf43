schema: 1
id: network-command-timeout
title: The device did not return to its prompt in time
confidence: medium
match:
  pattern:
    - 'command timeout triggered(?:, timeout value is (?P<seconds>\d+))?'
    - 'timeout value (?P<seconds>\d+) seconds reached while trying to send command'
    - 'timeout trying to send command'
    - 'ncclient timed out while waiting for an rpc reply'
    - 'RpcTimeoutError\('
values:
  command: {pattern: 'send command: b?''?([^''\n]+)'}
cause: >-
  The device did not finish%{?command: `%{command}`}%{?seconds: within %{seconds} seconds}. Most often the
  command is just slow, as a copy, a commit or a long configuration is. One that asks a question, or ends at
  a prompt that Ansible does not recognise, times out too.
fix:
  - do: 'For a slow command, allow more time on that task (Juniper''s own modules take `timeout`):'
    yaml: |
      vars:
        ansible_command_timeout: 300
  - do: If the message still gives the old limit, set `command_timeout` under `[persistent_connection]` in ansible.cfg, and upgrade ansible.netcommon.
  - do: 'If the command asks a question when you type it, answer it:'
    yaml: |
      - ansible.netcommon.cli_command:
          command: clear counters
          prompt: '\[confirm\]'
          answer: y
  - do: >-
      If every command times out, check `ansible_network_os` and look for a login menu;
      ANSIBLE_PERSISTENT_LOG_MESSAGES=True with ANSIBLE_LOG_PATH records the session, passwords
      included.
references:
  - https://github.com/ansible/ansible-documentation/blob/ef72400cc2f70f974ffbb30b63098b31dbd36b07/docs/docsite/rst/network/user_guide/network_debug_troubleshooting.rst
  - https://github.com/ncclient/ncclient/blob/v0.6.13/ncclient/operations/rpc.py
  - https://github.com/ansible-collections/ansible.netcommon/blob/v8.4.0/plugins/connection/network_cli.py
examples:
  - source: ansible.netcommon 8.4.0, plugins/connection/network_cli.py
    log: |
      fatal: [switch1]: FAILED! => {"changed": false, "msg": "command timeout triggered, timeout value is 30 secs.\nSee the timeout setting options in the Network Debug and Troubleshooting Guide."}
  - source: ansible.netcommon 8.4.0, plugins/connection/network_cli.py
    log: |
      fatal: [switch1]: FAILED! => {"changed": false, "msg": "timeout value 30 seconds reached while trying to send command: b'write memory'"}
  - source: ansible.netcommon 8.4.0, plugins/connection/network_cli.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "timeout value 30 seconds reached while trying to send command: b'show running-config'"}
  - source: ansible 2.3.0, lib/ansible/plugins/connection/network_cli.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "timeout trying to send command: write memory"}
  - source: ncclient 0.6.13, ncclient/operations/rpc.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "ncclient timed out while waiting for an rpc reply."}
  - source: py-junos-eznc at 316142a5, lib/jnpr/junos/exception.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "RpcTimeoutError(host: 192.0.2.1, cmd: commit-configuration, timeout: 30)"}
near_misses:
  - like: network-socket-gone
