schema: 1
id: samba-user-has-no-account
title: smbpasswd needs a Unix account first
confidence: medium
match:
  pattern: 'Failed to add entry for user (?P<user>\S+)\.$'
cause: Samba adds only users that the system knows, and most likely %{host} has no account `%{user}`.
fix:
  - do: Create `%{user}` with `ansible.builtin.user` before this task, and run `smbpasswd` with `become`.
references:
  - https://www.samba.org/samba/docs/current/man-html/smbpasswd.8.html
examples:
  - source: Samba 4.17.12, libsamba-passdb's messages
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "smbpasswd -s -a media", "msg": "non-zero return code", "rc": 1, "stderr": "Failed to add entry for user media.", "stdout": ""}
near_misses:
  - like: user-does-not-exist
