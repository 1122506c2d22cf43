schema: 1
id: ssh-stopped-with-reason
title: ssh stopped over a setting or an old server
level: family
confidence: medium
match:
  pattern: '(?P<known>DH GEX group out of range|Protocol major versions differ|remote port forwarding failed|Could not request local forwarding|Cannot specify -J with ProxyCommand|jumphost loop via|Bad stdio forwarding specification|mux_client_hello_exchange: write packet|This service allows sftp connections only)'
also:
  - pattern: '(?:host via|reached over) (?:ssh|scp|sftp)|SSH Error|SSH encountered'
values:
  meaning:
    of: known
    table:
      DH GEX group out of range: The server is old and offers a Diffie-Hellman group that is too small for this ssh.
      Protocol major versions differ: The server speaks only SSH version 1, which OpenSSH has dropped.
      remote port forwarding failed: The ssh configuration sets `RemoteForward` for this host, and another session holds that port.
      Could not request local forwarding: The ssh configuration sets `LocalForward` for this host, and another session holds that port.
      Cannot specify -J with ProxyCommand: Both `-J` and a `ProxyCommand` are given for this host.
      jumphost loop via: The `ProxyJump` setting applies to the jump host too, so ssh would reach it through itself.
      Bad stdio forwarding specification: The `-W` of a `ProxyCommand` did not get a host and port.
      'mux_client_hello_exchange: write packet': The shared connection that ssh keeps for this host is stale, or was closing just then.
      This service allows sftp connections only: sshd limits this account to SFTP, and Ansible must run commands.
  remedy:
    of: known
    table:
      DH GEX group out of range: 'Upgrade its software, or choose another exchange with `ansible_ssh_common_args: -o KexAlgorithms=diffie-hellman-group14-sha1`.'
      Protocol major versions differ: Turn on version 2 there (`ip ssh version 2` on Cisco, with an RSA key of 2048 bits).
      remote port forwarding failed: 'Turn forwards off for Ansible with `ansible_ssh_common_args: -o ClearAllForwardings=yes`.'
      Could not request local forwarding: 'Turn forwards off for Ansible with `ansible_ssh_common_args: -o ClearAllForwardings=yes`.'
      Cannot specify -J with ProxyCommand: Keep one of them, in `ssh_args` or `ansible_ssh_common_args`.
      jumphost loop via: Leave the jump host out of the group or `Host` pattern that has the setting.
      Bad stdio forwarding specification: Write `-W %h:%p` (`-W [%h]:%p` for IPv6), and put the whole command in double quotes.
      'mux_client_hello_exchange: write packet': Remove the sockets in ~/.ansible/cp and run again. If it recurs, set `ssh_args = -o ControlMaster=no` under `[ssh_connection]` in ansible.cfg.
      This service allows sftp connections only: Connect as a user with a shell, or take this one out of the `Match` block that has `ForceCommand internal-sftp`.
cause: ssh stopped on the way to %{host} with "%{known}". %{meaning}
fix:
  - do: '%{remedy}'
references:
  - https://github.com/openssh/openssh-portable/blob/0ef0f5a839/ssh.c
examples:
  - source: OpenSSH at 0ef0f5a839, ssh.c
    log: |
      fatal: [web1]: UNREACHABLE! => {"changed": false, "msg": "Failed to connect to the host via ssh: jumphost loop via bastion", "unreachable": true}
  - source: OpenSSH at 0ef0f5a839, mux.c
    log: |
      fatal: [web1]: UNREACHABLE! => {"changed": false, "msg": "Failed to connect to the host via ssh: mux_client_hello_exchange: write packet: Broken pipe", "unreachable": true}
near_misses:
  - like: ssh-key-refused
