schema: 1
id: paramiko-timed-out
title: The host did not answer a connection made without the ssh program
level: family
confidence: medium
retryable: true
match:
  pattern: '^(?:ERROR! |FAILED: )?timed out$'
  status: unreachable
cause: >-
  Nothing answered at %{host}'s port in time. A bare "timed out" comes from a Python socket, usually
  paramiko's. Most often the machine is not up at that address, or a firewall drops the packets.
fix:
  - do: >-
      Check `ansible_host` and `ansible_port`, and that the firewall or security group admits the
      controller.
  - do: >-
      If plain `ssh` works, perhaps through a jump host or alias in ~/.ssh/config, set `ansible_connection:
      ssh`. For a new machine, run `wait_for_connection` first.
references:
  - https://github.com/ansible/ansible/blob/v2.9.27/lib/ansible/plugins/connection/paramiko_ssh.py
examples:
  - source: ansible 2.9.27, lib/ansible/plugins/connection/paramiko_ssh.py
    log: |
      fatal: [web1]: UNREACHABLE! => {"changed": false, "msg": "timed out", "unreachable": true}
near_misses:
  - like: ssh-timed-out
