schema: 1
id: ssh-shell-prints-text
title: The login shell prints text that breaks file transfers
confidence: high
match:
  pattern: 'Received message too long \d+'
cause: >-
  Something prints text when the user logs in to %{host} without a terminal, and sftp or scp takes
  it for data. It is usually an `echo` or a banner in `~/.bashrc`.
fix:
  - do: 'See the text. This should print nothing:'
    run: ssh %{host} true
  - do: 'Put this at the top of the file that prints it:'
    code: case $- in *i*) ;; *) return ;; esac
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/plugins/connection/ssh.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: UNREACHABLE! => {"changed": false, "msg": "Failed to connect to the host via sftp: Received message too long 1466264675\r\nEnsure the remote shell produces no output for non-interactive sessions.\r\n", "unreachable": true}
near_misses:
  - like: ssh-too-many-keys
