schema: 1
id: ssh-connect-failed
title: ssh could not open a connection to the host's port
level: family
confidence: medium
match:
  pattern: 'ssh: connect to host (?P<address>\S+) port (?P<port>\d+): (?P<reason>.{1,80})'
also:
  - pattern: '(?:host via|reached over) (?:ssh|scp|sftp)|SSH Error|SSH encountered'
values:
  unusable: {pattern: '(Cannot assign|Can.t assign|Address family|Invalid argument)', in: reason}
  silent: {pattern: '(timed out)', in: reason}
  blocked: {pattern: '(Permission denied|not permitted)', in: reason}
cause: >-
  The controller could not open a connection to %{address} port %{port} (%{reason}), so users, keys and
  passwords played no part.%{?blocked: The controller's own firewall or sandbox blocks it.}%{?unusable: The
  address is unusable from here, such as IPv6 without an IPv6 route.}%{?silent: A firewall drops the packets, or the
  machine is not up at that address.}
fix:
  - do: >-
      Test from where Ansible runs, as the same user:
    run: nc -vz -w 5 %{address} %{port}
  - do: >-
      Check `ansible_host` and `ansible_port`, then open the way: the host's firewall or security group, and the
      controller's own firewall and VPN.
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/plugins/connection/ssh.py
examples:
  - source: OpenSSH 9.2p1, sshconnect.c
    log: |
      fatal: [web1]: UNREACHABLE! => {"changed": false, "msg": "Failed to connect to the host via ssh: ssh: connect to host 192.0.2.10 port 22: Permission denied", "unreachable": true}
near_misses:
  - like: ssh-key-refused
