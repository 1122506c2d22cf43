schema: 1
id: lxd-instance-not-reached
title: The LXD or Incus instance is stopped or not found
confidence: medium
match:
  pattern: '^(?:Task failed: )?instance not (?P<state>running|found): (?P<name>\S+)'
  status: unreachable
cause: >-
  The connection's client says that the instance `%{name}` is not %{state}. It looks on the `local` remote and in the default
  project, unless told otherwise.
fix:
  - do: 'Start or create it first, and compare its name with `ansible_host` (`incus` in place of `lxc` for Incus):'
    run: lxc list --all-projects
  - do: Set `ansible_lxd_remote` and `ansible_lxd_project`, or their `ansible_incus_` forms, to where it is.
references:
  - https://github.com/ansible-collections/community.general/blob/12.4.0/plugins/connection/lxd.py
examples:
  - source: community.general 12.4.0, plugins/connection/lxd.py
    log: |
      fatal: [web1]: UNREACHABLE! => {"changed": false, "msg": "instance not running: web1", "unreachable": true}
near_misses:
  - like: container-not-running
