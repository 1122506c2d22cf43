schema: 1
id: podman-no-user-namespace
title: Rootless Podman may not create its user namespace
confidence: medium
match:
  pattern:
    - 'cannot set ?up namespace using \S*newuidmap'
    - 'cannot clone: Operation not permitted\s(?:.*\s)?Error: cannot re-exec process'
    - 'rootless mode with multiple IDs: exec: \S*new[ug]idmap'
    - 'user namespaces are not enabled in /proc'
cause: >-
  Rootless Podman could not set up its user namespace on %{host}. Most often it runs inside another container,
  which lacks the privileges or the range of ids for that.
fix:
  - do: Run the outer container as privileged, or run Podman as root or in a virtual machine.
  - do: >-
      On an ordinary host, reinstall `uidmap` or `shadow-utils`, and check that /etc/subuid and /etc/subgid give
      the user a range that does not hold its own id.
causes:
  - when: {pattern: 'user namespaces are not enabled in /proc/sys/(?P<group>\w+)/(?P<key>\w+)'}
    cause: >-
      Rootless Podman needs user namespaces, and `%{group}.%{key}` turns them off on %{host}, as it does by default on
      CentOS 7 and on hardened systems.
    fix:
      - do: >-
          Set that sysctl above 0 with ansible.posix.sysctl (15000 for `max_user_namespaces`), or run Podman as root.
  - when: {pattern: 'executable file not found'}
    cause: Rootless Podman needs `newuidmap` and `newgidmap`, and %{host} lacks them.
    fix:
      - do: Install `uidmap` (`shadow-utils` on Red Hat).
references:
  - https://github.com/mgoltzsche/podman-static/issues/46
examples:
  - reported: https://github.com/mgoltzsche/podman-static/issues/46
    log: |
      ERRO[0000] running `/usr/bin/newuidmap 420 0 1000 1 1 100000 65536`: newuidmap: write to uid_map failed: Operation not permitted
      Error: cannot set up namespace using "/usr/bin/newuidmap": exit status 1
  - reported: https://github.com/containers/podman/commit/6b230bc92448de0af2a3f25ff79ffd28d3a0ee14
    log: |
      cannot clone: Operation not permitted
      Error: cannot re-exec process
  - reported: https://github.com/containers/podman/commit/09e640d1b5dbfaa47abb2ac2357ce8e96b108ae3
    log: |
      command required for rootless mode with multiple IDs: exec: "newuidmap": executable file not found in $PATH
  - source: podman at c6580b4a52, pkg/rootless/rootless_linux.c
    log: |
      fatal: [host1]: FAILED! => {"msg": "Failed to build image app:latest: cannot clone: Invalid argument\nuser namespaces are not enabled in /proc/sys/user/max_user_namespaces"}
near_misses:
  - like: podman-subuid-missing
