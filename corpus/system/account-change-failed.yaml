schema: 1
id: account-change-failed
title: A user or group tool refused the change
level: family
confidence: medium
modules: [user, group]
match:
  pattern: '\b(?P<tool>useradd|usermod|userdel|groupadd|groupmod|groupdel|chpasswd): (?P<reason>(?:invalid|cannot|user |group |directory |failure|failed|PAM|''|\S+ not owned).{1,200})'
unless:
  # A hand-written command ran a second time.
  - pattern: '(?:user|group)add: \w+ ''[^'']+'' already exists'
  # A missing group has its own entry.
  - pattern: '(?:useradd|usermod): group ''[^'']*'' does not exist'
  # The operating system's error says more.
  - pattern: 'No space left on device|Read-only file system'
values:
  advice:
    of: tool
    table:
      groupdel: A primary group can be removed only after its users are removed or moved.
      usermod: It changes only accounts in `/etc/passwd`, not LDAP or Active Directory ones, and will not move a home onto an existing folder.
      groupmod: It changes only groups in `/etc/group`, not LDAP or Active Directory ones.
      useradd: A name takes no spaces or colons, `home` must be absolute with a writable parent, and an existing group of the same name must be given as `group`.
cause: '`%{tool}` refused: %{reason}.%{?advice: %{advice}}'
fix:
  - do: 'See what the host already has under that name, and correct the task to fit:'
    run: getent passwd NAME; getent group NAME; grep NAME /etc/passwd /etc/group
  - do: >-
      If `name` shows braces or brackets, the loop passed a whole item: use its field, such as
      `item.name`.
causes:
  - when: {pattern: 'invalid (?:user|group) name ''''(?:$|[:\s])|: '''' is not a valid'}
    cause: '`%{tool}` was given an empty name, so the variable in the task''s `name` is empty on %{host}.'
    fix:
      - do: Set that variable, or skip the task when it is empty.
  - when: {pattern: 'invalid (?:user|group) name ''(?P<name>[^\n]+)''|''(?P<group_name>[^\n]+)'' is not a valid group name'}
    cause: '`%{name|}%{group_name|}` is not a valid account name on %{host}. The rules differ between systems; a name of lower-case letters, digits, `_` and `-` that starts with a letter is safe.'
    fix:
      - do: Choose such a name. If this one shows braces or brackets, the loop passed a whole item; use its field, such as `item.name`.
  - when: {pattern: 'useradd: group (?P<name>\S+) exists'}
    cause: '`useradd` makes a group with the new user''s name, and the group `%{name}` already exists on %{host}.'
    fix:
      - do: 'Make it the user''s primary group, with `group: %{name}` (or `useradd -g`).'
  - when: {pattern: 'cannot remove the primary group of user ''(?P<name>[^'']+)'''}
    cause: The group is still the primary group of `%{name}`, so it cannot be removed.
    fix:
      - do: Remove that user first, or give it another `group`.
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/modules/user.py
  - https://manpages.debian.org/bookworm/passwd/useradd.8.en.html
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "useradd: invalid user name 'app:web': use --badname to ignore\n", "name": "app:web", "rc": 3}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "groupdel: cannot remove the primary group of user 'deploy'\n", "name": "deploy"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "useradd: invalid home directory 'app'\n", "name": "app", "rc": 3}
  - reported: https://github.com/adoptium/infrastructure/commit/ee0e1e1d94a4d3deae853442339798618f2d04c2
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "useradd: invalid user name ''\n", "name": "", "rc": 3}
  - reported: https://github.com/linux-kdevops/kdevops/commit/08f095cf74f16fd1946eb49ca0b1f609af64f02a
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "groupadd: '123456-fsgqa' is not a valid group name\n"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"cmd": ["useradd", "-P", "/srv/p", "staff"], "msg": "non-zero return code", "rc": 9, "stderr": "useradd: group staff exists - if you want to add this user to that group, use -g."}
near_misses:
  - like: user-group-missing
  - like: command-already-done
  - source: shadow 4.13, useradd
    log: |
      fatal: [web1]: FAILED! => {"msg": "useradd: failure while writing changes to /etc/passwd: No space left on device"}
