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
      If every command times out, check `ansible_network_os`, look for a login menu, and on RouterOS add `+cet512w` to the user;
      ANSIBLE_PERSISTENT_LOG_MESSAGES=True with ANSIBLE_LOG_PATH records the session, passwords
      included.
causes:
  - when: {value: {command: '^(?:do )?copy run\S* start'}}
    confidence: medium
    title: The command waits for an answer
    cause: '`%{command}` most likely waits at a question, such as "Destination filename", which nothing answers.'
    fix:
      - do: 'Let the platform''s `_config` module save, as on IOS:'
        yaml: |
          - cisco.ios.ios_config:
              save_when: modified
      - do: 'If it asks nothing and is only slow, set `ansible_command_timeout: 120`.'
  - when: {value: {command: '^(?:do )?(?:reload|reboot|delete|(?:wr\w* )?erase|clear (?:counters|logging|line)|crypto key|no username|format|mkdir|rmdir|request system (?:reboot|halt)|execute reboot|save)\b'}}
    confidence: medium
    title: The command waits for an answer
    cause: '`%{command}` asks for a confirmation, and most likely waits there, because the task gives no answer.'
    fix:
      - do: 'Answer it, with the words that the device shows when you type the command:'
        yaml: |
          - ansible.netcommon.cli_command:
              command: %{command}
              prompt: confirm
              answer: y
  - when: {value: {command: '^copy \S+ \S+'}}
    confidence: medium
    cause: >-
      `%{command}` did not finish. A copy asks for the host and file name first, and an image then takes far longer than the
      default 30 seconds.
    fix:
      - do: 'Turn the questions off with `file prompt quiet`, or answer them with `prompt` and `answer`, and allow more time on the task:'
        yaml: |
          vars:
            ansible_command_timeout: 1800
  - when: {value: {command: '^(?:terminal |screen-length|set cli |no pag|/system (?:resource|identity) print)'}}
    confidence: medium
    title: The prompt is not recognised
    cause: >-
      The device did not come back to a prompt that Ansible knows, even after `%{command}`. Most likely `ansible_network_os`
      does not fit it, or the prompt has colour codes or unusual characters.
    fix:
      - do: Set the platform that fits, and look for a menu or a forced password change when you log in by hand.
      - do: On RouterOS, add `+cet512w` to `ansible_user`, and keep the identity to 19 letters, digits and dashes.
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
  - source: ansible.netcommon 8.4.0, plugins/connection/network_cli.py
    log: |
      fatal: [sw1]: FAILED! => {"changed": false, "msg": "timeout value 30 seconds reached while trying to send command: b'copy running-config startup-config'"}
  - source: ansible.netcommon 8.4.0, plugins/connection/network_cli.py
    log: |
      fatal: [sw1]: FAILED! => {"changed": false, "msg": "timeout value 30 seconds reached while trying to send command: b'reload'"}
  - source: ansible.netcommon 8.4.0, plugins/connection/network_cli.py
    log: |
      fatal: [sw1]: FAILED! => {"changed": false, "msg": "timeout value 30 seconds reached while trying to send command: b'copy tftp://192.0.2.5/image.bin flash:'"}
  - source: ansible.netcommon 8.4.0, plugins/connection/network_cli.py
    log: |
      fatal: [sw1]: FAILED! => {"changed": false, "msg": "timeout value 30 seconds reached while trying to send command: b'terminal length 0'"}
near_misses:
  - like: network-socket-gone
