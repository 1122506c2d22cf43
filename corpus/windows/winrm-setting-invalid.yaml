schema: 1
id: winrm-setting-invalid
title: A WinRM connection variable cannot be used
confidence: high
match:
  pattern: '(?P<known>read_timeout_sec must exceed operation_timeout_sec|message encryption is set to ''always'' but|_pem file not found)'
values:
  meaning:
    of: known
    table:
      read_timeout_sec must exceed operation_timeout_sec: The read timeout must be longer than the operation timeout, and only one of them was raised.
      message encryption is set to 'always' but: Basic and certificate logins cannot encrypt messages.
      _pem file not found: The client certificate or its key is not at that path on the controller.
  remedy:
    of: known
    table:
      read_timeout_sec must exceed operation_timeout_sec: 'Set both, as in `ansible_winrm_operation_timeout_sec: 120` and `ansible_winrm_read_timeout_sec: 150`.'
      message encryption is set to 'always' but: 'Set `ansible_winrm_transport: ntlm`, or use HTTPS and remove `ansible_winrm_message_encryption`.'
      _pem file not found: Give full paths in `ansible_winrm_cert_pem` and `ansible_winrm_cert_key_pem`; in AWX they must exist inside the job.
cause: Ansible did not contact %{host}. %{meaning}
fix:
  - do: '%{remedy}'
references:
  - https://github.com/diyan/pywinrm/blob/739df6fb80/winrm/transport.py
examples:
  - source: pywinrm at 739df6fb80, winrm/protocol.py
    log: |
      fatal: [win1]: UNREACHABLE! => {"changed": false, "msg": "ntlm: read_timeout_sec must exceed operation_timeout_sec, and both must be non-zero", "unreachable": true}
near_misses:
  - like: winrm-read-timeout
