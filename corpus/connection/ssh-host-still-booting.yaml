schema: 1
id: ssh-host-still-booting
title: The host is still booting or is shutting down
confidence: high
retryable: true
match:
  pattern: 'System is (?P<state>booting up|going down)'
  jq: '.cmd == null and .module_stderr == null' # no module ran, so the login failed
cause: '%{host} is %{state}. sshd answers, but until `/run/nologin` is gone only root may log in.'
fix:
  - do: 'Set `gather_facts: false` on the play and wait for a real login, not just an open port:'
    yaml: |
      - ansible.builtin.wait_for_connection:
          timeout: 300
      - ansible.builtin.setup:
  - do: If it never ends, `systemctl list-jobs` on the console shows what holds up the boot.
causes:
  - when: {text: timed out waiting for ping module test, value: {state: booting up}}
    confidence: medium
    cause: >-
      %{host} was still booting when `wait_for_connection` gave up. sshd answers, but only root may log in until the boot
      ends.
    fix:
      - do: Raise its `timeout`. If the boot never ends, `systemctl list-jobs` on the console shows what holds it up.
  - when: {value: {state: going down}}
    cause: '%{host} is shutting down or rebooting, most often because an earlier task or command told it to, and lets only root log in meanwhile.'
    fix:
      - do: Wait until it is back, and run again. In a play, restart it with `ansible.builtin.reboot`, which waits.
      - do: If no restart is wanted, `shutdown -c` as root cancels a scheduled one.
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/plugins/connection/ssh.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: UNREACHABLE! => {"changed": false, "msg": "Failed to connect to the host via ssh: System is booting up. Unprivileged users are not permitted to log in yet. Please come back later. For technical details, see pam_nologin(8).\n\nConnection closed by 127.0.0.1 port 2222", "unreachable": true}
  - source: systemd 252, libsystemd-shared
    log: |
      fatal: [web1]: UNREACHABLE! => {"changed": false, "msg": "Failed to connect to the host via ssh: System is going down. Unprivileged users are not permitted to log in anymore.", "unreachable": true}
  - source: ansible-core 2.20.3, plugins/action/wait_for_connection.py
    log: |
      fatal: [host1]: FAILED! => {"changed": false, "msg": "timed out waiting for ping module test: Failed to connect to the host via ssh: System is booting up. See pam_nologin(8)"}
near_misses:
  - like: systemd-not-running
