schema: 1
id: ssh-connection-dropped
title: The SSH session ended while the task ran
level: family
confidence: medium
retryable: true
match:
  pattern:
    - '(?:Shared connection|Connection) to \S+ closed(?:\.| by remote host)'
    - '(?:client_loop: send disconnect|packet_write_wait|Write failed): .*(?:Broken pipe|reset)'
    - 'Timeout, server \S+ not responding'
    - 'ControlPersist broken pipe'
    - 'mux_client_request_session: read from master failed'
    - 'Read from remote host \S+ (?:Connection|Operation|No route)'
also:
  - pattern: '(?:host via|reached over) (?:ssh|scp|sftp)|SSH Error|SSH encountered|ControlPersist broken pipe'
cause: >-
  The SSH session to %{host} was open and then ended mid-task, so the login is fine. Most often the network dropped a quiet
  connection, or the host stalled under load; otherwise it rebooted.
fix:
  - &keep_alive
    do: 'Keep the connection alive and retry it, and run a long task with `async` and `poll`:'
    yaml: |
      ansible_ssh_common_args: -o ServerAliveInterval=30
      ansible_ssh_retries: 3
  - &look
    do: 'See whether the host restarted or ran out of memory:'
    run: uptime; sudo journalctl -k | grep -i 'out of memory'
  - do: If it always stops at once at a `raw` or `script` task, the command exits with 255, which ssh reports the same way.
causes:
  - when: {text: Received exit status from master 255}
    confidence: medium
    retryable: false
    title: The remote command exited with 255
    cause: The command on %{host} itself exited with 255, as `exit -1` does. ssh uses that code for its own failures, so Ansible took it for a lost connection.
    fix:
      - do: Make the script exit with another code, or run it with `command` or `shell` instead of `raw` or `script`.
  - when: {earlier: '(?:^|: )(?P<restart>(?:reboot|restart (?:the )?(?:server|machine|host)).*)'}
    confidence: medium
    cause: The SSH session to %{host} ended after "%{restart}". Most likely the play went on before the machine had gone down and come back.
    fix:
      - do: Restart it with `ansible.builtin.reboot`, which waits for both.
  - when: {task: '(?:^|: )[^:]*\b(?:netplan|network\w*|interfaces?|nmcli|firewalld?|ufw|iptables|nftables|sshd|vpn|wireguard|kill\w*)\b[^:]*$'}
    unless: {task: '\b(?:install|download|gather|get\b|check|docker|podman)'}
    confidence: medium
    retryable: false
    title: The task cut its own connection
    cause: The SSH session to %{host} ended during `%{task}`. Most likely that change to the network, firewall or running processes cut Ansible's own connection; otherwise the link dropped by chance, and a second run passes.
    fix:
      - do: 'Make sure that it leaves SSH open. Then run it with `async` and `poll: 0`, followed by `wait_for_connection`, at the new address if that changes.'
  - when: {task: '\b(?:download|install|build|compil|make|upgrad|updat|pull|wait|clon|backup|restor|import|extract|unarchiv)'}
    confidence: medium
    cause: >-
      The SSH session to %{host} ended during `%{task}`, which probably runs long and prints nothing. Most likely the network
      dropped the quiet connection, or the host stalled for lack of memory.
    fix: [*keep_alive, *look]
  - when: {text: closed by remote host}
    confidence: medium
    cause: '%{host} itself closed the SSH session mid-task. Most often it was shutting down or rebooting, because of this task, the one before or an automatic update.'
    fix:
      - do: If a task reboots the host, use `ansible.builtin.reboot`. On a new machine, wait for `cloud-init status --wait` first.
      - *look
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/plugins/connection/ssh.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: UNREACHABLE! => {"changed": false, "msg": "Failed to connect to the host via ssh: Shared connection to 127.0.0.1 closed.", "unreachable": true}
  - source: ansible-core 2.14.18, plugins/connection/ssh.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Data could not be sent because of ControlPersist broken pipe: "}
  - source: OpenSSH at 0ef0f5a83, mux.c
    log: |
      fatal: [web1]: UNREACHABLE! => {"changed": false, "msg": "Failed to connect to the host via ssh: mux_client_request_session: read from master failed: Broken pipe", "unreachable": true}
  - source: OpenSSH at 0ef0f5a83, clientloop.c
    log: |
      fatal: [web1]: UNREACHABLE! => {"changed": false, "msg": "Failed to connect to the host via ssh: Timeout, server web1 not responding.", "unreachable": true}
  - source: OpenSSH at 0ef0f5a83, clientloop.c
    log: |
      fatal: [web1]: UNREACHABLE! => {"changed": false, "msg": "Failed to connect to the host via ssh: Read from remote host web1: Connection reset by peer", "unreachable": true}
  - reported: https://github.com/splunk/attack_range/issues/228
    log: |
      TASK [search_head : download splunk] ***
      fatal: [splunk-server]: UNREACHABLE! => {"changed": false, "msg": "Failed to connect to the host via ssh: Shared connection to 127.0.0.1 closed.", "unreachable": true}
  - source: OpenSSH 9.2p1, clientloop.c, in the message of ansible-core 2.14.18, plugins/connection/ssh.py
    log: |
      TASK [Reboot] ***
      changed: [web1]
      TASK [Install the packages] ***
      fatal: [web1]: UNREACHABLE! => {"changed": false, "msg": "Failed to connect to the host via ssh: client_loop: send disconnect: Broken pipe", "unreachable": true}
  - recorded: ansible-core 2.14.18
    log: |
      TASK [Kill the stale sessions] ***
      fatal: [web1]: UNREACHABLE! => {"changed": false, "msg": "Failed to connect to the host via ssh: Shared connection to 127.0.0.1 closed.", "unreachable": true}
  - source: OpenSSH 9.2p1, clientloop.c, in the message of ansible-core 2.14.18, plugins/connection/ssh.py
    log: |
      fatal: [web1]: UNREACHABLE! => {"changed": false, "msg": "Failed to connect to the host via ssh: Connection to 192.0.2.10 closed by remote host.", "unreachable": true}
  - reported: https://github.com/ansible/ansible/issues/28490
    log: |
      Failed to connect to the host via ssh: OpenSSH_6.6.1, OpenSSL 1.0.1i-fips 6 Aug 2014 debug1: Reading configuration data /etc/ssh/ssh_config ... debug3: mux_client_read_packet: read header failed: Broken pipe debug2: Received exit status from master 255 Shared connection to 192.0.2.1 closed.
near_misses:
  - like: become-program-missing
  - like: ssh-key-refused
