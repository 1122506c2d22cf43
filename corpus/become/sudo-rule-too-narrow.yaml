schema: 1
id: sudo-rule-too-narrow
title: sudo took the password, and has no rule for the shell that Ansible runs
confidence: medium
match:
  pattern:
    - 'MODULE FAILURE'
    - 'No start of json char found'
  # All that is left of sudo's refusal is the line break after the password.
  jq: '.rc == 1 and .module_stdout == "\r\n" and (.module_stderr // "" | test("^((Shared c|C)onnection to \\S+ closed\\.\\s*)?$"))'
cause: >-
  The module never started on %{host}, and a single empty line came back. Most likely sudo took the password and then refused, because
  the user may run only particular commands, such as `su - USER`, and Ansible needs `/bin/sh`. The refusal is hidden, since it quotes
  the marker that Ansible removes from the output.
fix:
  - do: 'Have the login user allowed every command as the `become_user`, with `visudo -f /etc/sudoers.d/ansible`:'
    code: USER ALL=(BECOME_USER) ALL
  - do: 'To see the refusal and the present rules, run as the login user:'
    run: sudo -u BECOME_USER /bin/sh -c id; sudo -l
references:
  - https://docs.ansible.com/ansible/latest/playbook_guide/playbooks_privilege_escalation.html#privilege-escalation-must-be-general
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "module_stderr": "Shared connection to 127.0.0.1 closed.\r\n", "module_stdout": "\r\n", "msg": "MODULE FAILURE\nSee stdout/stderr for the exact error", "rc": 1}
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "module_stderr": "Shared connection to 127.0.0.1 closed.\r\n", "module_stdout": "\r\n", "msg": "Module result deserialization failed: No start of json char found", "rc": 1}
near_misses:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "module_stderr": "Shared connection to 127.0.0.1 closed.\r\n", "module_stdout": "\r\nns is not in the sudoers file.\r\n", "msg": "MODULE FAILURE\nSee stdout/stderr for the exact error", "rc": 1}
