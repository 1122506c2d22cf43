schema: 1
id: public-key-file-invalid
title: An SSH tool found no public key
confidence: medium
match:
  pattern:
    - '(?P<file>\S+) is not a public key file'
    - 'ssh-copy-id: ERROR: No identities found'
cause: >-
  %{?file:`%{file}` on %{host} holds no SSH key. Most often it is empty, or its line was broken or quoted on the way.}%{!file:The
  task's user on %{host} has no SSH key to copy.}
fix:
  - do: Write the key as one line, starting with its type, or derive it with `ssh-keygen -y -f PRIVATE_KEY`.
    if: file
  - do: Generate the key first as the same user, or install one with `ansible.posix.authorized_key`.
references:
  - https://man.openbsd.org/ssh-keygen
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": "ssh-keygen -l -f notes", "msg": "non-zero return code", "rc": 255, "stderr": "notes is not a public key file.", "stdout": ""}
  - source: OpenSSH 9.2p1, ssh-copy-id
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "ssh-copy-id db1", "msg": "non-zero return code", "rc": 1, "stderr": "/usr/bin/ssh-copy-id: ERROR: No identities found", "stdout": ""}
near_misses:
  - like: ssh-agent-missing
