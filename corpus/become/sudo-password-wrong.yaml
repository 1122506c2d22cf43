schema: 1
id: sudo-password-wrong
title: sudo rejected the become password
confidence: high
match:
  pattern:
    - 'Incorrect (?:sudo|become) password'
    - 'Duplicate become password prompt encountered'
    - 'sudo: \d+ incorrect password attempts?'
unless:
  # The task's own command switches user, not become.
  - jq: 'has("cmd")'
cause: >-
  sudo rejected the password that Ansible gave it for %{host}. It wants the login user's own
  password, not root's (unless sudoers has `targetpw`, as on SUSE), and for a task delegated to localhost, yours on the controller.
fix:
  - do: 'Test the password on the host, as the user that Ansible logs in as:'
    run: sudo -k && sudo -v
  - do: >-
      `ansible_become_password` (or `ansible_become_pass`, `ansible_sudo_pass`) overrides what you
      type at `-K`. Correct or remove it, and set it per host if passwords differ.
  - do: If an earlier task changed this user's password, set the variable to the new one.
causes:
  - when:
      - task: &pam '\bpam(?:\b|_|\.?d\b)|faillock|tally2|(?:common|system|password)-auth\b|authselect|authconfig'
      - earlier: *pam
    confidence: medium
    title: sudo refuses the password after a change to PAM
    cause: >-
      sudo rejected the password on %{host} in a run that changes PAM's rules. Most likely that change broke
      authentication or locked the account, so that even the right password fails.
    fix:
      - do: >-
          From a root shell that is still open, or the console, restore the changed files in /etc/pam.d. Then correct
          the task's lines and their order, or upgrade the role; a `success=N` skips that many lines.
      - do: 'Clear a lockout, as root:'
        run: faillock --user USER --reset
      - do: If no task with `become` passed before this one, check `ansible_become_password` instead.
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/plugins/become/sudo.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"msg": "Incorrect sudo password"}
  - source: ansible-core 2.14.18, plugins/action/__init__.py, around the output of sudo 1.9.13p3
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "MODULE FAILURE\nSee stdout/stderr for the exact error", "module_stderr": "Sorry, try again.\n\nsudo: no password was provided\nsudo: 1 incorrect password attempt\n", "module_stdout": "", "rc": 1}
  - source: ansible-core 2.20.3, plugins/connection/local.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Duplicate become password prompt encountered waiting for become success."}
  - reported: https://github.com/ansible-lockdown/UBUNTU22-CIS/issues/13
    log: |
      TASK [Set faillock common-auth] ***
      fatal: [web1]: FAILED! => {"msg": "Incorrect sudo password"}
  - source: ansible-core 2.14.18, plugins/connection/ssh.py
    log: |
      TASK [Write the PAM rules] ***
      changed: [web1]
      TASK [Install chrony] ***
      fatal: [web1]: FAILED! => {"msg": "Incorrect sudo password"}
near_misses:
  - like: su-password-wrong
  - like: sudo-password-missing
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": "echo wrong | runuser -u deploy -- sudo -S id", "delta": "0:00:01.887547", "end": "2026-12-31 00:39:54.518133", "msg": "non-zero return code", "rc": 1, "start": "2026-12-31 00:39:52.630586", "stderr": "[sudo] password for deploy: Sorry, try again.\n[sudo] password for deploy: \nsudo: no password was provided\nsudo: 1 incorrect password attempt", "stderr_lines": ["[sudo] password for deploy: Sorry, try again.", "[sudo] password for deploy: ", "sudo: no password was provided", "sudo: 1 incorrect password attempt"], "stdout": "", "stdout_lines": []}
proof:
  setup: |
    start-sshd
    echo 'deploy ALL=(ALL) ALL' >/etc/sudoers.d/deploy
  files:
    host_vars/web1.yml: |
      ansible_become_password: old-password
  broken:
    playbook: |
      - hosts: web1
        gather_facts: false
        tasks:
          - ansible.builtin.ping:
            become: true
    command: ansible-playbook -i hosts site.yml -u deploy --private-key ~/.ssh/deploy
  fixed:
    files:
      host_vars/web1.yml: |
        ansible_become_password: deploy-password
proof_runs:
  - recorded: ansible-core 2.14.18
    log: |
      PLAY [web1] ********************************************************************

      TASK [ansible.builtin.ping] ****************************************************
      fatal: [web1]: FAILED! => {"msg": "Incorrect sudo password"}

      PLAY RECAP *********************************************************************
      web1                       : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
  - recorded: ansible-core 2.20.3
    log: |
      PLAY [web1] ********************************************************************

      TASK [ansible.builtin.ping] ****************************************************
      [ERROR]: Task failed: Incorrect sudo password
      Origin: /home/ci/project/site.yml:4:7

      2   gather_facts: false
      3   tasks:
      4     - ansible.builtin.ping:
              ^ column 7

      fatal: [web1]: FAILED! => {"changed": false, "msg": "Task failed: Incorrect sudo password"}

      PLAY RECAP *********************************************************************
      web1                       : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
