schema: 1
id: paramiko-session-failed
title: paramiko could not open an SSH session with the host
confidence: medium
retryable: true
match:
  pattern:
    - '(?:^|: )No existing session'
    - 'Error reading SSH protocol banner'
    - 'Unable to connect to port (?P<port>\d+) on (?P<address>[^\s,]+)'
  status: unreachable
cause: >-
  This connection uses the paramiko library instead of the ssh program, and no SSH server answered it at
  %{host}%{?port: on port %{port}}. %{?port:Most often the machine is not up at that address and port, or
  needs a jump host from ~/.ssh/config, which paramiko is not given.}%{!port:The port is open, so most often
  the machine is still booting or too slow to greet.}
fix:
  - do: Try plain `ssh` to the same address and port, and correct `ansible_host` or `ansible_port`.
  - do: >-
      If plain `ssh` works, set `ansible_connection: ssh`, and remove `transport = paramiko` from
      ansible.cfg.
  - do: For a new machine, run `wait_for_connection` first; for a slow one, pass `--timeout 60`.
references:
  - https://github.com/ansible/ansible/blob/v2.14.18/lib/ansible/plugins/connection/paramiko_ssh.py
  - https://github.com/paramiko/paramiko/blob/86971581/paramiko/transport.py
examples:
  - source: paramiko at 86971581, paramiko/transport.py
    log: |
      fatal: [web1]: UNREACHABLE! => {"changed": false, "msg": "Error reading SSH protocol banner", "unreachable": true}
  - source: paramiko at 86971581, paramiko/transport.py
    log: |
      fatal: [web1]: UNREACHABLE! => {"changed": false, "msg": "No existing session", "unreachable": true}
  - source: paramiko at 86971581, paramiko/ssh_exception.py
    log: |
      fatal: [web1]: UNREACHABLE! => {"changed": false, "msg": "[Errno None] Unable to connect to port 22 on 192.0.2.10", "unreachable": true}
near_misses:
  - like: network-ssh-failed
