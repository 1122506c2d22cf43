schema: 1
id: sudo-inside-command
title: A command runs sudo itself and cannot type the password
confidence: high
match:
  pattern: 'sudo: (?:(?P<terminal>a terminal is required to read the password|no tty present and no askpass program)|a password is required|no password was provided)'
  jq:
    - has("cmd")
    # A script or a module's program. With its default flags become's sudo only says that a password is required, also for `raw`.
    - '(has("module_stderr") | not) and ($terminal != "" or (.stderr // "" | contains("no password was provided")))'
unless:
  # rsync and Homebrew have their own entries.
  - pattern: 'rsync(?: error|: connection unexpectedly closed)|Failure while executing'
cause: >-
  The task's command, or a script that it starts, calls `sudo` on %{host}. That sudo has no
  terminal, and Ansible's become password is not passed to it.
fix:
  - do: 'Remove `sudo` from the command, let Ansible escalate, and run with `--ask-become-pass`:'
    yaml: |
      become: true
  - do: >-
      If the program must start unprivileged and call sudo itself, give its user a `NOPASSWD` rule
      for those commands.
causes:
  - when: {pattern: '\bmakepkg\b|\$srcdir|==> Making package|\b(?:yay|paru|pikaur|trizen)\b'}
    cause: >-
      The AUR build on %{host} calls `sudo pacman` itself, and that sudo wants a password. Ansible's become password
      is not passed to it, and makepkg refuses to run as root.
    fix:
      - do: 'Build as an ordinary user (`become_user`), with this rule in a file under `/etc/sudoers.d`:'
        code: 'USER ALL=(ALL) NOPASSWD: /usr/bin/pacman'
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/plugins/become/sudo.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": ["sudo", "id"], "delta": "0:00:00.014318", "end": "2026-12-25 20:39:51.744788", "msg": "non-zero return code", "rc": 1, "start": "2026-12-25 20:39:51.730470", "stderr": "sudo: a terminal is required to read the password; either use the -S option to read from standard input or configure an askpass helper\nsudo: a password is required", "stderr_lines": ["sudo: a terminal is required to read the password; either use the -S option to read from standard input or configure an askpass helper", "sudo: a password is required"], "stdout": "", "stdout_lines": []}
  - reported: https://github.com/kewlfft/ansible-aur/issues/86
    log: |
      [ERROR]: Task failed: Module failed: ==> WARNING: Using existing $srcdir/ tree
      sudo: a terminal is required to read the password; either use the -S option to read from standard input or configure an askpass helper
      sudo: a password is required
near_misses:
  - like: sudo-password-missing
  - like: rsync-sudo-needs-password
  - reported: https://github.com/trailofbits/algo/commit/51f4499d3884aa5b6f9a4e4378de92c27386b2ed
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "non-zero return code", "rc": 1, "stderr": "sudo: a password is required\n", "stdout": ""}
