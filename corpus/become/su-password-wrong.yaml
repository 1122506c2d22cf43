schema: 1
id: su-password-wrong
title: su rejected the become password
confidence: high
match:
  pattern:
    - 'Incorrect su password'
    - 'su: (?:Authentication failure|incorrect password|Sorry)'
unless:
  # The task's own command switches user, not become.
  - jq: 'has("cmd")'
cause: >-
  `su` on %{host} refused the password. Unlike sudo, it wants the password of the user you become,
  and on Ubuntu and most cloud images root has none.
fix:
  - do: Give the target user's password with `--ask-become-pass`.
  - do: 'If you normally type `sudo su`, use sudo instead:'
    yaml: |
      become: true
      become_method: sudo
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/plugins/become/su.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"msg": "Incorrect su password"}
  - source: ansible-core 2.14.18, plugins/action/__init__.py, around the output of util-linux 2.38.1
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "MODULE FAILURE\nSee stdout/stderr for the exact error", "module_stderr": "Password: su: Authentication failure\n", "module_stdout": "", "rc": 1}
near_misses:
  - like: sudo-password-wrong
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": "runuser -u deploy -- su -c id", "delta": "0:00:01.158968", "end": "2026-12-31 00:39:49.620662", "msg": "non-zero return code", "rc": 1, "start": "2026-12-31 00:39:48.461694", "stderr": "Password: su: Authentication failure", "stderr_lines": ["Password: su: Authentication failure"], "stdout": "", "stdout_lines": []}
