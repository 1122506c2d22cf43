schema: 1
id: ssh-jump-host-failed
title: The jump host or ProxyCommand failed
confidence: medium
match:
  pattern:
    - 'Connection closed by UNKNOWN port 65535'
    - 'stdio forwarding (?:request )?failed'
    - 'channel \d+: open failed: (?:connect failed|administratively prohibited)'
also:
  - pattern: '(?:host via|reached over) (?:ssh|scp|sftp)|SSH Error|SSH encountered'
unless:
  # The jump host's own error says more.
  - pattern: 'Could not resolve hostname|connect to host \S+ port|TargetNotConnected'
  # So does the shell, when the proxy program is missing.
  - pattern: 'exec: \S+ not found'
  # So does a key file that ssh could not use, or a host key that has changed.
  - pattern: 'UNPROTECTED PRIVATE KEY|(?:^|ssh: )(?:no such identity|Load key ")|Identity file \S+ not accessible|IDENTIFICATION HAS CHANGED'
values:
  login: {pattern: '(Permission denied \(|Host key verification failed)'}
cause: >-
  The jump host or `ProxyCommand` on the way to %{host} ended before the target answered, and the log does
  not say why. Most often the login to the jump host failed, since Ansible's user, key, password and
  host-key settings apply only to the target.
fix:
  - do: 'Try the hop alone from where Ansible runs. It should print the target''s SSH greeting:'
    run: ssh -W TARGET:22 USER@BASTION
  - do: 'Give the jump host its own user and key, and put its host key in `known_hosts`:'
    yaml: |
      ansible_ssh_common_args: -o ProxyCommand="ssh -i ~/.ssh/KEY -W %h:%p USER@BASTION"
  - do: >-
      Check that the jump host has `AllowTcpForwarding yes`, and that the target's firewall admits
      it.
causes:
  - when: {text: 'websocket: bad handshake'}
    confidence: medium
    cause: >-
      The `ProxyCommand` for %{host}, most likely `cloudflared access ssh`, reached a web server that did not open the tunnel.
      The tunnel is down or has no SSH route for that name, or Access refused the token.
    fix:
      - do: >-
          Check that the tunnel runs and routes that hostname to `ssh://`, then log in with `cloudflared access login`, or
          pass a service token in CI.
  - when: {value: {login: .}}
    confidence: medium
    cause: >-
      The jump host on the way to %{host} was reached, but the login there failed or its host key is
      unknown. Ansible's user, key, password and host-key settings apply only to the target.
    fix:
      - do: 'Give the jump host its own user and key, and put its host key in `known_hosts`:'
        yaml: |
          ansible_ssh_common_args: -o ProxyCommand="ssh -i ~/.ssh/KEY -W %h:%p USER@BASTION"
      - do: 'Try the hop alone from where Ansible runs. It should print the target''s SSH greeting:'
        run: ssh -W TARGET:22 USER@BASTION
  - when: {pattern: 'open failed: (?P<refusal>connect failed[^\n]*|administratively prohibited)'}
    cause: The login to the jump host worked, but it could not connect on to %{host} (%{refusal}).
    fix:
      - do: >-
          From the jump host, check that the target's address and port answer and that its firewall admits it.
          "Prohibited" means that the jump host needs `AllowTcpForwarding yes`.
  - when: {text: Session open refused by peer}
    confidence: medium
    retryable: true
    cause: The jump host was reached, but would not open a connection on to %{host}. Most often the target's SSH port does not answer, as while it boots; otherwise forwarding is not allowed.
    fix:
      - do: 'Retry, with `ansible_ssh_retries: 5`. If it stays so, test the target''s port from the jump host, and look at its console or restart it.'
      - do: If no target can be reached, check `AllowTcpForwarding` on the jump host.
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/plugins/connection/ssh.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: UNREACHABLE! => {"changed": false, "msg": "Failed to connect to the host via ssh: kex_exchange_identification: Connection closed by remote host\r\nConnection closed by UNKNOWN port 65535", "unreachable": true}
  - source: ansible-core 2.14.18, plugins/connection/ssh.py, around the output of OpenSSH 9.2p1
    log: |
      fatal: [web1]: UNREACHABLE! => {"changed": false, "msg": "Failed to connect to the host via ssh: channel 0: open failed: connect failed: Connection refused\r\nstdio forwarding failed\r\nkex_exchange_identification: Connection closed by remote host\r\nConnection closed by UNKNOWN port 65535", "unreachable": true}
  - recorded: ansible-core 2.14.18
    log: |
      web1 | UNREACHABLE! => {
          "changed": false,
          "msg": "Failed to connect to the host via ssh: jump@127.0.0.1: Permission denied (publickey,password,keyboard-interactive).\r\nkex_exchange_identification: Connection closed by remote host\r\nConnection closed by UNKNOWN port 65535",
          "unreachable": true
      }
  - recorded: ansible-core 2.14.18
    log: |
      web1 | UNREACHABLE! => {
          "changed": false,
          "msg": "Failed to connect to the host via ssh: Permission denied, please try again.\r\nPermission denied, please try again.\r\njump@127.0.0.1: Permission denied (publickey,password,keyboard-interactive).\r\nkex_exchange_identification: Connection closed by remote host\r\nConnection closed by UNKNOWN port 65535",
          "unreachable": true
      }
  - recorded: ansible-core 2.14.18
    log: |
      web1 | UNREACHABLE! => {
          "changed": false,
          "msg": "Failed to connect to the host via ssh: Host key verification failed.\r\nkex_exchange_identification: Connection closed by remote host\r\nConnection closed by UNKNOWN port 65535",
          "unreachable": true
      }
  - reported: https://github.com/redhat-cop/agnosticd/commit/4d2f6c9f9062b678160e3e2073d7e8c398ab059f
    log: |
      fatal: [web1]: UNREACHABLE! => {"changed": false, "msg": "Failed to connect to the host via ssh: Stdio forwarding request failed: Session open refused by peer\r\nssh_exchange_identification: Connection closed by remote host\r\n", "unreachable": true}
  - source: cloudflared at d1df7985bd, vendor/github.com/gorilla/websocket/client.go
    log: |
      fatal: [web1]: UNREACHABLE! => {"changed": false, "msg": "Failed to connect to the host via ssh: websocket: bad handshake\r\nConnection closed by UNKNOWN port 65535", "unreachable": true}
near_misses:
  - like: ssh-closed-before-login
  - like: ssh-proxy-program-missing
  - source: OpenSSH 9.2p1, sshconnect.c, in the message of ansible-core 2.14.18, plugins/connection/ssh.py
    log: |
      fatal: [web1]: UNREACHABLE! => {"changed": false, "msg": "Failed to connect to the host via ssh: ssh: connect to host 192.0.2.1 port 22: Connection timed out\r\nkex_exchange_identification: Connection closed by remote host\r\nConnection closed by UNKNOWN port 65535", "unreachable": true}
  - source: OpenSSH 9.2p1, sshconnect2.c, in the message of ansible-core 2.14.18, plugins/connection/ssh.py
    log: |
      fatal: [web1]: UNREACHABLE! => {"changed": false, "msg": "Failed to connect to the host via ssh: no such identity: /home/dev/.ssh/bastion: No such file or directory\r\ndev@192.0.2.1: Permission denied (publickey).\r\nkex_exchange_identification: Connection closed by remote host\r\nConnection closed by UNKNOWN port 65535", "unreachable": true}
