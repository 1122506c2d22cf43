schema: 1
id: ssh-closed-before-login
title: The host closed the SSH connection before the login
confidence: medium
retryable: true
match:
  pattern:
    - '(?:kex|ssh)_exchange_identification: (?:Connection closed|read: |banner line)'
    - '(?:^|ssh: )Connection (?:closed|reset) by [\w.:-]+(?: port \d+|$)'
    - 'Read from socket failed: Connection reset'
also:
  - pattern: '(?:host via|reached over) (?:ssh|scp|sftp)|SSH Error|SSH encountered'
unless:
  # A jump host, a booting host and a lost session have their own entries.
  - pattern: 'UNKNOWN port 65535|stdio forwarding|System is (?:booting up|going down)|mux_client_request_session: read|Shared connection to'
  # The host said why.
  - text: Your account has expired
  # PAM gave its reason.
  - pattern: too many logins for|account is locked due to
  # Tailscale SSH gave its reason.
  - pattern: 'tailscale: (?:tailnet policy|failed to look up|access denied)'
cause: >-
  %{host} took the connection and closed it before the login finished. Most often sshd is still starting. If
  it is not a new machine, sshd is shedding connections above `MaxStartups` when this comes and goes, and
  blocks the controller (fail2ban, `hosts.deny`, `PerSourcePenalties`) or the account when it is constant.
fix:
  - do: If the machine is new or was just restarted, run `wait_for_connection` first.
  - do: 'If it comes and goes, lower `--forks` and let ssh retry, in ansible.cfg:'
    code: |
      [ssh_connection]
      retries = 5
  - do: 'If it is constant, read sshd''s reason on the host or jump host, and check for a ban:'
    run: sudo journalctl -u ssh -u sshd -n 30; sudo fail2ban-client status sshd
causes:
  - when: {pattern: 'Not allowed at this time'}
    confidence: medium
    title: sshd penalises the controller's address
    cause: >-
      sshd on %{host} turns the controller's address away for now. Most likely `PerSourcePenalties`, on by default since
      OpenSSH 9.8, counted failed logins or `ssh-keyscan` probes; otherwise more connections than `MaxStartups` arrived at
      once.
    fix:
      - do: Correct any wrong user or key, wait up to ten minutes, and run again.
      - do: If it recurs, put the controller in `PerSourcePenaltyExemptList` in the host's sshd_config, or lower `--forks`.
  - when: [{text: Session open refused by peer}, {value: {delegate: .}, earlier: '^Gathering Facts$', text: exchange_identification}]
    confidence: medium
    title: Too many SSH connections reach one machine at once
    cause: >-
      Too many connections reach one machine at once, as when a task of many hosts is delegated to it. Its sshd turns away
      those above `MaxSessions` and `MaxStartups`, which are 10 by default.
    fix:
      - do: 'Limit the task, or lower `--forks`:'
        yaml: |
          throttle: 5
      - do: Or raise `MaxSessions` and `MaxStartups` in that machine's sshd_config.
  - when: {pattern: banner line contains invalid characters}
    confidence: medium
    retryable: false
    title: The port is not an SSH server's
    cause: 'What answers at the address and port of %{host} is not an SSH server: its greeting is another protocol''s.'
    fix:
      - do: Set `ansible_port` to the SSH port, usually 22, and check any port forward or `ProxyCommand` on the way.
  - when: {pattern: '(?:closed|reset) by \S+ port (?P<other_port>80|443|8080|8443|3389|23)\b'}
    confidence: medium
    retryable: false
    title: The port is not an SSH server's
    cause: Ansible spoke SSH to port %{other_port} of %{host}, which normally belongs to another protocol, and the service there hung up.
    fix:
      - do: Set `ansible_port` to the SSH port, usually 22. If the host is managed through a web API, use its own `ansible_connection`, or run the task on localhost.
  - when: [{pattern: '(?:by|to) (?:127\.0\.0\.1|::1|localhost) port'}, {run_by: [vagrant, packer]}, {earlier: '\b(?:reboot|restart (?:the )?(?:server|machine|host))'}]
    confidence: medium
    cause: '%{host} took the connection and closed it before the login. Most likely the machine is still booting, and sshd is not ready behind its port.'
    fix:
      - do: 'Run `wait_for_connection` first, in a play with `gather_facts: false`.'
      - do: If it stays so, look at the machine's console to see whether sshd started.
  - when: {pattern: 'Permanently added .*\nConnection (?:closed|reset) by'}
    confidence: medium
    cause: >-
      sshd on %{host} is running, and hung up after its host key was accepted. Most often that passes: a new machine is still
      setting up its accounts, or the question whether to trust the key waited longer than `LoginGraceTime` (two minutes). If it
      recurs, sshd or PAM refuses this account.
    fix:
      - do: Run again. For new machines, record their keys with `ssh-keyscan` and start with `wait_for_connection`.
      - do: 'If it recurs, check `ansible_user`, and read the reason on the host:'
        run: sudo journalctl -u ssh -u sshd -n 30
  # On a direct connection, current ssh goes on to name the address.
  - when: {text: 'exchange_identification: Connection closed by remote host'}
    unless: {pattern: 'closed by \S+ port \d'}
    confidence: medium
    cause: >-
      The connection to %{host} closed before any SSH greeting. Most often it goes through a jump host or `ProxyCommand`, and that hop
      failed on its own user, key or `known_hosts` entry. On a direct connection, sshd is still starting or turns the controller away.
    fix:
      - do: 'Try the hop alone from where Ansible runs, and mend what it reports. It should print the target''s greeting:'
        run: ssh -W TARGET:22 USER@BASTION
      - do: 'With no jump host, run `wait_for_connection` first on a new machine, or set `ansible_ssh_retries: 5`.'
      - do: If it is constant, read sshd's log on the host, and look for a ban by fail2ban or `hosts.deny`.
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/plugins/connection/ssh.py
  - https://github.com/dawidd6/action-ansible-playbook/issues/59
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: UNREACHABLE! => {"changed": false, "msg": "Failed to connect to the host via ssh: kex_exchange_identification: Connection closed by remote host\r\nConnection closed by 127.0.0.1 port 2222", "unreachable": true}
  - reported: https://github.com/dawidd6/action-ansible-playbook/issues/59
    log: |
      fatal: [web]: UNREACHABLE! => changed=false
        msg: 'Failed to connect to the host via ssh: kex_exchange_identification: Connection closed by remote host'
        unreachable: true
  - source: OpenSSH 6.6p1, packet.c, in the message of ansible-core 2.14.18, plugins/connection/ssh.py
    log: |
      fatal: [web1]: UNREACHABLE! => {"changed": false, "msg": "Failed to connect to the host via ssh: Read from socket failed: Connection reset by peer", "unreachable": true}
  - source: OpenSSH 9.2p1, kex.c, in the message of ansible-core 2.14.18, plugins/connection/ssh.py
    log: |
      fatal: [web1]: UNREACHABLE! => {"changed": false, "msg": "Failed to connect to the host via ssh: kex_exchange_identification: Connection closed by remote host\r\nConnection closed by 192.0.2.10 port 22", "unreachable": true}
  - source: OpenSSH 9.2p1, kex.c, in the message of ansible-core 2.14.18, plugins/connection/ssh.py
    log: |
      TASK [Reboot] ***
      changed: [web1]
      TASK [Install the packages] ***
      fatal: [web1]: UNREACHABLE! => {"changed": false, "msg": "Failed to connect to the host via ssh: kex_exchange_identification: Connection closed by remote host\r\nConnection closed by 192.0.2.10 port 22", "unreachable": true}
  - source: OpenSSH 9.2p1, kex.c, in the message of ansible-core 2.14.18, plugins/connection/ssh.py
    log: |
      TASK [Gathering Facts] ***
      task path: /home/dev/app/.vagrant/provisioners/site.yml:1
      fatal: [web1]: UNREACHABLE! => {"changed": false, "msg": "Failed to connect to the host via ssh: kex_exchange_identification: Connection closed by remote host\r\nConnection closed by 192.0.2.10 port 22", "unreachable": true}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: UNREACHABLE! => {"changed": false, "msg": "Failed to connect to the host via ssh: kex_exchange_identification: Connection closed by remote host\r\nConnection closed by 127.0.0.1 port 8080", "unreachable": true}
  - source: OpenSSH at 0ef0f5a839, kex.c
    log: |
      fatal: [web1]: UNREACHABLE! => {"changed": false, "msg": "Failed to connect to the host via ssh: kex_exchange_identification: banner line contains invalid characters\r\nbanner exchange: Connection to 192.0.2.10 port 2222: invalid format", "unreachable": true}
  - source: OpenSSH at 0ef0f5a839, mux.c and kex.c
    log: |
      fatal: [web1 -> monitor]: UNREACHABLE! => {"changed": false, "msg": "Failed to connect to the host via ssh: mux_client_request_session: session request failed: Session open refused by peer\r\nkex_exchange_identification: read: Connection reset by peer\r\nConnection reset by 192.0.2.10 port 22", "unreachable": true}
  - source: OpenSSH at 0ef0f5a839, kex.c
    log: |
      TASK [Gathering Facts] ***
      ok: [web1]
      TASK [Register the host] ***
      fatal: [web1 -> monitor]: UNREACHABLE! => {"changed": false, "msg": "Failed to connect to the host via ssh: kex_exchange_identification: read: Connection reset by peer", "unreachable": true}
  - source: OpenSSH at 0ef0f5a839, sshconnect.c and packet.c
    log: |
      fatal: [web1]: UNREACHABLE! => {"changed": false, "msg": "Failed to connect to the host via ssh: Warning: Permanently added '192.0.2.10' (ED25519) to the list of known hosts.\r\nConnection closed by 192.0.2.10 port 22", "unreachable": true}
  - source: OpenSSH at 0ef0f5a839, sshd.c and kex.c
    log: |
      fatal: [web1]: UNREACHABLE! => {"changed": false, "msg": "Failed to connect to the host via ssh: debug1: kex_exchange_identification: banner line 0: Not allowed at this time\r\nkex_exchange_identification: Connection closed by remote host", "unreachable": true}
near_misses:
  - like: tailscale-ssh-refused
  - like: ssh-account-expired
  - like: ssh-jump-host-failed
  - like: ssh-host-still-booting
  - like: ssh-account-locked
