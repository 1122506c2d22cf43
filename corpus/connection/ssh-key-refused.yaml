schema: 1
id: ssh-key-refused
title: The host accepted none of the SSH credentials offered
confidence: medium
match:
  pattern: 'Permission denied \((?P<methods>(?:(?:publickey|password|gssapi|keyboard|hostbased)[\w,-]*)?)\)'
also:
  - pattern: '(?:host via|reached over) (?:ssh|scp|sftp)|SSH Error|SSH encountered'
unless:
  # A key that ssh could not use has its own entry.
  - pattern: 'UNPROTECTED PRIVATE KEY|(?:^|ssh: )(?:no such identity|Load key "|sign_and_send_pubkey: (?:signing failed|no mutual))|Identity file \S+ not accessible'
  # The ssh that connects to the jump host said it.
  - pattern: 'Permission denied \([\s\S]*Connection closed by UNKNOWN port 65535'
  # PAM gave its reason.
  - text: account is locked due to
values:
  user: {pattern: '([\w.\\-]+)@\S+: Permission denied'}
  password: {pattern: '(password|keyboard-interactive)', in: methods}
cause: >-
  %{host} answered but refused the SSH login%{?user: as `%{user}`}%{!password:, and takes no passwords}.
  Ansible offered no key that is in that user's `authorized_keys`%{?password:, and no valid password}.
fix:
  - do: >-
      Name the right user and private key%{?password:, or pass `--ask-pass`}; `ssh-copy-id` installs a key, and an AWX job
      needs it as a Machine credential. Without `ansible_user` it is your local name, and cloud images take only their own account, such as
      `ubuntu`, `ec2-user` or `admin`:
    yaml: |
      ansible_user: USER
      ansible_ssh_private_key_file: ~/.ssh/KEY
  - do: >-
      See which keys are tried. One with a passphrase needs `ssh-add`; `sudo` uses root's keys:
    run: ssh -v %{?user:%{user}@}%{host} true
causes:
  - when: {text: SSH may not work until a valid user has been set up}
    confidence: medium
    title: The Raspberry Pi has no user yet
    cause: >-
      %{host} runs Raspberry Pi OS, and its banner says that no user has been set up. Current images have no `pi` account with
      a default password.
    fix:
      - do: >-
          Create the user in Raspberry Pi Imager's settings, on the first boot's screen or with `userconf.txt` on the boot
          partition, and name it in `ansible_user`.
  - when: {value: {user: '^None$'}}
    confidence: medium
    title: The user's name is empty
    cause: >-
      ssh logged in as `None`, which is Python's word for no value. The variable behind `ansible_user` or `remote_user` is
      empty.
    fix:
      - do: Give it the account's name.
  - when: {value: {methods: '^(?:gssapi[\w-]*,?)+$'}}
    confidence: medium
    title: The host takes only Kerberos logins
    cause: '%{host} accepts only Kerberos for this login, and ssh had no ticket that it takes. Keys and passwords are turned off there.'
    fix:
      - do: 'Get a ticket with `kinit`, connect by the host''s full name, and set `ansible_ssh_common_args: -o GSSAPIAuthentication=yes`.'
      - do: If keys should work, set `PubkeyAuthentication yes` from the console.
  - when: {pattern: 'private key (?P<key>\S+) contents do not match public'}
    title: The public key file belongs to another key
    cause: The `.pub` file beside `%{key}` belongs to another key, so ssh offered one key and could not sign with it.
    fix:
      - do: 'Move it aside, since ssh can derive the right one, and make sure that this key is in the user''s `authorized_keys`:'
        run: mv %{key}.pub %{key}.pub.old
  - when: {value: {methods: '^(?:(?:password|keyboard-interactive|gssapi[\w-]*),?)+$', password: .}}
    confidence: medium
    title: The host takes no SSH keys
    cause: '%{host} accepts only %{methods} for this login, so no key can work, and Ansible gave no valid password%{?user: for `%{user}`}.'
    fix:
      - do: Check `ansible_user`, and pass `--ask-pass` or set `ansible_password`. To use keys, set `PubkeyAuthentication yes` on the host.
  - when: {pattern: ' appliance(?:[ ,]|\.?$)'}
    confidence: medium
    title: An appliance was contacted over SSH
    cause: >-
      The banner shows that %{host} is an appliance, and it refused the SSH login. Most likely its modules use its web API and
      should run on the controller, with no SSH at all.
    fix:
      - do: 'Give the play `connection: local` and `gather_facts: false`, and pass the address and login to the modules.'
      - do: If SSH is meant, set the `ansible_user` and password or key of an account with a shell.
  - when: [{run_by: packer}, {value: {host: '^default$'}}]
    confidence: medium
    cause: The VM refused the temporary key or the user that Packer or Vagrant gave Ansible, or ssh could not use that key.
    fix:
      - do: >-
          Connect as the VM's own user (in Packer, set the provisioner's `user` to `ssh_username`). With `use_proxy = false`, give the
          build a usable `ssh_private_key_file`, or pass `ansible_password`.
      - do: Remove any `ansible_user` or `ansible_ssh_private_key_file` from your variables, for they override the generated ones.
  - when: {earlier: '\b(?:sshd|sshd_config|harden\w*|root login|restart ssh|ssh config\w*)\b'}
    confidence: medium
    cause: >-
      The login%{?user: as `%{user}`} worked earlier in this run and is refused after a task that changed SSH,
      so most likely the play has locked itself out (`PermitRootLogin`, `AllowUsers`, `PasswordAuthentication` or the keys).
      Otherwise it now connects as another user, who does not have your key.
    fix:
      - do: >-
          Connect as a user and with a key that the new settings allow, by setting `ansible_user` from
          that task on, and install your key for that user before it.
  - when: {os_family: windows}
    unless: {earlier: .}
    confidence: medium
    cause: >-
      %{host} looks like a Windows host, and refused the SSH login%{?user: as `%{user}`}. For administrators, its sshd ignores
      the user's own `authorized_keys`.
    fix:
      - do: >-
          Put an administrator's public key in C:\ProgramData\ssh\administrators_authorized_keys, which only Administrators
          and SYSTEM may have rights on, or set `ansible_password`.
      - do: 'If WinRM is meant, set `ansible_connection: winrm`.'
  - when: {value: {delegate: .}}
    confidence: medium
    title: The delegate has no login of its own
    cause: >-
      The task is delegated to %{host}, which accepted no key or password for the SSH login%{?user: as `%{user}`}. A delegate uses its
      own inventory variables; without them Ansible tries your local user name and default keys.
    fix:
      - do: 'Authorise your key there with `ssh-copy-id`, and give it the right user and key in the inventory, under exactly that name:'
        code: '%{host} ansible_user=USER ansible_ssh_private_key_file=~/.ssh/KEY'
      - do: Cloud and CoreOS images refuse `root`. There, name their own account, such as `core`, `ubuntu` or `ec2-user`, and use `become`.
        when: {value: {user: '^root$'}}
  - when: {earlier: '^Gathering Facts$'}
    confidence: medium
    cause: >-
      A login to %{host} worked earlier in this run, and this one%{?user:, as `%{user}`,} is refused. Most likely the play now connects as
      another user, who does not have your key; otherwise a task replaced the keys or the password.
    fix:
      - do: Install your key for that user in an earlier task, with `ansible.posix.authorized_key`, or keep `remote_user` and `ansible_user` at the one that worked.
  - when: {run_by: [awx, semaphore]}
    confidence: medium
    cause: '%{host} refused the SSH login%{?user: as `%{user}`}. The job has only the credential that is attached to it, not the keys on your own machine or the server.'
    fix:
      - do: Attach a machine credential with the right user and private key, and put its public key in that user's `authorized_keys`.
  - when: {value: {user: '^(?:runner|gitlab-runner|jenkins|awx|semaphore|rundeck|vsts|circleci|\d+)$'}}
    confidence: medium
    title: The login used the job's own account name
    cause: >-
      %{host} refused the SSH login as `%{user}`, which is the account that the job runs under. Most likely no remote user
      is set, so ssh fell back on that name and its keys.
    fix:
      - do: 'Give the job the host''s user and a private key that is in that user''s `authorized_keys`, as its credential or as variables:'
        yaml: |
          ansible_user: USER
          ansible_ssh_private_key_file: ~/.ssh/KEY
  - when: {value: {user: '^vagrant$'}}
    confidence: medium
    title: Ansible does not use the Vagrant machine's own key
    cause: '%{host} refused the SSH login as `vagrant`. Vagrant gives each machine a key of its own, and most likely Ansible offers the shared insecure one, or another machine''s.'
    fix:
      - do: 'Set `ansible_ssh_private_key_file` and `ansible_port` for each machine to what this shows:'
        run: vagrant ssh-config
  - when: {value: {user: '^root$', password: .}}
    confidence: medium
    cause: >-
      %{host} refused the SSH login as `root`. Ansible offered no key that is in root's `authorized_keys`, and either gave no password or
      one that sshd refuses: by default it lets root in only by key.
    fix:
      - do: 'Put your public key in root''s `authorized_keys` and name the private one (in AWX, as a Machine credential), or pass `--ask-pass`. Where root may not log in, use an ordinary user and `become`:'
        yaml: |
          ansible_user: USER
          ansible_ssh_private_key_file: ~/.ssh/KEY
      - do: If you run Ansible with `sudo`, leave that out, for it uses root's name and keys instead of yours.
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/plugins/connection/ssh.py
  - https://github.com/StreisandEffect/streisand/issues/1828
examples:
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [web1]: UNREACHABLE! => {"changed": false, "msg": "Task failed: Failed to connect to the host via ssh: deploy@127.0.0.1: Permission denied (publickey,password).", "unreachable": true}
  - reported: https://github.com/StreisandEffect/streisand/issues/1828
    log: |
      fatal: [server]: UNREACHABLE! => {"changed": false, "msg": "Failed to connect to the host via ssh: Permission denied (publickey,password).", "unreachable": true}
  - reported: https://github.com/ocp-power-automation/ocp4-playbooks-extras/issues/61
    log: |
      fatal: [localhost -> worker-0]: UNREACHABLE! => {"changed": false, "msg": "Data could not be sent to remote host \"worker-0\". Make sure this host can be reached over ssh: root@worker-0: Permission denied (publickey,gssapi-keyex,gssapi-with-mic).\r\n", "unreachable": true}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: UNREACHABLE! => {"changed": false, "msg": "Failed to connect to the host via ssh: deploy@127.0.0.1: Permission denied (password).", "unreachable": true}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: UNREACHABLE! => {"changed": false, "msg": "Failed to connect to the host via ssh: runner@127.0.0.1: Permission denied (publickey,password).", "unreachable": true}
  - recorded: ansible-core 2.14.18
    log: |
      TASK [Gathering Facts] ***
      ok: [web1]
      TASK [Check as the app user] ***
      fatal: [web1]: UNREACHABLE! => {"changed": false, "msg": "Failed to connect to the host via ssh: app@127.0.0.1: Permission denied (publickey,password).", "unreachable": true}
  - recorded: ansible-core 2.14.18
    log: |
      TASK [Harden sshd] ***
      changed: [web1]
      TASK [meta] ***
      TASK [ping] ***
      fatal: [web1]: UNREACHABLE! => {"changed": false, "msg": "Failed to connect to the host via ssh: root@127.0.0.1: Permission denied (publickey,password).", "unreachable": true}
  - reported: https://github.com/hashicorp/packer/issues/7667
    log: |
      fatal: [default]: UNREACHABLE! => {"changed": false, "msg": "Failed to connect to the host via ssh: Warning: Permanently added 'A.B.C.D' (ECDSA) to the list of known hosts.\r\nPermission denied (publickey,gssapi-keyex,gssapi-with-mic,password).", "unreachable": true}
  - source: OpenSSH 9.2p1, sshconnect2.c, in the message of ansible-core 2.14.18, plugins/connection/ssh.py
    log: |
      fatal: [web1]: UNREACHABLE! => {"changed": false, "msg": "Failed to connect to the host via ssh: vagrant@127.0.0.1: Permission denied (publickey).", "unreachable": true}
  - source: OpenSSH 9.2p1, sshconnect2.c, in the message of ansible-core 2.14.18, plugins/connection/ssh.py
    log: |
      TASK [Gathering Facts] ***
      task path: /tmp/packer-provisioner-ansible1/site.yml:1
      fatal: [web1]: UNREACHABLE! => {"changed": false, "msg": "Failed to connect to the host via ssh: deploy@192.0.2.10: Permission denied (publickey).", "unreachable": true}
  - source: OpenSSH 9.2p1, sshconnect2.c, in the message of ansible-core 2.14.18, plugins/connection/ssh.py
    log: |
      TASK [Gathering Facts] ***
      task path: /runner/project/site.yml:1
      fatal: [web1]: UNREACHABLE! => {"changed": false, "msg": "Failed to connect to the host via ssh: deploy@192.0.2.10: Permission denied (publickey).", "unreachable": true}
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [web1]: UNREACHABLE! => {"changed": false, "msg": "Task failed: Failed to connect to the host via ssh: root@127.0.0.1: Permission denied (publickey,password,keyboard-interactive).", "unreachable": true}
  - source: OpenSSH at 0ef0f5a839, sshconnect2.c
    log: |
      fatal: [web1]: UNREACHABLE! => {"changed": false, "msg": "Failed to connect to the host via ssh: identity_sign: private key /home/dev/.ssh/id_rsa contents do not match public\r\ndeploy@192.0.2.10: Permission denied (publickey).", "unreachable": true}
  - source: OpenSSH at 0ef0f5a839, sshconnect2.c
    log: |
      fatal: [web1]: UNREACHABLE! => {"changed": false, "msg": "Failed to connect to the host via ssh: deploy@web1: Permission denied (gssapi-keyex,gssapi-with-mic).", "unreachable": true}
  - reported: https://github.com/HewlettPackard/oneview-ansible/issues/590
    log: |
      fatal: [web1]: UNREACHABLE! => {"changed": false, "msg": "Failed to connect to the host via ssh: This management appliance is a company owned asset and provided for the exclusive use of authorized personnel.\r\n\r\nPermission denied (publickey,password).", "unreachable": true}
  - source: userconf-pi at ca2620a35f, sshd_banner
    log: |
      fatal: [web1]: UNREACHABLE! => {"changed": false, "msg": "Failed to connect to the host via ssh: Please note that SSH may not work until a valid user has been set up.\r\npi@192.0.2.10: Permission denied (publickey,password).", "unreachable": true}
  - source: OpenSSH at 0ef0f5a839, sshconnect2.c
    log: |
      fatal: [web1]: UNREACHABLE! => {"changed": false, "msg": "Failed to connect to the host via ssh: None@192.0.2.10: Permission denied (publickey).", "unreachable": true}
  - source: OpenSSH at 0ef0f5a839, sshconnect2.c
    log: |
      fatal: [windows1]: UNREACHABLE! => {"changed": false, "msg": "Failed to connect to the host via ssh: Administrator@192.0.2.10: Permission denied (publickey,password,keyboard-interactive).", "unreachable": true}
near_misses:
  - like: git-ssh-key-refused
  - like: ssh-key-too-open
  - like: ssh-key-not-found
  - like: ssh-jump-host-failed
  - like: ssh-account-locked
proof:
  setup: |
    start-sshd
  broken:
    playbook: |
      - hosts: web1
        gather_facts: false
        tasks:
          - ansible.builtin.raw: id
    command: ansible-playbook -i hosts site.yml -u deploy
  fixed:
    command: ansible-playbook -i hosts site.yml -u deploy --private-key ~/.ssh/deploy
proof_runs:
  - recorded: ansible-core 2.14.18
    log: |
      PLAY [web1] ********************************************************************

      TASK [ansible.builtin.raw] *****************************************************
      fatal: [web1]: UNREACHABLE! => {"changed": false, "msg": "Failed to connect to the host via ssh: deploy@127.0.0.1: Permission denied (publickey,password).", "unreachable": true}

      PLAY RECAP *********************************************************************
      web1                       : ok=0    changed=0    unreachable=1    failed=0    skipped=0    rescued=0    ignored=0
  - recorded: ansible-core 2.20.3
    log: |
      PLAY [web1] ********************************************************************

      TASK [ansible.builtin.raw] *****************************************************
      [ERROR]: Task failed: Failed to connect to the host via ssh: deploy@127.0.0.1: Permission denied (publickey,password).
      Origin: /home/ci/project/site.yml:4:7

      2   gather_facts: false
      3   tasks:
      4     - ansible.builtin.raw: id
              ^ column 7

      fatal: [web1]: UNREACHABLE! => {"changed": false, "msg": "Task failed: Failed to connect to the host via ssh: deploy@127.0.0.1: Permission denied (publickey,password).", "unreachable": true}

      PLAY RECAP *********************************************************************
      web1                       : ok=0    changed=0    unreachable=1    failed=0    skipped=0    rescued=0    ignored=0
