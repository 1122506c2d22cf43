schema: 1
id: sudo-not-allowed
title: The login user may not use sudo
confidence: high
match:
  pattern:
    - '(?P<user>\S+) is not in the sudoers file'
    - 'Sorry, user (?P<user>\S+) (?:is not allowed to execute|may not run sudo)'
    - '(?P<user>\S+) is not allowed to run sudo on'
    - 'sudo(?:-rs)?: I''m sorry (?P<user>\S+)\. I''m afraid I can''t do that'
cause: >-
  sudo on %{host} has no rule that lets `%{user}` run this. Ansible runs each module through
  `/bin/sh` from a temporary file, so a rule for particular commands, such as `su -` or `systemctl`,
  does not cover it.
fix:
  - do: >-
      As root on the host, add a rule with `visudo -f /etc/sudoers.d/ansible`, or put the user in
      the `sudo` or `wheel` group:
    code: '%{user} ALL=(ALL) ALL'
  - do: >-
      Or connect as a user who has sudo, or use `become_method: su` with root's password. If the
      task needs no root, set `become: false`.
causes:
  - when: {value: {user: '^root$'}}
    title: sudoers has lost its rule for root
    cause: sudo on %{host} refuses even root, so `/etc/sudoers` lacks its usual line for root, as after a template replaced the file. A `sudo` inside a task with `become` runs as root too.
    fix:
      - do: 'As root, put the line back with `visudo`, and in any template that writes the file:'
        code: root ALL=(ALL:ALL) ALL
      - do: Where the task already runs as root, leave out `become` or the command's own `sudo`.
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/plugins/become/sudo.py
examples:
  - source: ansible-core 2.14.18, plugins/action/__init__.py, around the output of sudo 1.9.13p3
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "MODULE FAILURE\nSee stdout/stderr for the exact error", "module_stderr": "Sorry, user deploy may not run sudo on localhost.\n", "module_stdout": "", "rc": 1}
  - source: ansible-core 2.14.18, plugins/action/__init__.py, around the output of sudo 1.9.13p3
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "MODULE FAILURE\nSee stdout/stderr for the exact error", "module_stderr": "Sorry, user deploy is not allowed to execute '/bin/sh -c true' as root on localhost.\n", "module_stdout": "", "rc": 1}
  - source: ansible-core 2.14.18, plugins/action/__init__.py, around the output of sudo-rs 0.2.14, src/common/error.rs
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "MODULE FAILURE\nSee stdout/stderr for the exact error", "module_stderr": "sudo: I'm sorry deploy. I'm afraid I can't do that\n", "module_stdout": "", "rc": 1}
  - source: sudo at 2e18923c2e, plugins/sudoers/display.c
    log: |
      fatal: [host1]: FAILED! => {"changed": true, "cmd": "sudo -l", "msg": "non-zero return code", "rc": 1, "stdout": "User deploy is not allowed to run sudo on host1."}
  - source: sudo 1.9.13p3, the text in its sudoers plugin, in the result of ansible-core 2.14.18, plugins/action/__init__.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "MODULE FAILURE\nSee stdout/stderr for the exact error", "module_stderr": "root is not in the sudoers file.\n", "module_stdout": "", "rc": 1}
near_misses:
  - like: sudo-password-missing
proof:
  setup: |
    start-sshd
  broken:
    playbook: |
      - hosts: web1
        gather_facts: false
        become: true
        tasks:
          - ansible.builtin.ping:
    command: ansible-playbook -i hosts site.yml -u deploy --private-key ~/.ssh/deploy -e ansible_become_password=deploy-password
  fixed:
    apply: |
      echo 'deploy ALL=(ALL) ALL' >/etc/sudoers.d/deploy # add a rule
proof_runs:
  - recorded: ansible-core 2.14.18
    log: |
      PLAY [web1] ********************************************************************

      TASK [ansible.builtin.ping] ****************************************************
      fatal: [web1]: FAILED! => {"changed": false, "module_stderr": "Shared connection to 127.0.0.1 closed.\r\n", "module_stdout": "\r\ndeploy is not in the sudoers file.\r\n", "msg": "MODULE FAILURE\nSee stdout/stderr for the exact error", "rc": 1}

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

      fatal: [web1]: FAILED! => {"changed": false, "module_stderr": "Shared connection to 127.0.0.1 closed.\r\n", "module_stdout": "\r\ndeploy is not in the sudoers file.\r\n", "msg": "Module result deserialization failed: No start of json char found", "rc": 1}

      PLAY RECAP *********************************************************************
      web1                       : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
