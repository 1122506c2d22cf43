schema: 1
id: ssh-control-socket-unusable
title: ssh cannot create its control socket
confidence: high
match:
  pattern:
    - 'unix_listener: cannot bind to path:? (?P<socket>[^\s:]+)'
    - 'via ssh: bind: Operation not permitted'
    - 'Cannot write to ControlPath (?P<socket>\S+)'
    - 'muxserver_listen(?::| bind\(\):) (?:link mux listener|Operation not|Permission|No such|Input)'
    - 'Control socket connect\((?P<socket>[^)]+)\): (?:Permission denied|Operation not)'
    - 'Failed to connect to new control master'
    - 'mux_client_request_session: send fds failed'
    - 'getsockname failed: Not a socket'
unless:
  # Those are the causes, and the socket's failure only follows.
  - pattern: 'too long|Permission denied \(|connect to host'
  # There the socket works, and the server refused a session on it.
  - text: 'Session open refused by peer'
values:
  absent: {pattern: '(No such file or directory)'}
  denied: {pattern: '(: Permission denied)'}
cause: >-
  ssh could not set up its connection-sharing socket%{?socket: at `%{socket}`} on the controller.
  %{?absent:Its folder is missing.}%{!absent:%{?denied:Its folder belongs to another user, as after a run
  with sudo.}%{!denied:Most often it is on a filesystem without Unix sockets (a shared folder, a Docker
  Desktop mount, Cygwin).}}
fix:
  - do: >-
      Put the sockets in a local folder of your own, and remove any `ControlPath` from `ssh_args`:
    run: export ANSIBLE_SSH_CONTROL_PATH_DIR="$(mktemp -d)"
  - do: 'Where sockets do not work at all, turn sharing off in ansible.cfg:'
    code: |
      [ssh_connection]
      ssh_args = -o ControlMaster=no
causes:
  - when: {pattern: 'send fds failed|getsockname failed: Not a socket'}
    confidence: medium
    title: This ssh cannot share connections
    cause: The controller's ssh cannot share a connection, as Ansible asks by default. Most likely it is Cygwin's or Windows' own `ssh.exe`, which lack that feature.
    fix:
      - do: 'Turn sharing off in ansible.cfg, or run Ansible in WSL with the ssh of Linux:'
        code: |
          [ssh_connection]
          ssh_args = -o ControlMaster=no -o ControlPath=none
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/plugins/connection/ssh.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: UNREACHABLE! => {"changed": false, "msg": "Failed to connect to the host via ssh: unix_listener: cannot bind to path /srv/sockets/9a78bc346e56fc2edcb59b9e077e7300fa7144e6.xpGmLYhO2kcFxO5A: No such file or directory", "unreachable": true}
  - source: ansible-core 2.14.18, plugins/connection/ssh.py, around the output of OpenSSH 9.2p1
    log: |
      fatal: [web1]: UNREACHABLE! => {"changed": false, "msg": "Failed to connect to the host via ssh: unix_listener: cannot bind to path /run/cp/web1.zF0WVa9gnr5Sgmza: No such file or directory", "unreachable": true}
  - source: ansible-core 2.20.3, plugins/connection/ssh.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Cannot write to ControlPath /home/ci/.ansible/cp"}
  - source: OpenSSH at 0ef0f5a83, ssh.c
    log: |
      fatal: [web1]: UNREACHABLE! => {"changed": false, "msg": "Failed to connect to the host via ssh: Failed to connect to new control master", "unreachable": true}
  - source: OpenSSH at 0ef0f5a83, mux.c
    log: |
      fatal: [web1]: UNREACHABLE! => {"changed": false, "msg": "Failed to connect to the host via ssh: Control socket connect(/home/ci/.ansible/cp/5f2c1a9b7e): Permission denied", "unreachable": true}
  - reported: https://github.com/ansible/ansible/issues/9478
    log: |
      fatal: [host1]: FAILED! => {"changed": false, "msg": "muxserver_listen bind(): Operation not permitted"}
  - source: OpenSSH 9.2p1, the text in its ssh program, in the message of ansible-core 2.14.18, plugins/connection/ssh.py
    log: |
      fatal: [web1]: UNREACHABLE! => {"changed": false, "msg": "Failed to connect to the host via ssh: mux_client_request_session: send fds failed", "unreachable": true}
  - source: OpenSSH 9.2p1, the text in its ssh program, in the message of ansible-core 2.14.18, plugins/connection/ssh.py
    log: |
      fatal: [web1]: UNREACHABLE! => {"changed": false, "msg": "Failed to connect to the host via ssh: getsockname failed: Not a socket", "unreachable": true}
  - source: OpenSSH 7.4p1, misc.c
    log: |
      fatal: [web1]: UNREACHABLE! => {"changed": false, "msg": "Failed to connect to the host via ssh: bind: Operation not permitted", "unreachable": true}
near_misses:
  - like: ssh-control-path-too-long
  - like: ssh-session-refused
  - recorded: ansible-core 2.14.18
    log: |
      PLAY [web1] ********************************************************************

      TASK [ansible.builtin.ping] ****************************************************
      fatal: [web1]: UNREACHABLE! => {"changed": false, "msg": "Failed to connect to the host via ssh: Control socket connect(/srv/cp/web1): Permission denied\r\nWarning: Permanently added '[127.0.0.1]:2222' (ED25519) to the list of known hosts.\r\ndeploy@127.0.0.1: Permission denied (publickey,password).", "unreachable": true}
