schema: 1
id: network-socket-gone
title: The background connection to the device closed or never started
confidence: medium
match:
  pattern:
    - 'socket[_ ]path (?:\S+ )?does not exist or cannot be found'
    - 'unable to connect to socket.*socket path issue'
    - 'persistent connection idle timeout triggered'
    - 'unable to open shell'
values:
  login: {pattern: '(unable to open shell)'}
cause: >-
  Ansible keeps the device's session in a background process, and that process is gone. %{?login:Most often
  the first login to the device failed; only Ansible's log file gives the reason.}%{!login:Most often it
  timed out, while idle or during a slow command; only Ansible's log file tells that from a dropped session
  or a failed login.}
fix:
  - do: 'Run again with a log, and read the lines before this error:'
    run: ANSIBLE_LOG_PATH=ansible.log ansible-playbook -vvvv site.yml
  - do: 'Raise both timeouts:'
    yaml: |
      ansible_connect_timeout: 120
      ansible_command_timeout: 120
    unless: {value: {login: .}}
  - do: >-
      If it fails on the first task, check the address, login and host key with `ssh`. After a
      reload, run `meta: reset_connection`.
causes:
  - when: {value: {delegate: .}}
    unless: {value: {delegate: '^(?:localhost|127\.0\.0\.1)$'}}
    confidence: medium
    cause: >-
      The task is delegated to %{delegate}, and the background connection to that device never came up. Most likely the login
      or jump host settings that the play's host has are not set for the delegate.
    fix:
      - do: >-
          Give the delegate its own `ansible_host`, login, `ansible_network_os` and proxy settings in the inventory. To reach a
          device through a bastion use `ProxyCommand`, not `delegate_to`.
      - do: 'Read the reason in a log:'
        run: ANSIBLE_LOG_PATH=ansible.log ansible-playbook -vvvv site.yml
references:
  - https://github.com/ansible/ansible-documentation/blob/ef72400cc2f70f974ffbb30b63098b31dbd36b07/docs/docsite/rst/network/user_guide/network_debug_troubleshooting.rst
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/module_utils/connection.py
examples:
  - source: ansible-core 2.20.3, lib/ansible/module_utils/connection.py
    log: |
      fatal: [switch1]: FAILED! => {"changed": false, "msg": "socket path /home/ci/.ansible/pc/82d9a53ce0 does not exist or cannot be found. See Troubleshooting socket path issues in the Network Debug and Troubleshooting Guide"}
  - source: ansible-core 2.20.3, lib/ansible/module_utils/connection.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "Unable to connect to socket '/home/ci/.ansible/pc/4f53cda18c'. See Troubleshooting socket path issues in the Network Debug and Troubleshooting Guide."}
  - source: ansible-core 2.20.3, lib/ansible/cli/scripts/ansible_connection_cli_stub.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "persistent connection idle timeout triggered, timeout value is 30 secs.\nSee the timeout setting options in the Network Debug and Troubleshooting Guide."}
  - source: ansible 2.3.0, lib/ansible/plugins/action/nxos.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "unable to open shell. Please see: https://docs.ansible.com/ansible/network_debug_troubleshooting.html#unable-to-open-shell"}
  - source: ansible-core 2.20.3, module_utils/connection.py
    log: |
      fatal: [sw2 -> sw1]: FAILED! => {"changed": false, "msg": "unable to connect to socket /home/dev/.ansible/pc/ff42547828. See the socket path issue category in Network Debug and Troubleshooting Guide"}
  - source: ansible-core 2.20.3, module_utils/connection.py
    log: |
      fatal: [sw1 -> localhost]: FAILED! => {"changed": false, "msg": "unable to connect to socket /home/dev/.ansible/pc/ff42547828. See the socket path issue category in Network Debug and Troubleshooting Guide"}
near_misses:
  - like: network-command-timeout
