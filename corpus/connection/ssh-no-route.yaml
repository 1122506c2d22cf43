schema: 1
id: ssh-no-route
title: The controller has no network path to the host
confidence: medium
match:
  pattern: 'connect to host (?P<address>\S+) port (?P<port>\d+): (?P<reason>No route to host|Network is unreachable|Network unreachable|Host is (?:down|unreachable))'
also:
  - pattern: '(?:host via|reached over) (?:ssh|scp|sftp)|SSH Error|SSH encountered'
cause: >-
  The controller cannot reach %{address} at all (%{reason}). Most often the machine is off or has
  another address, or its virtual or private network is not up. A firewall that rejects port %{port} gives the same answer.
fix:
  - do: >-
      Start the machine and its network (`vagrant reload` for a Vagrant VM), and give the inventory its present
      address; `ip address` on its console shows it.
  - do: >-
      See whether the controller has a route. If not, bring up the VPN or the virtual machines'
      network, or use IPv4 instead of IPv6:
    run: ip route get %{address}; ping -c 1 %{address}
  - do: >-
      If ping works, open the port in the host's firewall. After a reboot or a network change, add
      `wait_for_connection`.
causes:
  - when: {value: {reason: '^Network', address: '[g-z]'}}
    confidence: medium
    cause: >-
      `%{address}` resolves to an address that the controller has no route to. Most often that address is IPv6, or in a
      network whose VPN is down; otherwise the name is mistyped and belongs to someone else.
    fix:
      - do: 'Check the name''s spelling in the inventory and what it resolves to, then correct `ansible_host` or bring that network up:'
        run: getent ahosts %{address}
  - when: {value: {reason: ^Network}}
    cause: The controller itself has no route to the network of %{address}, so nothing was sent.
    fix:
      - do: 'Bring up the VPN or the virtual machines'' network, or use the host''s IPv4 address if this one is IPv6. To check:'
        run: ip route get %{address}
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/plugins/connection/ssh.py
  - https://github.com/ricardozanini/vagrant-alm/issues/9
  - https://github.com/rdbreak/rhcsa7env/issues/8
examples:
  - reported: https://github.com/ricardozanini/vagrant-alm/issues/9
    log: |
      fatal: [192.168.56.3]: UNREACHABLE! => {"changed": false, "msg": "Failed to connect to the host via ssh: ssh: connect to host 192.168.56.3 port 22: No route to host", "unreachable": true}
  - reported: https://github.com/rdbreak/rhcsa7env/issues/8
    log: |
      fatal: [repo.example.com]: UNREACHABLE! => changed=false
        msg: |-
          Data could not be sent to remote host "192.168.55.4". Make sure this host can be reached over ssh: ssh: connect to host 192.168.55.4 port 22: No route to host
        unreachable: true
  - source: OpenSSH 9.2p1, sshconnect.c, in the message of ansible-core 2.14.18, plugins/connection/ssh.py
    log: |
      fatal: [web1]: UNREACHABLE! => {"changed": false, "msg": "Failed to connect to the host via ssh: ssh: connect to host 2001:db8::10 port 22: Network is unreachable", "unreachable": true}
  - source: OpenSSH at 0ef0f5a839, sshconnect.c
    log: |
      fatal: [web1]: UNREACHABLE! => {"changed": false, "msg": "Failed to connect to the host via ssh: ssh: connect to host web1.example.com port 22: Network is unreachable", "unreachable": true}
near_misses:
  - like: ssh-timed-out
