schema: 1
id: sudo-needs-tty
title: sudo's requiretty setting refuses Ansible's session
confidence: high
match:
  pattern: 'sorry, you must have a tty to run sudo'
unless:
  # rsync has its own entry.
  - pattern: 'rsync(?: error|: connection unexpectedly closed)'
cause: >-
  sudoers on %{host} has `Defaults requiretty`, as older RHEL and CentOS do, and this session has no
  terminal. Ansible asks for none when pipelining is on, nor on local and container connections.
fix:
  - do: 'Remove that line with `visudo`, or exempt the login user:'
    code: Defaults:USER !requiretty
  - do: 'Or, over SSH, turn pipelining off for this host:'
    yaml: |
      ansible_pipelining: false
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/plugins/become/sudo.py
near_misses:
  - like: sudo-password-missing
  - recorded: ansible-core 2.14.18
    log: |
      PLAY [web1] ********************************************************************

      TASK [ansible.posix.synchronize] ***********************************************
      fatal: [web1]: FAILED! => {"changed": false, "cmd": "/usr/bin/rsync --delay-updates -F --compress --archive --rsh='/usr/bin/ssh -S none -i /root/.ssh/deploy -o Port=2222 -o StrictHostKeyChecking=no -o UserKnownHostsFile=/dev/null' --rsync-path='sudo rsync' --out-format='<<CHANGED>>%i %n%L' /home/ci/project/site.yml deploy@127.0.0.1:/srv/", "msg": "Warning: Permanently added '[127.0.0.1]:2222' (ED25519) to the list of known hosts.\r\nsudo: sorry, you must have a tty to run sudo\nrsync: connection unexpectedly closed (0 bytes received so far) [sender]\nrsync error: error in rsync protocol data stream (code 12) at io.c(285) [sender=3.5.0]\n", "rc": 12}
proof:
  setup: |
    start-sshd
    echo 'deploy ALL=(ALL) NOPASSWD: ALL' >/etc/sudoers.d/deploy
    echo 'Defaults requiretty' >/etc/sudoers.d/00-tty
  broken:
    playbook: |
      - hosts: web1
        gather_facts: false
        become: true
        tasks:
          - ansible.builtin.ping:
    command: ansible-playbook -i hosts site.yml -u deploy --private-key ~/.ssh/deploy -e ansible_pipelining=true
  fixed:
    command: ansible-playbook -i hosts site.yml -u deploy --private-key ~/.ssh/deploy -e ansible_pipelining=false
proof_runs:
  - recorded: ansible-core 2.14.18
    log: |
      PLAY [web1] ********************************************************************

      TASK [ansible.builtin.ping] ****************************************************
      fatal: [web1]: FAILED! => {"changed": false, "module_stderr": "sudo: sorry, you must have a tty to run sudo\n", "module_stdout": "", "msg": "MODULE FAILURE\nSee stdout/stderr for the exact error", "rc": 1}

      PLAY RECAP *********************************************************************
      web1                       : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
  - recorded: ansible-core 2.20.3
    log: |
      PLAY [web1] ********************************************************************

      TASK [ansible.builtin.ping] ****************************************************
      [ERROR]: Task failed: Action failed: Module result deserialization failed: No start of json char found

      Task failed: Action failed.
      Origin: /home/ci/project/site.yml:5:7

      3   become: true
      4   tasks:
      5     - ansible.builtin.ping:
              ^ column 7

      <<< caused by >>>

      Module result deserialization failed: No start of json char found See stdout/stderr for the returned output.

      fatal: [web1]: FAILED! => {"changed": false, "module_stderr": "sudo: sorry, you must have a tty to run sudo\n", "module_stdout": "", "msg": "Module result deserialization failed: No start of json char found", "rc": 1}

      PLAY RECAP *********************************************************************
      web1                       : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
