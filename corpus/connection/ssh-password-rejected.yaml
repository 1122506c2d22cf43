schema: 1
id: ssh-password-rejected
title: The host rejected the SSH password
confidence: medium
match:
  pattern:
    - 'Invalid/incorrect (?:username/)?password'
    - '^Authentication failure\.$'
    - 'via ssh: (?:.*\n)*?Permission denied, please try again'
  status: unreachable
unless:
  # The ssh that connects to the jump host said it.
  - pattern: 'Permission denied \([\s\S]*Connection closed by UNKNOWN port 65535'
cause: >-
  %{host} rejected the SSH password. Most often it is not the password of the user that Ansible connects as.
  sshd answers the same to a right one if the user is root (by default), locked, or left out of `AllowUsers`.
fix:
  - do: >-
      Check `ansible_user`, then type the password, to rule out quoting. An `ansible_password`
      variable overrides what you type:
    run: ansible %{host} -i INVENTORY -m ping -u USER --ask-pass
  - do: >-
      Quote a password that holds `#`, spaces or only digits, and tag one that holds `{{` with
      `!unsafe`.
  - do: >-
      For root, log in as an ordinary user and use `become`. The host's `journalctl -u ssh -u sshd`
      gives sshd's reason, such as a locked account or `AllowUsers`.
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/plugins/connection/ssh.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: UNREACHABLE! => {"changed": false, "msg": "Invalid/incorrect password: Permission denied, please try again.", "unreachable": true}
  - source: ansible-core 2.20.3, plugins/action/__init__.py
    log: |
      fatal: [web1]: UNREACHABLE! => {"changed": false, "msg": "Authentication failure.", "unreachable": true}
  - recorded: ansible-core 2.14.18
    log: |
      PLAY [web1] ********************************************************************

      TASK [ansible.builtin.ping] ****************************************************
      fatal: [web1]: UNREACHABLE! => {"changed": false, "msg": "Failed to connect to the host via ssh: Permission denied, please try again.\r\nPermission denied, please try again.\r\ndeploy@127.0.0.1: Permission denied (publickey,password).", "unreachable": true}
near_misses:
  - like: ssh-key-refused
  - like: sudo-password-wrong
  - like: ssh-jump-host-failed
