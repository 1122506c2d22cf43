schema: 1
id: become-password-refused
title: doas or another become program wants a password or rejected it
confidence: high
match:
  pattern: '(?P<fault>Missing|Incorrect) (?:community\.general\.)?(?P<method>doas|dzdo|ksu|sesu|pbrun|machinectl|sudosu|run0) password'
values:
  missing: {pattern: '(missing)', in: fault}
cause: >-
  `%{method}` on %{host} %{?missing:wants a password, and Ansible was given none}%{!missing:rejected
  the become password, or has no rule that allows this user}.
fix:
  - do: >-
      Have Ansible ask for it. An `ansible_become_password` variable overrides what you type:
    run: ansible-playbook PLAYBOOK --ask-become-pass
  - do: >-
      Check by hand on the host that `%{method}` lets this user run `/bin/sh`; a rule for single
      commands is not enough.
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/plugins/connection/ssh.py
examples:
  - source: ansible-core 2.20.3, lib/ansible/plugins/connection/ssh.py
    log: |
      fatal: [web1]: FAILED! => {"msg": "Missing community.general.doas password"}
near_misses:
  - like: sudo-password-missing
