schema: 1
id: mount-point-not-empty
title: The mount point holds files, so state absent cannot remove it
modules: [mount]
match:
  pattern: 'Error rmdir (?P<dir>\S+): \[Errno \d+\] Directory not empty'
cause: >-
  `state: absent` also removes the mount point, and `%{dir}` still holds files after the unmount. They were written
  there while nothing was mounted.
fix:
  - do: 'To leave the folder, use `state: unmounted` and then `state: absent_from_fstab`.'
  - do: Otherwise look at those files, and move them away first.
references:
  - https://github.com/ansible-collections/ansible.posix/blob/2.1.0/plugins/modules/mount.py
examples:
  - source: ansible.posix 2.1.0, plugins/modules/mount.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Error rmdir /mnt/data: [Errno 39] Directory not empty: '/mnt/data'"}
near_misses:
  - like: file-exists
