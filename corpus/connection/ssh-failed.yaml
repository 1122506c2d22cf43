schema: 1
id: ssh-failed
title: ssh failed without a reason that Ansible shows
level: wrapper
confidence: low
match:
  pattern:
    - 'Failed to connect to the host via ssh'
    - 'Data could not be sent to (?:the )?remote host'
    - 'SSH encountered an unknown error'
values:
  said:
    jq: >-
      .msg | strings | capture("(?:via|over) ssh: (?<rest>[\\s\\S]*)").rest | [splits("[\r\n]+")]
      | map(select(test("\\w") and (test("^(?:debug\\d|OpenSSH_|#< CLIXML|\\*\\* |ControlSocket |Warning: Permanently|\\[Errno 32\\])") | not))) | last | strings | .[:200]
cause: >-
  ssh on the controller exited with 255 for %{host}, so the fault is in the connection or login, not
  in the task. When no reason follows, `-q` or `LogLevel QUIET` hides it, or Ansible is too old to
  print it. A wrong user, key or address is the most common.
fix:
  - do: >-
      Show ssh's own account, and compare its user, address, port and key with an `ssh` command that
      works:
    run: ansible %{host} -i INVENTORY -m ping -vvvv
  - do: >-
      Set whichever differs: `ansible_user`, `ansible_host`, `ansible_port` or
      `ansible_ssh_private_key_file`.
causes:
  - when: {pattern: 'ssh_dispatch_run_fatal: .*: incorrect signature'}
    confidence: medium
    title: The host's signature in the key exchange does not verify
    cause: >-
      ssh could not verify the signature that %{host} made with its host key, so no login was tried. Most likely its SSH server
      implements that algorithm wrongly; otherwise the key is damaged, or something on the way alters the traffic.
    fix:
      - do: 'Update that SSH server, or ask for another type of host key:'
        yaml: |
          ansible_ssh_common_args: -o HostKeyAlgorithms=ecdsa-sha2-nistp256,rsa-sha2-512
      - do: If that fails too, try another `KexAlgorithms`, and generate the host's keys again.
  - when: {pattern: 'Corrupted MAC on input|message authentication code incorrect'}
    confidence: medium
    title: The two sides disagree on a packet's checksum
    cause: >-
      ssh and %{host} computed different checksums for a packet. Most often one side implements the chosen MAC or cipher wrongly, as
      some Windows builds and appliances do; otherwise the network damages packets.
    fix:
      - do: 'Choose another one, and update the older side:'
        yaml: |
          ansible_ssh_common_args: -o MACs=hmac-sha2-512
      - do: If it strikes at random in large transfers, check the link's MTU and the network card's offloading.
  - when: {pattern: 'Invalid key length'}
    confidence: medium
    title: An RSA key is too short for this ssh
    cause: >-
      ssh refuses an RSA key as too short: the key of %{host} if the message says "Bad server host key", otherwise your own. The least
      is 1024 bits, and 2048 on RHEL 9 and Fedora.
    fix:
      - do: Generate that key again with 2048 bits or more.
      - do: 'Until then, for a key of 1024 bits and OpenSSH 9.1 or later:'
        yaml: |
          ansible_ssh_common_args: -o RequiredRSASize=1024
  - when: {pattern: 'OpenSSL version mismatch'}
    confidence: medium
    title: ssh loads another OpenSSL than it was built for
    cause: >-
      ssh cannot start, because it loads another OpenSSL than it was built for. Either `LD_LIBRARY_PATH` points at a private copy, such
      as conda's, or OpenSSL was upgraded without OpenSSH.
    fix:
      - do: Unset `LD_LIBRARY_PATH` where Ansible runs, or upgrade OpenSSH and OpenSSL together, until `ssh -V` works.
  - when: {pattern: 'unknown key (?P<token>%\S)'}
    confidence: medium
    title: ssh does not know a % token in an option
    cause: >-
      An ssh option holds `%{token}`, which this ssh does not know as a token. It is in `control_path`, a `ProxyCommand` or a key's
      path.
    fix:
      - do: Remove `control_path` from ansible.cfg, or correct the option. A literal percent sign is written twice.
  - when: {warning: 'interpreter discovery[\s\S]*Permission\sdenied\s\('}
    confidence: medium
    title: The host refused the SSH login
    cause: '%{host} refused the SSH login, as the warning before this error says. Ansible offered no key or password that it accepts for this user.'
    fix:
      - do: Check that the inventory has your machine's address, and set `ansible_user` and `ansible_ssh_private_key_file` to those that work with plain `ssh`.
  - when: {warning: 'interpreter discovery[\s\S]*?(?P<earlier_reason>Connection timed out|Connection refused|No route to host|Could not resolve hostname|Host key verification failed)'}
    confidence: medium
    title: ssh gave its reason in an earlier warning
    cause: ssh could not get a session with %{host}, and the warning before this error says why, "%{earlier_reason}".
    fix:
      - do: Check `ansible_host` and `ansible_port`, and make plain `ssh` to them work from where Ansible runs.
  - when: {pattern: 'ssh: mkdir: '}
    confidence: medium
    title: Ansible's working folder could not be created
    cause: >-
      The login to %{host} worked, but `mkdir` could not create Ansible's working folder there. Most often the disk is full;
      otherwise the home is not writable.
    fix:
      - do: 'Free some space, or repair the home''s owner. To see which:'
        run: ansible %{host} -i INVENTORY -m raw -a 'df -h ~; df -i ~; ls -ld ~ ~/.ansible'
  - when: {value: {said: .}}
    confidence: low
    cause: 'ssh on the controller failed for %{host}, so the fault is in the connection or login, not in the task. It ended with: "%{said}".'
    fix:
      - do: 'Mend what that line names. If it is only the host''s banner, this shows the step at which ssh stops:'
        run: ansible %{host} -i INVENTORY -m ping -vvvv
      - do: Compare the user, address, port and key there with an `ssh` command that works.
  - when: {text: Data could not be sent, task: ' : .*\b(?:netplan|network\w*|interfaces?|gateway|nmcli|firewalld?|ufw|iptables|nftables|sshd|vpn|wireguard)\b'}
    unless: {task: '\b(?:install|download|gather|get\b|check|docker|podman)'}
    confidence: medium
    title: The task cut its own connection
    cause: >-
      The SSH session to %{host} ended during `%{task}`, with no reason given. Most likely that change to the network or
      firewall cut Ansible's own connection.
    fix:
      - do: >-
          Make sure that it leaves SSH reachable. Then run it with `async` and `poll: 0`, followed by `wait_for_connection`, at
          the new address if that changes.
  - when: {text: Data could not be sent, task: ' : .*\b(?:download|install\b|build|compil|upgrad|pull|drain|backup|restor)'}
    confidence: medium
    title: The SSH connection was lost during a long task
    cause: >-
      The SSH session to %{host} ended during `%{task}`, which probably runs long and prints nothing. Most likely the network
      dropped the quiet connection; otherwise the task restarted the network or sshd.
    fix:
      - do: 'Keep the connection alive and retry it, and run a long task with `async` and `poll`:'
        yaml: |
          ansible_ssh_common_args: -o ServerAliveInterval=30
          ansible_ssh_retries: 3
  - when: {os_family: windows}
    confidence: medium
    title: A Windows host was contacted over SSH
    cause: '%{host} looks like a Windows host, and Ansible tried SSH, as it does unless told otherwise. Most likely its WinRM variables do not reach it.'
    fix:
      - do: 'Set `ansible_connection: winrm` for its group, in a group_vars file that has the group''s exact name. To see what the host gets:'
        run: ansible-inventory -i INVENTORY --host %{host}
      - do: If it is meant to use SSH, run again with `-vvvv` for ssh's reason.
  - when:
      - earlier: '^Gathering Facts$'
      # A role's task is seldom the first to connect.
      - {task: ' : ', pattern: 'Data could not be sent'}
    unless: {value: {delegate: .}}
    confidence: low
    title: The SSH connection was lost during the run
    cause: >-
      ssh gave no reason, but this is most likely not the run's first connection to %{host}, so the login had worked. The session broke
      in mid-run: the network or a shared connection dropped, or a task changed sshd or the firewall.
    fix:
      - do: 'Run again. If it breaks at a different task each time, retry connections and turn pipelining off:'
        yaml: |
          ansible_ssh_retries: 3
          ansible_pipelining: false
      - do: 'If it stops at the same task, check what the one before it changed, and read ssh''s own account:'
        run: ansible %{host} -i INVENTORY -m ping -vvvv
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/plugins/connection/ssh.py
  - https://github.com/ansible/ansible/issues/21431
examples:
  - reported: https://github.com/ansible/ansible/issues/21431
    log: |
      fatal: [web1]: UNREACHABLE! => {"changed": false, "msg": "Failed to connect to the host via ssh.", "unreachable": true}
  - source: ansible-core 2.20.3, plugins/connection/ssh.py
    log: |
      fatal: [web1]: UNREACHABLE! => {"changed": false, "msg": "Data could not be sent to remote host 'web1'. Make sure this host can be reached over SSH.", "unreachable": true}
  - source: ansible-core 2.20.3, plugins/action/__init__.py
    log: |
      fatal: [web1]: UNREACHABLE! => {"changed": false, "msg": "SSH encountered an unknown error. The output was:\n", "unreachable": true}
  - source: ansible-core 2.14.18, plugins/connection/ssh.py
    log: |
      fatal: [windows01]: UNREACHABLE! => {"changed": false, "msg": "Failed to connect to the host via ssh: ", "unreachable": true}
  - reported: https://github.com/spantaleev/matrix-docker-ansible-deploy/issues/447
    log: |
      TASK [matrix-postgres : Ensure matrix-postgres.service installed] ***
      fatal: [web1]: UNREACHABLE! => {"changed": false, "msg": "Data could not be sent to remote host \"192.0.2.15\". Make sure this host can be reached over ssh: ", "unreachable": true}
  - reported: https://github.com/MortezaBashsiz/CFAnsible/issues/12
    log: |
      [WARNING]: Unhandled error in Python interpreter discovery for host 192.0.2.1: Failed to connect to
      the host via ssh: root@192.0.2.1: Permission denied (publickey,password).
      fatal: [192.0.2.1]: UNREACHABLE! => {"changed": false, "msg": "Data could not be sent to remote host \"192.0.2.1\". Make sure this host can be reached over ssh: [Errno 32] Broken pipe", "unreachable": true}
  - reported: https://github.com/adoptium/infrastructure/issues/3009
    log: |
      fatal: [127.0.0.1]: UNREACHABLE! => {"changed": false, "msg": "Failed to connect to the host via ssh: Warning: Permanently added '[127.0.0.1]:2222' (ED25519) to the list of known hosts.\r\nssh_dispatch_run_fatal: Connection to 127.0.0.1 port 2222: incorrect signature", "unreachable": true}
  - source: ansible-core 2.14.18, plugins/connection/ssh.py and executor/interpreter_discovery.py
    log: |
      TASK [Gathering Facts] ***
      [WARNING]: Unhandled error in Python interpreter discovery for host web1: Failed to connect to the host via ssh: ssh: connect to host 192.0.2.10 port 22: Connection timed out
      fatal: [web1]: UNREACHABLE! => {"changed": false, "msg": "Data could not be sent to remote host \"192.0.2.10\". Make sure this host can be reached over ssh: ", "unreachable": true}
  - source: ansible-core 2.14.18, plugins/connection/ssh.py
    log: |
      fatal: [web1]: UNREACHABLE! => {"changed": false, "msg": "Failed to connect to the host via ssh: Authorised use only.", "unreachable": true}
  - source: ansible-core 2.14.18, plugins/connection/ssh.py
    log: |
      TASK [Gathering Facts] ***
      ok: [web1]
      TASK [Install the packages] ***
      fatal: [web1]: UNREACHABLE! => {"changed": false, "msg": "Failed to connect to the host via ssh: ", "unreachable": true}
  - source: ansible-core 2.14.18, plugins/connection/ssh.py
    log: |
      TASK [Gathering Facts] ***
      ok: [web1]
      TASK [Install the packages] ***
      fatal: [web1 -> db1]: UNREACHABLE! => {"changed": false, "msg": "Failed to connect to the host via ssh: ", "unreachable": true}
  - source: OpenSSH 9.2p1, the text in its ssh program, in the message of ansible-core 2.14.18, plugins/connection/ssh.py
    log: |
      fatal: [web1]: UNREACHABLE! => {"changed": false, "msg": "Failed to connect to the host via ssh: Corrupted MAC on input.", "unreachable": true}
  - source: OpenSSH 9.2p1, the text in its ssh program, in the message of ansible-core 2.14.18, plugins/connection/ssh.py
    log: |
      fatal: [web1]: UNREACHABLE! => {"changed": false, "msg": "Failed to connect to the host via ssh: Bad server host key: Invalid key length", "unreachable": true}
  - source: OpenSSH 9.2p1, the text in its ssh program, in the message of ansible-core 2.14.18, plugins/connection/ssh.py
    log: |
      fatal: [web1]: UNREACHABLE! => {"changed": false, "msg": "Failed to connect to the host via ssh: OpenSSL version mismatch. Built against 30000070, you have 30200020", "unreachable": true}
  - source: OpenSSH 9.2p1, the text in its ssh program, in the message of ansible-core 2.14.18, plugins/connection/ssh.py
    log: |
      fatal: [web1]: UNREACHABLE! => {"changed": false, "msg": "Failed to connect to the host via ssh: vdollar_percent_expand: unknown key %(\r\npercent_dollar_expand: failed", "unreachable": true}
  - source: ansible-core 2.20.3, plugins/connection/ssh.py
    log: |
      fatal: [web1]: UNREACHABLE! => {"changed": false, "msg": "Failed to connect to the host via ssh: mkdir: cannot create directory", "unreachable": true}
  - source: ansible-core 2.20.3, plugins/connection/ssh.py
    log: |
      TASK [base : Set the default gateway] ***
      fatal: [web1]: UNREACHABLE! => {"changed": false, "msg": "Data could not be sent to remote host \"192.0.2.10\". Make sure this host can be reached over ssh: ", "unreachable": true}
  - source: ansible-core 2.20.3, plugins/connection/ssh.py
    log: |
      TASK [base : Install the network tools] ***
      fatal: [web1]: UNREACHABLE! => {"changed": false, "msg": "Data could not be sent to remote host \"192.0.2.10\". Make sure this host can be reached over ssh: ", "unreachable": true}
near_misses:
  - like: git-ssh-key-refused
