schema: 1
id: tailscale-ssh-refused
title: Tailscale SSH refused the login
confidence: medium
match:
  pattern: 'tailscale: (?P<known>tailnet policy does not permit you to SSH as user|tailnet policy does not permit you to SSH to this node|failed to look up local user|access denied)'
also:
  - pattern: '(?:host via|reached over) (?:ssh|scp|sftp)|SSH Error|SSH encountered'
values:
  meaning:
    of: known
    table:
      tailnet policy does not permit you to SSH as user: The tailnet's policy does not list this user for that machine.
      tailnet policy does not permit you to SSH to this node: No `ssh` rule in the tailnet's policy leads from the controller to that machine.
      failed to look up local user: The host has no account of that name.
      access denied: The tailnet's policy refuses this login.
  remedy:
    of: known
    table:
      tailnet policy does not permit you to SSH as user: Set `ansible_user` to an allowed one, or add it to `users` in the policy's `ssh` rule.
      tailnet policy does not permit you to SSH to this node: 'Add one with `action: accept` for the controller''s user or tag and the host''s tag, or connect to the host''s address outside the tailnet.'
      failed to look up local user: Set `ansible_user` to one that exists there.
      access denied: 'Allow the controller and `ansible_user` in the policy''s `ssh` rules, with `action: accept`.'
cause: Tailscale answers SSH on %{host} in place of sshd, so keys and passwords play no part. %{meaning}
fix:
  - do: '%{remedy}'
references:
  - https://github.com/tailscale/tailscale/blob/de9ec7ee25/ssh/tailssh/tailssh.go
examples:
  - source: Tailscale at de9ec7ee25, ssh/tailssh/tailssh.go
    log: |
      fatal: [web1]: UNREACHABLE! => {"changed": false, "msg": "Failed to connect to the host via ssh: tailscale: tailnet policy does not permit you to SSH as user \"root\"\r\nConnection closed by 100.64.0.10 port 22", "unreachable": true}
near_misses:
  - like: ssh-key-refused
