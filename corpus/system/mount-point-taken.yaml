schema: 1
id: mount-point-taken
title: The path is mounted already, in a way that the task cannot change
modules: [mount]
match:
  pattern:
    - 'Options were specified with remounted, but the remount command failed'
    - 'Ephemeral mount point is already mounted with a different source'
cause: >-
  `mount -o remount` failed with the task's `opts`. NFS and CIFS cannot change most options while mounted, and a path
  that is not mounted cannot be remounted.
fix:
  - do: >-
      When nothing uses the path, run the task with `state: unmounted`, then with `state: mounted` and all the options.
causes:
  - when: {pattern: 'Ephemeral mount point'}
    confidence: medium
    cause: >-
      Something other than the task's `src` is mounted at that path on %{host}. It is left from an earlier run, or is
      the same source under another name, such as a loop device.
    fix:
      - do: >-
          See what it is with `findmnt`. If it can go, add a task with `state: unmounted` before this one; otherwise use
          another `path`.
references:
  - https://github.com/ansible-collections/ansible.posix/blob/2.1.0/plugins/modules/mount.py
examples:
  - source: ansible.posix 2.1.0, plugins/modules/mount.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Options were specified with remounted, but the remount command failed. Failing in order to prevent an unexpected mount result."}
  - source: ansible.posix 2.1.0, plugins/modules/mount.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Ephemeral mount point is already mounted with a different source than the specified one. Failing in order to prevent an unwanted unmount or override operation."}
near_misses:
  - like: mount-failed
