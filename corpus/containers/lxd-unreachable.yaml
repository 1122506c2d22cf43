schema: 1
id: lxd-unreachable
title: The module cannot connect to LXD
confidence: medium
modules: [lxd_container, lxd_profile, lxd_project]
match:
  pattern: 'cannot connect to the LXD server'
cause: >-
  The module could not open LXD's socket on %{host}. Most often the socket is not where it looks, as with the
  snap or Incus. Otherwise LXD is not running, or the user is not root or in the `lxd` group.
fix:
  - do: 'Name the socket (`unix:/var/lib/incus/unix.socket` for Incus):'
    yaml: |
      url: unix:/var/snap/lxd/common/lxd/unix.socket
  - do: 'Check as the task''s user, and use `become: true` if it is refused:'
    run: lxc info
  - do: A remote `https://` server also needs a trusted `client_cert` and `client_key`.
references:
  - https://github.com/ansible-collections/community.general/blob/12.4.0/plugins/module_utils/lxd.py
  - https://github.com/ansible-collections/community.general/blob/12.4.0/plugins/modules/lxd_container.py
examples:
  - source: community.general 12.4.0, plugins/module_utils/lxd.py
    log: |
      cannot connect to the LXD server
near_misses:
  - like: docker-daemon-unreachable
