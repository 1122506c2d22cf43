schema: 1
id: mitogen-cannot-start-python
title: Mitogen could not start Python on the target
level: family
match:
  pattern: 'EOF on stream; last \d+ (?:lines|bytes) received'
unless:
  # ssh never connected, so its own error is the cause.
  - pattern: 'ssh: (?:connect to host|Could not resolve hostname)'
values:
  said: {pattern: 'received: ?(?:MITO\d+\s)*(.{3,200}?)\.?$'}
  sudo: {pattern: '(sudo: |sudoers)'}
cause: >-
  The Mitogen strategy connected to %{host}, but the Python that it tried to start ended at once%{?said::
  "%{said}"}. %{?sudo:sudo refused to start it.}%{!sudo:Most often that interpreter does not exist there;
  old Mitogen releases assume /usr/bin/python.} Mitogen does not work with Windows targets.
fix:
  - do: "Name the target's Python in the inventory, and upgrade Mitogen:"
    yaml: |
      ansible_python_interpreter: /usr/bin/python3
  - do: "Run without Mitogen, to get Ansible's own error or to confirm that Mitogen is at fault:"
    run: ANSIBLE_STRATEGY=linear ansible-playbook site.yml
causes:
  - when: {pattern: 'allows sftp connections only'}
    title: The account may only transfer files
    cause: 'sshd on %{host} limits this account to SFTP, and Ansible must run commands.'
    fix:
      - do: Connect as a user with a shell, or take this one out of that `Match` block in sshd_config.
  - when: {pattern: 'password has expired|required to change your password'}
    confidence: medium
    title: The login's password has expired
    cause: The login user's password on %{host} has expired, so the host runs no command for it.
    fix:
      - do: Log in by hand and change it, or lift the expiry as root with `chage`.
  - when: {pattern: 'account is currently not available|Please login as the user'}
    confidence: medium
    title: The account has no shell
    cause: The account that Ansible uses on %{host} may not run commands.
    fix:
      - do: Set `ansible_user` to an account with a shell, and use `become` from there.
  - when: {pattern: 'sudo: (?:a password|a terminal|no tty|sorry)|not in the sudoers|is not allowed to execute'}
    confidence: medium
    title: 'sudo refused to start Python for Mitogen'
    cause: 'sudo on %{host} refused to start Python for the Mitogen strategy%{?said:: "%{said}"}.'
    fix:
      - do: 'Mend what sudo names: pass `--ask-become-pass`, or allow the user all commands in sudoers.'
      - do: 'Run without Mitogen, to get Ansible''s own error:'
        run: 'ANSIBLE_STRATEGY=linear ansible-playbook site.yml'
references:
  - https://github.com/mitogen-hq/mitogen/pull/658
  - https://github.com/mitogen-hq/mitogen/issues/725
examples:
  - reported: https://github.com/mitogen-hq/mitogen/issues/680
    log: |
      fatal: [web1]: UNREACHABLE! => {"changed": false, "msg": "EOF on stream; last 100 lines received:\nbash: auto_silent: command not found", "unreachable": true}
near_misses:
  - reported: https://github.com/RedisLabs/redisraft/issues/396
    log: |
      fatal: [203.0.113.10]: UNREACHABLE! => {"changed": false, "msg": "EOF on stream; last 100 lines received:\nssh: connect to host 203.0.113.10 port 22: Connection refused\r", "unreachable": true}
