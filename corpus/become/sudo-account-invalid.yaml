schema: 1
id: sudo-account-invalid
title: PAM refuses the account that runs sudo
confidence: medium
match:
  pattern: 'sudo: (?:account validation failure|PAM account management error|Account or password is expired|Account expired or PAM config)'
cause: >-
  sudo on %{host} was stopped by PAM's account check. The account or its password has expired or is locked.
fix:
  - do: 'As root on the host, look at the login user''s account, and renew what has expired:'
    run: chage -l USER
causes:
  - when: {text: cannot retrieve authentication info, run_by: molecule}
    cause: >-
      PAM cannot read `/etc/shadow` in the container, so sudo fails although no password is needed. An Ubuntu
      machine's AppArmor profile for `unix_chkpwd` does that to privileged RHEL-family containers, where the file's mode is 0000.
    fix:
      - do: >-
          Run `chmod 0400 /etc/shadow` in the image, or set `become: false` since the container runs as
          root.
  - when: {text: cannot retrieve authentication info}
    confidence: medium
    cause: >-
      PAM on %{host} cannot read the account's entry in `/etc/shadow` or its directory service. In a RHEL-family
      container on Ubuntu, the machine's AppArmor profile blocks that file.
    fix:
      - do: In such a container, run `chmod 0400 /etc/shadow` in the image.
      - do: >-
          Elsewhere, check that the user has a line in `/etc/shadow` (`pwconv` adds it), or that SSSD
          reaches its server.
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/plugins/become/sudo.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "module_stderr": "sudo: account validation failure, is your account locked?\nsudo: a password is required\n", "module_stdout": "", "msg": "MODULE FAILURE\nSee stdout/stderr for the exact error", "rc": 1}
  - reported: https://github.com/geerlingguy/ansible-role-docker/pull/491
    log: |
      fatal: [instance]: FAILED! => {"changed": false, "module_stderr": "sudo: PAM account management error: Authentication service cannot retrieve authentication info\nsudo: a password is required\n", "module_stdout": "", "msg": "MODULE FAILURE", "rc": 1}
  - source: sudo 1.9.13p3, around the words of Linux-PAM 1.5.2
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "module_stderr": "sudo: PAM account management error: Authentication service cannot retrieve authentication info\nsudo: a password is required\n", "module_stdout": "", "msg": "MODULE FAILURE", "rc": 1}
near_misses:
  - like: sudo-password-missing
proof:
  setup: |
    useradd -m deploy
    echo 'deploy ALL=(ALL) NOPASSWD: ALL' >/etc/sudoers.d/deploy
    chage -E 1 deploy
  broken:
    playbook: |
      - hosts: localhost
        gather_facts: false
        tasks:
          - ansible.builtin.ping:
            become: true
    command: setpriv --reuid deploy --regid deploy --init-groups env HOME=/home/deploy USER=deploy ansible-playbook site.yml
  fixed:
    apply: |
      chage -E -1 deploy # renew what has expired
proof_runs:
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that
      the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [ansible.builtin.ping] ****************************************************
      fatal: [localhost]: FAILED! => {"changed": false, "module_stderr": "sudo: account validation failure, is your account locked?\nsudo: a password is required\n", "module_stdout": "", "msg": "MODULE FAILURE\nSee stdout/stderr for the exact error", "rc": 1}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
  - recorded: ansible-core 2.20.3
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [ansible.builtin.ping] ****************************************************
      [ERROR]: Task failed: Premature end of stream waiting for become success.
      >>> Standard Error
      sudo: account validation failure, is your account locked?
      sudo: a password is required
      Origin: /home/ci/project/site.yml:4:7

      2   gather_facts: false
      3   tasks:
      4     - ansible.builtin.ping:
              ^ column 7

      fatal: [localhost]: FAILED! => {"changed": false, "msg": "Task failed: Premature end of stream waiting for become success.\n>>> Standard Error\nsudo: account validation failure, is your account locked?\nsudo: a password is required"}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
