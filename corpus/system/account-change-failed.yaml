schema: 1
id: account-change-failed
title: A user or group tool refused the change
level: family
confidence: medium
modules: [user, group]
match:
  pattern: '\b(?P<tool>useradd|usermod|userdel|groupadd|groupmod|groupdel|chpasswd): (?P<reason>(?:invalid|cannot|user |group |directory |failure|failed|PAM|\(user |unlocking |''|\S+ not owned).{1,200})'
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
  - when: {pattern: '(?:user|group)del: \w+ ''(?P<name>[^'']+)'' does not exist'}
    title: The account to remove is already gone
    cause: The command removes `%{name}`, which %{host} does not have, and fails for that.
    fix:
      - do: 'Use the `user` or `group` module with `state: absent`.'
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
  - when: {pattern: 'invalid (?:user|group) ID .(?P<id>[^'']*)'}
    title: An account's id is not a number
    cause: '`%{tool}` was given "%{id|}" as a numeric id. A name or an empty variable has got into `uid` or `gid`.'
    fix:
      - do: Give a whole number, or leave the option out with `default(omit, true)`.
  - when: {pattern: 'invalid (?:field|comment) '}
    title: An account's field holds a colon or a line break
    cause: '`%{tool}` refused the `password` or `comment`, because the account files cannot hold a colon or a line break in a field.'
    fix:
      - do: 'Remove it; `trim` drops the line break that ends a `|` or `>` block. `password` takes a hash, as from `password_hash(''sha512'')`.'
  - when: {pattern: 'useradd: cannot create directory (?P<home>\S+)'}
    confidence: medium
    title: The home folder cannot be made
    cause: '`useradd` could not create `%{home}` on %{host}. Most often the folder above it is missing or is a network mount; otherwise SELinux forbids a home there.'
    fix:
      - do: 'Create the parent, or the home itself, in an earlier task. If the account needs none, set `create_home: false`.'
  - when: {pattern: 'usermod: directory (?P<home>\S+) exists'}
    title: The new home folder already exists
    cause: The task moves the user's home to `%{home}`, and `usermod` will not move it onto a folder that exists.
    fix:
      - do: 'Set `move_home: false` to use that folder as it is, or do not create it before this task.'
  - when: {text: would result in a passwordless account}
    title: An account without a password cannot be unlocked
    cause: The account on %{host} has no password, so `usermod` will not unlock it.
    fix:
      - do: 'Set a `password` hash with it, or `password: "*"` for logins by key alone, or leave out `password_lock: false`.'
  - when: {pattern: 'chpasswd: \(user (?P<name>[^)]+)\) pam_chauthtok'}
    confidence: medium
    title: PAM refused the new password
    cause: >-
      PAM on %{host} did not let `chpasswd` set the password of `%{name}`. Most often the task is not root, or the user is not a local one;
      otherwise the password is empty or too weak.
    fix:
      - do: 'Use `ansible.builtin.user` with `become: true` and a `password` from `password_hash(''sha512'')`, which does not go through PAM.'
  - when: {pattern: 'invalid (?P<field>shell|home directory) ''(?P<given>[^'']*)'''}
    title: A shell or home is not an absolute path
    cause: '`%{tool}` needs an absolute path as the %{field}, and got "%{given|}".'
    fix:
      - do: Give the full path, such as `/bin/bash` or `/home/NAME`.
  - when: {text: failure while writing changes to}
    confidence: medium
    title: An account file cannot be replaced
    cause: '`%{tool}` could not replace an account file on %{host}. Most often it is immutable or mounted into a container; otherwise the disk is full.'
    fix:
      - do: 'See which, and clear the `i` attribute with `chattr -i` or free some space:'
        run: lsattr /etc/passwd /etc/shadow /etc/group; findmnt -T /etc/passwd; df -h /etc
  - when: {pattern: 'cannot set SELinux context for home directory (?P<home>\S+)'}
    confidence: medium
    title: SELinux has no label for a home at that path
    cause: The SELinux policy on %{host} has no context for a home at `%{home}`, which is outside /home.
    fix:
      - do: 'Label its parent like /home first, with `semanage fcontext -a -e /home PARENT`. Or set `create_home: false`, and make the folder with `file`.'
  - when: {pattern: '(?P<folder>/\S+) not owned by (?P<name>\S+), not removing'}
    title: The user's home belongs to somebody else
    cause: '`userdel` removed `%{name}`, and then failed because `%{folder}` belongs to another account and may be shared.'
    fix:
      - do: 'Leave out `remove: true`. If the folder really can go, delete it with the `file` module.'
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
  - source: shadow 4.13, useradd
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "name": "deploy", "msg": "useradd: invalid user ID 'deploy'\n"}
  - source: shadow 4.13, useradd
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "name": "deploy", "msg": "useradd: invalid field 'abc:def'\n"}
  - source: shadow 4.13, useradd
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "name": "deploy", "msg": "useradd: cannot create directory /data/home/deploy\n"}
  - source: shadow 4.13, usermod
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "name": "deploy", "msg": "usermod: directory /home/deploy exists\n"}
  - source: shadow 4.13, usermod
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "name": "deploy", "msg": "usermod: unlocking the user's password would result in a passwordless account.\n"}
  - source: shadow 4.13, chpasswd
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": ["chpasswd"], "msg": "non-zero return code", "rc": 1, "stderr": "chpasswd: (user deploy) pam_chauthtok() failed, error:\nAuthentication token manipulation error\nchpasswd: (line 1, user deploy) password not changed", "stdout": ""}
  - source: passwd 4.13.1, sbin/useradd
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "useradd: invalid shell 'bash'"}
  - source: passwd 4.13.1, sbin/useradd
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "useradd: failure while writing changes to /etc/passwd"}
  - source: passwd 4.13.1, sbin/userdel
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "userdel games", "msg": "non-zero return code", "rc": 6, "stderr": "userdel: user 'games' does not exist"}
  - source: passwd 4.13.1, sbin/useradd
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "useradd: cannot set SELinux context for home directory /data/app"}
  - source: passwd 4.13.1, sbin/userdel
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "userdel: /srv/app not owned by app, not removing"}
near_misses:
  - like: user-group-missing
  - like: command-already-done
  - source: shadow 4.13, useradd
    log: |
      fatal: [web1]: FAILED! => {"msg": "useradd: failure while writing changes to /etc/passwd: No space left on device"}
