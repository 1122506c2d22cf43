schema: 1
id: winrm-read-timeout
title: The Windows host stopped answering WinRM during a task
confidence: medium
retryable: true
match:
  pattern:
    - 'port=5?598[56]\): Read timed out'
    - 'winrm connection error: .*Read timed out'
    - 'HTTP read timeout during PSRP script execution'
    - 'WinRMOperationTimeoutError'
cause: >-
  WinRM took the request but sent no answer in time. Most often the host is too busy (updates, an installer,
  too little memory) to answer within the read timeout.
fix:
  - do: >-
      Allow more time; the read timeout must be the larger (with psrp:
      `ansible_psrp_operation_timeout` and `ansible_psrp_read_timeout`):
    yaml: |
      ansible_winrm_operation_timeout_sec: 120
      ansible_winrm_read_timeout_sec: 150
  - do: >-
      If the task changes the network, firewall or WinRM, run it with `async: 600` and `poll: 0`,
      then `ansible.builtin.wait_for_connection`.
  - do: Restart Windows with `ansible.windows.win_reboot`, never from a command or installer.
references:
  - https://github.com/diyan/pywinrm/blob/v0.3.0/winrm/protocol.py
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/plugins/connection/psrp.py
  - https://github.com/ansible/ansible/issues/78797
examples:
  - reported: https://github.com/ansible/ansible/issues/78797
    log: |
      winrm connection error: HTTPSConnectionPool(host='192.0.2.10', port=5986): Read timed out. (read timeout=30)
  - source: ansible-core 2.20.3, lib/ansible/plugins/connection/psrp.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "HTTP read timeout during PSRP script execution"}
  - source: pywinrm 0.3.0, winrm/protocol.py
    log: |
      An exception occurred during task execution. To see the full traceback, use -vvv. The error was: winrm.exceptions.WinRMOperationTimeoutError
      fatal: [host1]: FAILED! => {"msg": "Unexpected failure during module execution.", "stdout": ""}
near_misses:
  - like: winrm-not-listening
  - like: docker-call-timed-out
