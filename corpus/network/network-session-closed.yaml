schema: 1
id: network-session-closed
title: The device closed the SSH session
confidence: medium
retryable: true
match:
  pattern:
    - '^(?:Task failed: Module failed: )?(?:Socket is closed|Channel closed\.?|SSH session not active|Not connected to NETCONF server)$'
    - '(?:ConnectionError|OSError|socket\.error): Socket is closed'
    - 'Unexpected session close'
cause: >-
  The device ended the session that Ansible keeps open between tasks. Most often it reloaded, or an earlier
  command (`exit`, or a change to SSH, AAA or the management address) logged Ansible out. Retrying with
  `until` reuses the dead session.
fix:
  - do: 'After a reload, or a pause longer than its idle timeout, open a new session:'
    yaml: |
      - ansible.builtin.meta: reset_connection
      - ansible.builtin.wait_for_connection:
  - do: >-
      Remove `exit` and `logout` from the commands, and look in the device's log for why it closed
      the line.
references:
  - https://github.com/ansible-collections/cisco.nxos/issues/782
  - https://github.com/ansible/ansible/issues/43092
examples:
  - reported: https://github.com/ansible-collections/cisco.nxos/issues/782
    log: |
      fatal: [switch1]: FAILED! => {"changed": false, "attempts": 3, "msg": "Socket is closed"}
  - source: paramiko 2.12.0, paramiko/channel.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "MODULE FAILURE", "module_stderr": "ansible.module_utils.connection.ConnectionError: Socket is closed"}
  - source: ncclient 0.6.13, ncclient/transport/errors.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "Unexpected session close"}
near_misses:
  - like: network-socket-gone
  - like: ssh-file-transfer-failed
