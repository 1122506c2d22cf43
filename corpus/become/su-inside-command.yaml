schema: 1
id: su-inside-command
title: The task's own command calls su, which wants a password
confidence: high
match:
  pattern: 'Password: su: Authentication failure'
  jq: has("cmd")
cause: >-
  The task's command calls `su` on %{host} as an ordinary user, so it asks for the other account's password. Ansible's become password
  is not passed to it.
fix:
  - do: 'Take `su` out of the command, and let Ansible switch user:'
    yaml: |
      become: true
      become_user: USER
  - do: If a script must call `su` itself, run the task as root, whom it does not ask.
references:
  - https://docs.ansible.com/ansible/latest/playbook_guide/playbooks_privilege_escalation.html
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "su - root -c id </dev/null", "msg": "non-zero return code", "rc": 1, "stderr": "Password: su: Authentication failure", "stdout": ""}
near_misses:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"msg": "Incorrect su password"}
