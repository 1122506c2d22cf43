schema: 1
id: user-is-not-local
title: The account comes from a directory, not from /etc/passwd
confidence: medium
match:
  pattern:
    - '(?:usermod|groupmod): (?:user|group) ''(?P<name>[^'']+)'' does not exist in /etc/(?:passwd|group)'
    - 'usermod: user ''(?P<name>[^'']+)'' does not exist'
  jq: '.cmd == null'
cause: >-
  The host resolves `%{name}`, so Ansible tried to modify it, but it is not in the local account
  files. It comes from LDAP, Active Directory or a stale SSSD or nscd cache.
fix:
  - do: >-
      Change a directory account in the directory. To add one to a local group, run `gpasswd -a USER
      GROUP`.
  - do: >-
      To make a local account of that name, set `local: true`, which needs the `libuser` package.
      After removing an account, clear the cache with `sss_cache -E`.
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/modules/user.py
  - https://github.com/ansible/ansible/issues/16796
examples:
  - reported: https://github.com/ansible/ansible/issues/16796
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "failed": true, "msg": "usermod: user 'ansible' does not exist\n", "name": "ansible", "rc": 6}
  - source: shadow 4.13, usermod
    log: |
      fatal: [web1]: FAILED! => {"msg": "usermod: user 'alice' does not exist in /etc/passwd"}
near_misses:
  - like: user-does-not-exist
