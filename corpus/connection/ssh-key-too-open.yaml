schema: 1
id: ssh-key-too-open
title: ssh ignores a private key that others can read
confidence: high
match:
  pattern:
    - 'Permissions (?P<mode>\d+) for ''(?P<key>[^'']+)'' are too open'
    - 'Load key "(?P<key>[^"]+)": bad permissions'
    - 'private_key_file \((?P<key>[^)]+)\) is group-readable or world-readable'
    - 'WARNING: UNPROTECTED PRIVATE KEY FILE'
cause: >-
  ssh ignored the private key%{?key: `%{key}`} because its mode%{?mode:, %{mode},} lets other users read it.
  The login then failed for lack of a key.
fix:
  - do: 'Make it private. Git does not keep this mode, so in CI do it after each checkout:'
    run: chmod 600 %{key|KEY}
  - do: >-
      On a Windows drive under WSL or in a Vagrant shared folder, chmod has no effect: copy the key
      to `~/.ssh` and use that copy.
causes:
  - when: {value: {key: '(?:/|/\.ssh|^/home|^/home/[^/]+)$', mode: '^0?7[57]5$'}}
    confidence: medium
    title: A folder was given in place of the key
    cause: '`%{key}` looks like a folder, which ssh was given as the private key. Its mode is not the fault.'
    fix:
      - do: Name the key file itself in `ansible_ssh_private_key_file` or `--private-key`, and check that no variable in that path is empty.
  - when: {value: {key: '^(?P<private>.+)\.pub$'}}
    title: The public key was given in place of the private one
    cause: '`%{key}` is the public half of the key. ssh needs the private one, and complains of the mode only because it takes this file for it.'
    fix:
      - do: Name `%{private}` in `ansible_ssh_private_key_file`, `--private-key` or `IdentityFile`.
  - when: [{value: {key: '^/(?:mnt/[a-z]|vagrant|cygdrive)/'}}, {value: {mode: '^0?777$'}}]
    title: The key lies where every file is open to all
    cause: ssh ignored the private key `%{key}` because others can read it. It seems to lie on a Windows drive or shared folder, where `chmod` has no effect.
    fix:
      - do: 'Make a private copy in your home, and point `ansible_ssh_private_key_file` at it:'
        run: install -D -m 600 %{key} ~/.ssh/NAME
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/plugins/connection/ssh.py
examples:
  - source: ansible 1.9.6, runner/connection.py
    log: |
      fatal: [web1] => private_key_file (/home/ci/.ssh/deploy) is group-readable or world-readable and thus insecure
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: UNREACHABLE! => {"changed": false, "msg": "Failed to connect to the host via ssh: @@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@\r\n@         WARNING: UNPROTECTED PRIVATE KEY FILE!          @\r\n@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@\r\nPermissions 0644 for '/root/.ssh/deploy.pub' are too open.\r\nIt is required that your private key files are NOT accessible by others.\r\nThis private key will be ignored.\r\nLoad key \"/root/.ssh/deploy.pub\": bad permissions\r\ndeploy@127.0.0.1: Permission denied (publickey,password).", "unreachable": true}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: UNREACHABLE! => {"changed": false, "msg": "Failed to connect to the host via ssh: @@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@\r\n@         WARNING: UNPROTECTED PRIVATE KEY FILE!          @\r\n@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@\r\nPermissions 0777 for '/root/.ssh/shared' are too open.\r\nIt is required that your private key files are NOT accessible by others.\r\nThis private key will be ignored.\r\nLoad key \"/root/.ssh/shared\": bad permissions\r\ndeploy@127.0.0.1: Permission denied (publickey,password).", "unreachable": true}
  - source: OpenSSH 9.2p1, authfile.c, in the message of ansible-core 2.14.18, plugins/connection/ssh.py
    log: |
      fatal: [web1]: UNREACHABLE! => {"changed": false, "msg": "Failed to connect to the host via ssh: Permissions 0755 for '/vagrant/keys/deploy' are too open.", "unreachable": true}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: UNREACHABLE! => {"changed": false, "msg": "Failed to connect to the host via ssh: @@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@\r\n@         WARNING: UNPROTECTED PRIVATE KEY FILE!          @\r\n@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@\r\nPermissions 0755 for '/home' are too open.\r\nIt is required that your private key files are NOT accessible by others.\r\nThis private key will be ignored.\r\nLoad key \"/home\": bad permissions\r\ndeploy@127.0.0.1: Permission denied (publickey,password,keyboard-interactive).", "unreachable": true}
  - source: OpenSSH at 0ef0f5a839, authfile.c
    log: |
      fatal: [web1]: UNREACHABLE! => {"changed": false, "msg": "Failed to connect to the host via ssh: @         WARNING: UNPROTECTED PRIVATE KEY FILE!          @", "unreachable": true}
near_misses:
  - like: ssh-account-has-no-shell
proof:
  setup: |
    start-sshd
    chmod 644 ~/.ssh/deploy
  broken:
    playbook: |
      - hosts: web1
        gather_facts: false
        tasks:
          - ansible.builtin.raw: id
    command: ansible-playbook -i hosts site.yml -u deploy --private-key ~/.ssh/deploy
  fixed:
    apply: |
      chmod 600 /root/.ssh/deploy
proof_runs:
  - recorded: ansible-core 2.14.18
    log: |
      PLAY [web1] ********************************************************************

      TASK [ansible.builtin.raw] *****************************************************
      fatal: [web1]: UNREACHABLE! => {"changed": false, "msg": "Failed to connect to the host via ssh: @@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@\r\n@         WARNING: UNPROTECTED PRIVATE KEY FILE!          @\r\n@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@\r\nPermissions 0644 for '/root/.ssh/deploy' are too open.\r\nIt is required that your private key files are NOT accessible by others.\r\nThis private key will be ignored.\r\nLoad key \"/root/.ssh/deploy\": bad permissions\r\ndeploy@127.0.0.1: Permission denied (publickey,password).", "unreachable": true}

      PLAY RECAP *********************************************************************
      web1                       : ok=0    changed=0    unreachable=1    failed=0    skipped=0    rescued=0    ignored=0
  - recorded: ansible-core 2.20.3
    log: |
      PLAY [web1] ********************************************************************

      TASK [ansible.builtin.raw] *****************************************************
      [ERROR]: Task failed: Failed to connect to the host via ssh: @@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@
      @         WARNING: UNPROTECTED PRIVATE KEY FILE!          @
      @@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@
      Permissions 0644 for '/root/.ssh/deploy' are too open.
      It is required that your private key files are NOT accessible by others.
      This private key will be ignored.
      Load key "/root/.ssh/deploy": bad permissions
      deploy@127.0.0.1: Permission denied (publickey,password).
      Origin: /home/ci/project/site.yml:4:7

      2   gather_facts: false
      3   tasks:
      4     - ansible.builtin.raw: id
              ^ column 7

      fatal: [web1]: UNREACHABLE! => {"changed": false, "msg": "Task failed: Failed to connect to the host via ssh: @@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@\r\n@         WARNING: UNPROTECTED PRIVATE KEY FILE!          @\r\n@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@\r\nPermissions 0644 for '/root/.ssh/deploy' are too open.\r\nIt is required that your private key files are NOT accessible by others.\r\nThis private key will be ignored.\r\nLoad key \"/root/.ssh/deploy\": bad permissions\r\ndeploy@127.0.0.1: Permission denied (publickey,password).", "unreachable": true}

      PLAY RECAP *********************************************************************
      web1                       : ok=0    changed=0    unreachable=1    failed=0    skipped=0    rescued=0    ignored=0
