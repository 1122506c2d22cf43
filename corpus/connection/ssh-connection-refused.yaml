schema: 1
id: ssh-connection-refused
title: Nothing listens on the host's SSH port
confidence: medium
retryable: true
match:
  pattern: 'connect to host (?P<address>\S+) port (?P<port>\d+): Connection refused'
also:
  - pattern: '(?:host via|reached over) (?:ssh|scp|sftp)|SSH Error|SSH encountered'
cause: >-
  %{address} is up, but nothing accepts SSH on port %{port}. Either sshd is not running there yet, as on a machine that is
  still booting, or it listens on another port.
fix:
  - do: 'On the host''s console, see whether sshd runs and where. Start it, or set `ansible_port` to its port:'
    run: sudo ss -tlnp | grep ssh
  - do: 'For a new or rebooted machine, set `gather_facts: false` and run `wait_for_connection` first.'
causes:
  - when: {os_family: windows}
    confidence: medium
    retryable: false
    cause: '%{host} is a Windows host with no SSH server, and Ansible uses SSH unless told otherwise.'
    fix:
      - do: 'Set `ansible_connection: winrm` for it, in variables that it really gets.'
  - when: {value: {address: '^127\.0\.0\.1$', port: '^22$'}}
    confidence: medium
    retryable: false
    cause: >-
      %{host} has the address 127.0.0.1, where nothing listens on port 22. Most likely it is behind a forwarded port, as with
      Vagrant, Packer or a container, and `ansible_port` is missing or overridden with 22.
    fix:
      - do: Set `ansible_port` to the forwarded port. If a tool writes the inventory, remove your own `ansible_port` and `ansible_host`.
      - do: 'If the controller itself is meant, set `ansible_connection: local`.'
  - when: {earlier: '(?:^|: )(?:reboot|restart (?:the )?(?:server|machine|host))'}
    confidence: medium
    cause: '%{address} refuses SSH after the play restarted it, so it is most likely still booting.'
    fix:
      - do: Use `ansible.builtin.reboot`, or run `wait_for_connection` after the restart.
  - when: {earlier: 'sshd|harden|ssh port|restart ssh'}
    confidence: medium
    retryable: false
    cause: '%{address} refuses port %{port} after the play changed its SSH server. Most likely sshd moved to another port; otherwise it did not start again.'
    fix:
      - do: Set `ansible_port` to the new port from that task on, with `set_fact`, and in the inventory for later runs.
      - do: If the port did not change, run `sshd -t` on the console to find the bad setting.
  - when: {earlier: fail2ban}
    confidence: medium
    cause: '%{address} refuses port %{port} after the play set up fail2ban, which has most likely banned the controller.'
    fix:
      - do: Unban the controller's address from the console, and add it to `ignoreip`.
  - when: {value: {address: '^127\.0\.1\.1$', port: '^22$'}}
    retryable: false
    confidence: medium
    cause: >-
      127.0.1.1 is the address that /etc/hosts gives the controller's own name, so Ansible tried SSH to the machine that it
      runs on, which has no SSH server.
    fix:
      - do: 'If this machine is meant, set `ansible_connection: local`. Otherwise put the other one''s address in `ansible_host`.'
  - when: {value: {address: '^0\.0\.0\.0$'}}
    retryable: false
    confidence: medium
    cause: >-
      0.0.0.0 is no machine's address, and a connection to it goes to the controller itself. It is a placeholder, or the
      address that a service listens on.
    fix:
      - do: Put the machine's real address in `ansible_host`; for a container's published port, use 127.0.0.1 and that port.
  - when: {value: {address: '^172\.17\.0\.(?:[2-9]|\d\d+)$', port: '^22$'}}
    retryable: false
    confidence: medium
    cause: '%{address} is most likely a container on Docker''s default network, and containers seldom run an SSH server.'
    fix:
      - do: >-
          Set `ansible_connection: community.docker.docker`, with the container's name as the host, or install and start sshd
          in it.
  - when: {value: {address: '^(?:localhost|127\.)'}}
    confidence: medium
    cause: Port %{port} on the controller should lead to a virtual machine, container or tunnel, and nothing listens on it. That is not running, or has another port now.
    fix:
      - do: Start it, and set `ansible_port` to its present port. For a Vagrant machine, `vagrant ssh-config` shows it.
  - when: {value: {port: '^(?:\d{3,}|[013-9]\d|2[013-9])$'}}
    confidence: medium
    cause: '%{address} is up, but nothing accepts SSH on port %{port}. Most likely sshd is on another port, such as 22 on a host that has not been set up yet.'
    fix:
      - do: Set `ansible_port` to the port that plain `ssh` reaches; for a first run, pass `-e ansible_port=22`.
      - do: If the port is right, start sshd from the console.
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/plugins/connection/ssh.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: UNREACHABLE! => {"changed": false, "msg": "Failed to connect to the host via ssh: ssh: connect to host 127.0.0.1 port 2222: Connection refused", "unreachable": true}
  - reported: https://github.com/hashicorp/packer/issues/5601
    log: |
      fatal: [artifactory]: UNREACHABLE! => {"changed": false, "msg": "Failed to connect to the host via ssh: ssh: connect to host 127.0.0.1 port 22: Connection refused\r\n", "unreachable": true}
  - source: OpenSSH 9.2p1, sshconnect.c, in the message of ansible-core 2.14.18, plugins/connection/ssh.py
    log: |
      fatal: [windows1]: UNREACHABLE! => {"changed": false, "msg": "Failed to connect to the host via ssh: ssh: connect to host 192.0.2.10 port 22: Connection refused", "unreachable": true}
  - source: OpenSSH 9.2p1, sshconnect.c, in the message of ansible-core 2.14.18, plugins/connection/ssh.py
    log: |
      fatal: [web1]: UNREACHABLE! => {"changed": false, "msg": "Failed to connect to the host via ssh: ssh: connect to host 192.0.2.10 port 2222: Connection refused", "unreachable": true}
  - source: OpenSSH 9.2p1, sshconnect.c, in the message of ansible-core 2.14.18, plugins/connection/ssh.py
    log: |
      TASK [Reboot] ***
      changed: [web1]
      TASK [Install the packages] ***
      fatal: [web1]: UNREACHABLE! => {"changed": false, "msg": "Failed to connect to the host via ssh: ssh: connect to host 192.0.2.10 port 22: Connection refused", "unreachable": true}
  - source: OpenSSH 9.2p1, sshconnect.c, in the message of ansible-core 2.14.18, plugins/connection/ssh.py
    log: |
      TASK [Restart sshd] ***
      changed: [web1]
      TASK [Install the packages] ***
      fatal: [web1]: UNREACHABLE! => {"changed": false, "msg": "Failed to connect to the host via ssh: ssh: connect to host 192.0.2.10 port 22: Connection refused", "unreachable": true}
  - source: OpenSSH 9.2p1, sshconnect.c, in the message of ansible-core 2.14.18, plugins/connection/ssh.py
    log: |
      TASK [Start fail2ban] ***
      changed: [web1]
      TASK [Install the packages] ***
      fatal: [web1]: UNREACHABLE! => {"changed": false, "msg": "Failed to connect to the host via ssh: ssh: connect to host 192.0.2.10 port 22: Connection refused", "unreachable": true}
  - source: OpenSSH at 0ef0f5a839, sshconnect.c
    log: |
      fatal: [web1]: UNREACHABLE! => {"changed": false, "msg": "Failed to connect to the host via ssh: ssh: connect to host 127.0.1.1 port 22: Connection refused", "unreachable": true}
  - source: OpenSSH at 0ef0f5a839, sshconnect.c
    log: |
      fatal: [web1]: UNREACHABLE! => {"changed": false, "msg": "Failed to connect to the host via ssh: ssh: connect to host 0.0.0.0 port 22: Connection refused", "unreachable": true}
  - source: OpenSSH at 0ef0f5a839, sshconnect.c
    log: |
      fatal: [web1]: UNREACHABLE! => {"changed": false, "msg": "Failed to connect to the host via ssh: ssh: connect to host 172.17.0.2 port 22: Connection refused", "unreachable": true}
near_misses:
  - like: ssh-timed-out
  - like: connection-refused
proof:
  setup: |
    start-sshd
  files:
    host_vars/web1.yml: |
      ansible_port: 2200
  broken:
    playbook: |
      - hosts: web1
        gather_facts: false
        tasks:
          - ansible.builtin.raw: id
    command: ansible-playbook -i hosts site.yml -u deploy --private-key ~/.ssh/deploy
  fixed:
    files:
      host_vars/web1.yml: |
        ansible_port: 2222
proof_runs:
  - recorded: ansible-core 2.14.18
    log: |
      PLAY [web1] ********************************************************************

      TASK [ansible.builtin.raw] *****************************************************
      fatal: [web1]: UNREACHABLE! => {"changed": false, "msg": "Failed to connect to the host via ssh: ssh: connect to host 127.0.0.1 port 2200: Connection refused", "unreachable": true}

      PLAY RECAP *********************************************************************
      web1                       : ok=0    changed=0    unreachable=1    failed=0    skipped=0    rescued=0    ignored=0
  - recorded: ansible-core 2.20.3
    log: |
      PLAY [web1] ********************************************************************

      TASK [ansible.builtin.raw] *****************************************************
      [ERROR]: Task failed: Failed to connect to the host via ssh: ssh: connect to host 127.0.0.1 port 2200: Connection refused
      Origin: /home/ci/project/site.yml:4:7

      2   gather_facts: false
      3   tasks:
      4     - ansible.builtin.raw: id
              ^ column 7

      fatal: [web1]: UNREACHABLE! => {"changed": false, "msg": "Task failed: Failed to connect to the host via ssh: ssh: connect to host 127.0.0.1 port 2200: Connection refused", "unreachable": true}

      PLAY RECAP *********************************************************************
      web1                       : ok=0    changed=0    unreachable=1    failed=0    skipped=0    rescued=0    ignored=0
