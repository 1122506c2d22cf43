schema: 1
id: ssh-timed-out
title: The host's SSH port does not answer
confidence: medium
retryable: true
match:
  pattern: 'connect to host (?P<address>\S+) port (?P<port>\d+): (?:Connection|Operation) timed out'
also:
  - pattern: '(?:host via|reached over) (?:ssh|scp|sftp)|SSH Error|SSH encountered'
values:
  private: {pattern: '^(10\.|192\.168\.|172\.(?:1[6-9]|2\d|3[01])\.)', in: address}
cause: >-
  Nothing answered at %{address} port %{port}, so no login was tried: the machine is not up at that address,
  or a firewall drops the packets. The log cannot tell which; for a cloud machine it is most often the
  security group.
fix:
  - do: 'Check that the machine runs and still has this address, and test from where Ansible runs:'
    run: nc -vz -w 5 %{address} %{port}
  - do: If it runs, allow the controller's address on port %{port} in its firewall and security group. On a private network, go through a jump host with `-o ProxyJump`.
  - do: >-
      If it does not, start it or correct `ansible_host`. For a new or rebooted machine, run
      `wait_for_connection` first.
causes:
  - when: {os_family: windows, value: {port: '^22$'}}
    confidence: medium
    retryable: false
    cause: '%{host} looks like a Windows host, whose firewall drops port 22, and Ansible uses SSH unless told otherwise. Most likely its WinRM variables do not reach it.'
    fix:
      - do: 'Set `ansible_connection: winrm` for it, in variables that it really gets. If SSH is meant, start OpenSSH Server there and open the port.'
  - when: {earlier: '\b(?:ufw|firewalld?|iptables|nftables|ssh port)\b'}
    confidence: medium
    retryable: false
    cause: >-
      %{address} stopped answering on port %{port} after the play changed its firewall or SSH port,
      which most likely locked Ansible out.
    fix:
      - do: >-
          From the console, allow port %{port} again. In the play, allow SSH before the firewall is
          enabled, and set `ansible_port` after moving it.
  - when: {value: {address: '^10\.0\.2\.15$'}}
    retryable: false
    confidence: medium
    title: The inventory gives a guest's NAT address
    cause: >-
      10.0.2.15 is the address that VirtualBox and QEMU give every guest behind their NAT, and nothing outside the guest can
      reach it.
    fix:
      - do: >-
          Use a forwarded port, with `ansible_host: 127.0.0.1` and `ansible_port`, or give the machine a host-only or bridged
          adapter and use that address.
  - when: {value: {address: '^100\.(?:6[4-9]|[7-9]\d|1[01]\d|12[0-7])\.\d+\.\d+$|\.ts\.net$'}}
    unless: {earlier: '^Gathering Facts$'}
    confidence: medium
    cause: >-
      Nothing answered at %{address}, which is most likely a Tailscale address. The controller or the host is not connected to
      the tailnet, or its policy does not let the one reach the other.
    fix:
      - do: 'Connect both, and check the path from where Ansible runs; a CI job must join the tailnet itself:'
        run: tailscale status; tailscale ping %{address}
      - do: If that answers, allow port %{port} in the tailnet's policy and the host's firewall.
  - when: {value: {address: '^(?:104\.(?:1[6-9]|2[0-7])|172\.(?:6[4-9]|7[01])|188\.114\.9[6-9])\.[\d.]+$|^2606:4700:'}}
    retryable: false
    confidence: medium
    title: The address is Cloudflare's, not the server's
    cause: '%{address} belongs to Cloudflare''s proxy, which passes on web traffic but not SSH.'
    fix:
      - do: Set `ansible_host` to the server's own address, or to a name whose DNS record is not proxied.
  - when: {value: {address: '^192\.168\.(?:33|56)\.'}} # Vagrant's sample network, and VirtualBox's default
    confidence: medium
    cause: >-
      Nothing answered at %{address}, which looks like a local virtual machine's private address. Most often the machine is not
      running, or its host-only network did not come up.
    fix:
      - do: 'Check that it runs, and set its network up again:'
        run: vagrant status; vagrant reload
      - do: If it still does not answer, disconnect any VPN that routes this range, and upgrade VirtualBox.
  - when: {earlier: '(?:^|: )(?:reboot|restart (?:the )?(?:server|machine|host))'}
    confidence: medium
    cause: >-
      %{address} stopped answering on port %{port} after the play restarted it, so it is most likely still
      booting.
    fix:
      - do: >-
          Use `ansible.builtin.reboot`, or run `wait_for_connection` after the restart. If it came back at
          another address, correct `ansible_host`.
  - when: {earlier: '^Gathering Facts$', value: {delegate: '^$'}}
    confidence: medium
    cause: '%{address} answered earlier in this run and has stopped. Most likely a task changed its network, or the machine hung or restarted.'
    fix:
      - do: Look at its console, and at what the last tasks changed. After a network change, update `ansible_host` and run `wait_for_connection`.
      - do: 'If it comes and goes, set `ansible_ssh_retries: 3`.'
  - when: [{value: {private: .}}, {value: {address: '^[^.]+\.local$'}}]
    confidence: medium
    cause: >-
      Nothing answered at the private address %{address}, so no login was tried. Most likely the machine is
      not up at that address, as seen from the controller: it is off, the inventory's address is not its present one, or
      the VPN or virtual machines' network that leads to it is down.
    fix:
      - do: >-
          Start the machine, put its present address in the inventory, and bring up the VPN or virtual network that leads to it.
          Test from where Ansible runs:
        run: nc -vz -w 5 %{address} %{port}
      - do: 'From outside that network, use the public address or a jump host:'
        yaml: |
          ansible_ssh_common_args: -o ProxyJump=USER@BASTION
      - do: If others reach it, allow the controller's address on port %{port} in its firewall or security group.
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/plugins/connection/ssh.py
  - https://github.com/ansible/ansible/issues/66210
examples:
  - reported: https://github.com/ansible/ansible/issues/66210
    log: |
      fatal: [203.0.113.31]: UNREACHABLE! => {
          "changed": false,
          "msg": "Failed to connect to the host via ssh: ssh: connect to host 203.0.113.31 port 22: Connection timed out",
          "unreachable": true
      }
  - source: ansible-core 2.20.3, lib/ansible/plugins/connection/ssh.py
    log: |
      fatal: [web1]: UNREACHABLE! => {"changed": false, "msg": "Failed to connect to the host via ssh: ssh: connect to host 192.168.56.10 port 22: Connection timed out", "unreachable": true}
  - reported: https://github.com/kubernetes-sigs/kubespray/pull/11006
    log: |
      fatal: [web1]: UNREACHABLE! => {"changed": false, "msg": "Failed to connect to the host via ssh: ssh: connect to host node3.local port 22: Connection timed out", "unreachable": true}
  - recorded: ansible-core 2.14.18
    log: |
      PLAY [all] *********************************************************************

      TASK [Reboot the machine] ******************************************************
      ok: [web1]

      TASK [ping] ********************************************************************
      fatal: [web1]: UNREACHABLE! => {"changed": false, "msg": "Failed to connect to the host via ssh: ssh: connect to host 127.0.0.1 port 43561: Connection timed out", "unreachable": true}
  - reported: https://github.com/ansible/ansible/issues/71763
    log: |
      fatal: [web1]: UNREACHABLE! => {"changed": false, "msg": "Data could not be sent to remote host \"10.0.0.5\". Make sure this host can be reached over ssh: ssh: connect to host 10.0.0.5 port 22: Connection timed out\r\n", "unreachable": true}
  - source: OpenSSH 9.2p1, sshconnect.c, in the message of ansible-core 2.14.18, plugins/connection/ssh.py
    log: |
      fatal: [windows1]: UNREACHABLE! => {"changed": false, "msg": "Failed to connect to the host via ssh: ssh: connect to host 192.0.2.10 port 22: Connection timed out", "unreachable": true}
  - source: OpenSSH 9.2p1, sshconnect.c, in the message of ansible-core 2.14.18, plugins/connection/ssh.py
    log: |
      TASK [Enable ufw] ***
      changed: [web1]
      TASK [Install the packages] ***
      fatal: [web1]: UNREACHABLE! => {"changed": false, "msg": "Failed to connect to the host via ssh: ssh: connect to host 192.0.2.10 port 22: Connection timed out", "unreachable": true}
  - source: OpenSSH 9.2p1, sshconnect.c, in the message of ansible-core 2.14.18, plugins/connection/ssh.py
    log: |
      TASK [Gathering Facts] ***
      ok: [web1]
      TASK [Install the packages] ***
      fatal: [web1]: UNREACHABLE! => {"changed": false, "msg": "Failed to connect to the host via ssh: ssh: connect to host 192.0.2.10 port 22: Connection timed out", "unreachable": true}
  - source: OpenSSH at 0ef0f5a839, sshconnect.c
    log: |
      fatal: [web1]: UNREACHABLE! => {"changed": false, "msg": "Failed to connect to the host via ssh: ssh: connect to host 10.0.2.15 port 22: Connection timed out", "unreachable": true}
  - source: OpenSSH at 0ef0f5a839, sshconnect.c
    log: |
      fatal: [web1]: UNREACHABLE! => {"changed": false, "msg": "Failed to connect to the host via ssh: ssh: connect to host 100.64.0.10 port 22: Connection timed out", "unreachable": true}
  - source: OpenSSH at 0ef0f5a839, sshconnect.c
    log: |
      fatal: [web1]: UNREACHABLE! => {"changed": false, "msg": "Failed to connect to the host via ssh: ssh: connect to host 104.16.0.1 port 22: Connection timed out", "unreachable": true}
near_misses:
  - like: ssh-banner-timeout
