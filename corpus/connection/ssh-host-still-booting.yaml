schema: 1
id: ssh-host-still-booting
title: The host is still booting or is shutting down
confidence: high
retryable: true
match:
  pattern: 'System is (?P<state>booting up|going down)'
  status: unreachable
cause: '%{host} is %{state}. sshd answers, but until `/run/nologin` is gone only root may log in.'
fix:
  - do: 'Set `gather_facts: false` on the play and wait for a real login, not just an open port:'
    yaml: |
      - ansible.builtin.wait_for_connection:
          timeout: 300
      - ansible.builtin.setup:
  - do: If it never ends, `systemctl list-jobs` on the console shows what holds up the boot.
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/plugins/connection/ssh.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: UNREACHABLE! => {"changed": false, "msg": "Failed to connect to the host via ssh: System is booting up. Unprivileged users are not permitted to log in yet. Please come back later. For technical details, see pam_nologin(8).\n\nConnection closed by 127.0.0.1 port 2222", "unreachable": true}
near_misses:
  - like: systemd-not-running
