schema: 1
id: sshd-host-keys-missing
title: sshd has no host keys that it can read
confidence: medium
modules: [template, lineinfile, copy, command]
match:
  pattern:
    - 'no hostkeys available'
    - 'Could not load host key: /'
cause: >-
  `sshd` could load no host key on %{host}; the configuration itself may be fine. Most often the keys are not generated yet, as in a
  container where sshd has never started. Otherwise the task does not run as root, who alone may read them.
fix:
  - do: 'Generate the missing keys in an earlier task, and run both with `become: true`:'
    run: sudo ssh-keygen -A
  - do: If the configuration has `HostKey` lines, name only keys that exist.
references:
  - https://man.openbsd.org/ssh-keygen#A
examples:
  - reported: https://github.com/geerlingguy/ansible-role-security/pull/62
    log: |
      fatal: [host1]: FAILED! => {"changed": false, "msg": "failed to validate: rc:1 error:Could not load host key: /etc/ssh/ssh_host_rsa_key\r\n"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": ["/usr/sbin/sshd", "-t", "-f", "sshd1"], "msg": "non-zero return code", "rc": 1, "stderr": "Unable to load host key: /etc/ssh/ssh_host_dsa_key\r\nsshd: no hostkeys available -- exiting.", "stdout": ""}
near_misses:
  - like: ssh-key-unreadable
