schema: 1
id: windows-service-did-not-start
title: A Windows service did not start
confidence: medium
modules: [win_service]
match:
  pattern:
    - 'Failed to start service ''(?P<name>[^'']+? \([^'']+\))'''
    - 'Cannot start service ''?(?P<name>[^'']+?)''? on computer'
    - 'Service ''(?P<name>[^'']+? \([^'']+\))'' cannot be started'
    - 'The service did not start due to a logon failure'
    - 'The service cannot be started, either because it is disabled'
    - 'The service did not respond to the start or control request'
cause: >-
  Windows could not start %{?name:`%{name}`}%{!name:the service}. Most often its program exited at once, over its
  configuration or a port in use; only the event log says.
fix:
  - do: 'Read the reason on the host, then the program''s own log:'
    code: Get-WinEvent -FilterHashtable @{LogName='System'; ProviderName='Service Control Manager'} -MaxEvents 5 | Format-List
  - do: >-
      Correct the setting that it names. If the service runs as a user, check the password and the right to log on
      as a service.
causes:
  - when: {pattern: 'logon failure'}
    confidence: medium
    cause: >-
      Windows could not start %{?name:`%{name}`}%{!name:the service}. Its account has a wrong password, or lacks
      the right to log on as a service.
    fix:
      - do: 'Check the password, and grant the right:'
        yaml: |
          - ansible.windows.win_user_right:
              name: SeServiceLogonRight
              users: [SERVICE_ACCOUNT]
              action: add
  - when: {pattern: 'because it is disabled'}
    confidence: medium
    cause: >-
      Windows could not start %{?name:`%{name}`}%{!name:the service}. It, or a service that it depends on, is
      disabled.
    fix:
      - do: 'Enable it with `win_service` and `start_mode: auto` or `manual`.'
references:
  - https://github.com/ansible/ansible/issues/59100
  - https://github.com/ansible-collections/ansible.windows/issues/445
examples:
  - reported: https://github.com/ansible-collections/ansible.windows/issues/445
    log: |
      fatal: [win1]: FAILED! => {"changed": false, "msg": "Failed to start service 'AppServer (AppServer)'."}
  - source: PowerShell at 929903692e, src/Microsoft.PowerShell.Commands.Management/resources/ServiceResources.resx
    log: |
      fatal: [host1]: FAILED! => {"msg": "Service 'Print Spooler (Spooler)' cannot be started due to the following error: Cannot start service Spooler on computer '.'."}
  - source: Windows' error text in impacket 0.10.0, impacket/system_errors.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "non-zero return code", "rc": 1, "stdout": "The service did not start due to a logon failure."}
  - source: Windows' error text in impacket 0.10.0, impacket/system_errors.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "non-zero return code", "rc": 1, "stdout": "The service cannot be started, either because it is disabled or because it has no enabled devices associated with it."}
  - source: Windows' error text in impacket 0.10.0, impacket/system_errors.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "non-zero return code", "rc": 1, "stdout": "The service did not respond to the start or control request in a timely fashion."}
near_misses:
  - like: windows-service-missing
  - like: docker-veth-unavailable
