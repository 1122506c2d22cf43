schema: 1
id: account-files-locked
title: The account files cannot be locked or opened
confidence: medium
modules: [user, group]
match:
  pattern: 'cannot (?:lock|open) (?P<file>/etc/(?:passwd|group|g?shadow|sub[ug]id))'
values:
  denied: {pattern: '(Permission denied)'}
cause: >-
  %{?denied:Changing accounts needs root, and the task ran as an ordinary user; despite the message, trying
  later will not help.}%{!denied:`%{file}` could not be locked or opened, most often because the task is not
  root. If it is, another process holds the lock or left it behind, or `/etc` is full, read-only or immutable.}
fix:
  - do: 'Run the task as root:'
    yaml: |
      become: true
  - do: 'If it already does, look for stale locks and the `i` attribute:'
    run: ls -l /etc/*.lock; lsattr %{file}; df -h /etc
causes:
  - when: {pattern: 'existing lock file (?P<lock>\S+) with'}
    title: A lock on the account files was left behind
    cause: An interrupted program or a full disk left `%{lock}` on %{host}, and no process owns it.
    fix:
      - do: 'Once no account tool is running and the disk has room, remove it:'
        run: sudo rm %{lock}
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/modules/user.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "useradd: Permission denied.\nuseradd: cannot lock /etc/passwd; try again later.\n", "name": "app", "rc": 1}
  - source: passwd 4.13.1, sbin/useradd
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "useradd: existing lock file /etc/passwd.lock without a PID\nuseradd: cannot lock /etc/passwd; try again later."}
near_misses:
  - like: file-not-found
