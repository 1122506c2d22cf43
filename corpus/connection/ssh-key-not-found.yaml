schema: 1
id: ssh-key-not-found
title: The SSH private key file does not exist
confidence: high
match:
  pattern:
    - '(?:^|ssh: )no such identity: (?P<key>.+?): (?:No such file|Permission denied|Not a directory)'
    - 'Identity file (?P<key>.+?) not accessible'
also:
  - pattern: '(?:host via|reached over) (?:ssh|scp|sftp)|SSH Error|SSH encountered'
  - pattern: 'Permission denied \(|Too many authentication'
missing: {file: key}
cause: >-
  ssh could not open the key `%{key}` on the controller, and %{host} accepted no other. A relative
  path is taken from the current folder, and in a container or AWX the file must exist inside it.
fix:
  - do: >-
      Point `ansible_ssh_private_key_file`, `--private-key` or `private_key_file` in ansible.cfg at
      the real file:
    run: ls -l %{key} ~/.ssh
  - do: >-
      For Vagrant, `vagrant ssh-config` shows the key's path. In AWX, remove the variable and use a
      Machine credential.
  - do: If that path is only a leftover in `~/.ssh/config` and the right key is offered too, check `ansible_user`, and that only that user can write to its `~/.ssh` on the host.
causes:
  - when: {value: {key: '^(?:ssh-(?:rsa|ed25519) |ecdsa-sha2-|-----BEGIN )'}}
    title: The key's text was given in place of its path
    cause: The setting for the private key holds a key's text. ssh takes it for a file's name, so it had no key to offer %{host}.
    fix:
      - do: Write the private key, not the public one, to a file with mode 0600, and put that file's path in `ansible_ssh_private_key_file`.
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/plugins/connection/ssh.py
examples:
  - source: ansible-core 2.14.18, plugins/connection/ssh.py, around the output of OpenSSH 9.2p1
    log: |
      fatal: [web1]: UNREACHABLE! => {"changed": false, "msg": "Failed to connect to the host via ssh: Warning: Identity file /home/ci/.ssh/web.pem not accessible: No such file or directory.\ndeploy@127.0.0.1: Permission denied (publickey,password).", "unreachable": true}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: UNREACHABLE! => {"changed": false, "msg": "Failed to connect to the host via ssh: no such identity: ssh-ed25519 AAAAC3Nza: No such file or directory\r\ndeploy@127.0.0.1: Permission denied (publickey,password,keyboard-interactive).", "unreachable": true}
near_misses:
  - like: ssh-key-refused
proof:
  setup: |
    start-sshd
  broken:
    playbook: |
      - hosts: web1
        gather_facts: false
        tasks:
          - ansible.builtin.raw: id
    command: ansible-playbook -i hosts site.yml -u deploy --private-key ~/.ssh/deploy.pem
  fixed:
    command: ansible-playbook -i hosts site.yml -u deploy --private-key ~/.ssh/deploy
proof_runs:
  - recorded: ansible-core 2.14.18
    log: |
      PLAY [web1] ********************************************************************

      TASK [ansible.builtin.raw] *****************************************************
      fatal: [web1]: UNREACHABLE! => {"changed": false, "msg": "Failed to connect to the host via ssh: no such identity: /root/.ssh/deploy.pem: No such file or directory\r\ndeploy@127.0.0.1: Permission denied (publickey,password).", "unreachable": true}

      PLAY RECAP *********************************************************************
      web1                       : ok=0    changed=0    unreachable=1    failed=0    skipped=0    rescued=0    ignored=0
  - recorded: ansible-core 2.20.3
    log: |
      PLAY [web1] ********************************************************************

      TASK [ansible.builtin.raw] *****************************************************
      [ERROR]: Task failed: Failed to connect to the host via ssh: no such identity: /root/.ssh/deploy.pem: No such file or directory
      deploy@127.0.0.1: Permission denied (publickey,password).
      Origin: /home/ci/project/site.yml:4:7

      2   gather_facts: false
      3   tasks:
      4     - ansible.builtin.raw: id
              ^ column 7

      fatal: [web1]: UNREACHABLE! => {"changed": false, "msg": "Task failed: Failed to connect to the host via ssh: no such identity: /root/.ssh/deploy.pem: No such file or directory\r\ndeploy@127.0.0.1: Permission denied (publickey,password).", "unreachable": true}

      PLAY RECAP *********************************************************************
      web1                       : ok=0    changed=0    unreachable=1    failed=0    skipped=0    rescued=0    ignored=0
