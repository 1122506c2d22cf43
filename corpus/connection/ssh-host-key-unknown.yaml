schema: 1
id: ssh-host-key-unknown
title: The host's SSH key is not in known_hosts
confidence: high
match:
  pattern: 'Host key verification failed'
also:
  - pattern: '(?:host via|reached over) (?:ssh|scp|sftp)|SSH Error|SSH encountered'
unless:
  # A key that differs from the recorded one has its own entry.
  - pattern: 'IDENTIFICATION HAS CHANGED|POSSIBLE DNS SPOOFING|differs from the key for the IP'
  # The ssh that connects to the jump host said it.
  - pattern: 'Host key verification failed[\s\S]*Connection closed by UNKNOWN port 65535'
values:
  address: {pattern: '([^@]+)$', in: host} # an inventory name may be user@host
cause: >-
  The controller's `known_hosts` has no key for %{host}, and nobody answered ssh's question whether
  to trust it. That happens in CI, with several new hosts at once, and under another account such as
  root.
fix:
  - do: >-
      As the user who runs Ansible, record the key of the host's `ansible_host` and port, and
      compare its fingerprint with the host's:
    run: ssh-keyscan -p 22 %{address|HOST} >> ~/.ssh/known_hosts
  - do: 'For freshly created machines, accept new keys but still refuse changed ones:'
    yaml: |
      ansible_ssh_common_args: -o StrictHostKeyChecking=accept-new
  - do: If the key is recorded already, look for a `UserKnownHostsFile` in the inventory or ssh's configuration that names another file.
causes:
  - when: {pattern: 'Certificate invalid: (?P<fault>expired|not yet valid|name is not a listed principal)'}
    confidence: medium
    title: The host's SSH certificate is not valid
    cause: '%{host} presents a host certificate that ssh does not accept (%{fault}), and its bare key is not in `known_hosts`.'
    fix:
      - do: Have the host key signed again, with the name or address in `ansible_host` among its principals, and check both clocks.
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/plugins/connection/ssh.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: UNREACHABLE! => {"changed": false, "msg": "Failed to connect to the host via ssh: ssh_askpass: exec(/usr/bin/ssh-askpass): No such file or directory\r\nHost key verification failed.", "unreachable": true}
  - source: OpenSSH at 0ef0f5a839, sshkey.c
    log: |
      fatal: [web1]: UNREACHABLE! => {"changed": false, "msg": "Failed to connect to the host via ssh: Certificate invalid: expired\r\nHost key verification failed.", "unreachable": true}
near_misses:
  - like: ssh-host-key-changed
  - like: git-host-key-unknown
  - like: ssh-jump-host-failed
proof:
  setup: |
    PORT=22 start-sshd
    rm ~/.ssh/known_hosts
    echo 127.0.0.1 web1 >>/etc/hosts
    echo web1 >hosts
  broken:
    playbook: |
      - hosts: web1
        gather_facts: false
        tasks:
          - ansible.builtin.raw: id
    command: ansible-playbook -i hosts site.yml -u deploy --private-key ~/.ssh/deploy
  fixed:
    apply: |
      ssh-keyscan -p 22 web1 >> ~/.ssh/known_hosts
proof_runs:
  - recorded: ansible-core 2.14.18
    log: |
      PLAY [web1] ********************************************************************

      TASK [ansible.builtin.raw] *****************************************************
      fatal: [web1]: UNREACHABLE! => {"changed": false, "msg": "Failed to connect to the host via ssh: Host key verification failed.", "unreachable": true}

      PLAY RECAP *********************************************************************
      web1                       : ok=0    changed=0    unreachable=1    failed=0    skipped=0    rescued=0    ignored=0
  - recorded: ansible-core 2.20.3
    log: |
      PLAY [web1] ********************************************************************

      TASK [ansible.builtin.raw] *****************************************************
      [ERROR]: Task failed: Failed to connect to the host via ssh: Host key verification failed.
      Origin: /home/ci/project/site.yml:4:7

      2   gather_facts: false
      3   tasks:
      4     - ansible.builtin.raw: id
              ^ column 7

      fatal: [web1]: UNREACHABLE! => {"changed": false, "msg": "Task failed: Failed to connect to the host via ssh: Host key verification failed.", "unreachable": true}

      PLAY RECAP *********************************************************************
      web1                       : ok=0    changed=0    unreachable=1    failed=0    skipped=0    rescued=0    ignored=0
