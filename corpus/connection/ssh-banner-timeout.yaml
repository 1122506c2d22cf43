schema: 1
id: ssh-banner-timeout
title: The port opened but sshd did not greet in time
confidence: medium
retryable: true
match:
  pattern: 'timed out during banner exchange'
also:
  - pattern: '(?:host via|reached over) (?:ssh|scp|sftp)|SSH Error|SSH encountered'
cause: >-
  The connection to %{host} opened, but no SSH greeting came within Ansible's timeout (10 seconds by
  default). Most often the host is still booting or overloaded. Behind a jump host or port forward, it means
  that the machine beyond does not answer.
fix:
  - do: 'Allow more time:'
    run: ansible %{host} -i INVENTORY -m ping --timeout 60
  - do: With a jump host, check from there that the target's address and port answer.
  - do: >-
      Otherwise check the host's load and memory on its console, and that `ansible_port` really is
      sshd's.
causes:
  - when: {text: UNKNOWN port 65535}
    confidence: medium
    title: The host behind the jump host does not answer
    cause: >-
      The connection to %{host} goes through a jump host or `ProxyCommand`, and no SSH greeting came back in time. Most often the jump host cannot
      reach the target's address and port; otherwise the jump host itself is unreachable or slow.
    fix:
      - do: 'Try the hop alone, which should print the target''s greeting. If it hangs, correct the address or open the firewall on that leg:'
        run: ssh -v -W TARGET:22 USER@BASTION
      - do: If it is only slow, pass `--timeout 60`.
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/plugins/connection/ssh.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: UNREACHABLE! => {"changed": false, "msg": "Failed to connect to the host via ssh: Connection timed out during banner exchange\r\nConnection to 127.0.0.1 port 2222 timed out", "unreachable": true}
  - source: OpenSSH 9.2p1, the output of ssh with a silent ProxyCommand, in the message of ansible-core 2.14.18, plugins/connection/ssh.py
    log: |
      fatal: [web1]: UNREACHABLE! => {"changed": false, "msg": "Failed to connect to the host via ssh: Connection timed out during banner exchange\r\nConnection to UNKNOWN port 65535 timed out", "unreachable": true}
near_misses:
  - like: ssh-timed-out
