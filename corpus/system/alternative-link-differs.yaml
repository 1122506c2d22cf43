schema: 1
id: alternative-link-differs
title: An alternative is already registered with another link
confidence: medium
match:
  pattern: 'the primary link for (?P<name>\S+) must be (?P<link>/\S+)'
cause: On %{host} the alternative `%{name}` already exists with the link `%{link}`, and the task gives another one.
fix:
  - do: 'Set `link` to `%{link}` on this system, or only choose among the registered programs:'
    run: sudo alternatives --set %{name} PATH
references:
  - https://github.com/SSSD/sssd-ci-containers/commit/09c6cb59302a72fdaba498ae5770c0da736e8ea0
examples:
  - reported: https://github.com/SSSD/sssd-ci-containers/commit/09c6cb59302a72fdaba498ae5770c0da736e8ea0
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "cmd": "/usr/sbin/update-alternatives --install /usr/bin/python python /usr/bin/python3 1", "msg": "the primary link for python must be /usr/bin/unversioned-python", "rc": 2}
near_misses:
  - source: dpkg 1.21, update-alternatives
    log: |
      update-alternatives: error: alternative link is not absolute as it should be: java
