schema: 1
id: ssh-session-refused
title: The SSH server accepted the login but would not run a command
confidence: medium
match:
  pattern:
    - 'Session open refused by peer'
    - '(?:shell|exec|PTY allocation) request failed on channel'
also:
  - pattern: '(?:host via|reached over) (?:ssh|scp|sftp)|SSH Error|SSH encountered'
unless:
  # ssh then tried a new connection, and that one's error says more.
  - pattern: 'Permission denied \(|connect to host|exchange_identification|Shared connection to'
cause: >-
  The login to %{host} worked, but the server refused a session on it. Usually many tasks are
  delegated to one machine and exceed sshd's `MaxSessions` (10 by default) on the shared connection.
  Otherwise the account may only transfer files or forward ports, or the host has run out of
  processes.
fix:
  - do: >-
      If the task is delegated from many hosts, limit it, or raise `MaxSessions` on that machine:
    yaml: |
      throttle: 5
  - do: >-
      Otherwise see whether the account may run a command at all:
    run: ssh USER@%{host} id
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/plugins/connection/ssh.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      web1 | UNREACHABLE! => {
          "changed": false,
          "msg": "Failed to connect to the host via ssh: mux_client_request_session: session request failed: Session open refused by peer\r\nFailed to connect to new control master",
          "unreachable": true
      }
  - source: OpenSSH at 0ef0f5a83, clientloop.c
    log: |
      fatal: [web1]: UNREACHABLE! => {"changed": false, "msg": "Failed to connect to the host via ssh: exec request failed on channel 0", "unreachable": true}
near_misses:
  - like: ssh-connection-dropped
  - source: OpenSSH 9.2p1, mux.c, in the message of ansible-core 2.14.18, plugins/connection/ssh.py
    log: |
      fatal: [web1]: UNREACHABLE! => {"changed": false, "msg": "Failed to connect to the host via ssh: mux_client_request_session: session request failed: Session open refused by peer\r\ndeploy@192.0.2.10: Permission denied (publickey).", "unreachable": true}
