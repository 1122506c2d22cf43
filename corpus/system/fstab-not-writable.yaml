schema: 1
id: fstab-not-writable
title: The mount task may not write fstab
modules: [mount]
match:
  pattern: 'Failed to open (?P<file>\S+) due to permission issue'
cause: The task's user may not create `%{file}` on %{host}. Changing mounts takes root.
fix:
  - do: 'Add `become: true` to the task.'
references:
  - https://github.com/ansible-collections/ansible.posix/blob/2.1.0/plugins/modules/mount.py
examples:
  - source: ansible.posix 2.1.0, plugins/modules/mount.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Failed to open /etc/fstab due to permission issue"}
near_misses:
  - like: permission-denied
