schema: 1
id: apt-keyring-unreadable
title: apt_key could not list the keys
modules: [apt_key]
match:
  pattern: '^(?:.*failed: )?Unable to list public keys'
unless:
  # The entry for a missing gnupg says what to install.
  - text: [do not seem to be installed, not found]
values:
  said: {jq: '.stderr | strings | [splits("\n") | select(test("^(gpg|E): "))] | last // empty'}
cause: >-
  `apt-key` could not read a keyring on %{host}%{?said:: "%{said}"}. Most often a file in /etc/apt/trusted.gpg.d, or the
  task's `keyring`, is not a binary keyring, or the task is not root.
fix:
  - do: 'Run this, and convert with `gpg --dearmor` or fetch again the file that it complains of:'
    run: sudo apt-key list
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/modules/apt_key.py
examples:
  - source: ansible-core 2.20.3, lib/ansible/modules/apt_key.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Unable to list public keys", "rc": 2, "stderr": "", "stdout": ""}
near_misses:
  - like: gnupg-not-installed
