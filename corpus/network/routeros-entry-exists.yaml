schema: 1
id: routeros-entry-exists
title: RouterOS already has the entry that the task adds
confidence: medium
match:
  pattern: 'failure: already have '
cause: RouterOS already has that entry, and an `add` command fails when it is run a second time.
fix:
  - do: Use `community.routeros.api_modify`, which compares first, or look with `print` or `find` and skip the `add`.
references:
  - https://github.com/ansible-collections/community.routeros/blob/3.16.0/CHANGELOG.rst
examples:
  - source: community.routeros 3.16.0, CHANGELOG.rst, which quotes the device
    log: |
      fatal: [r1]: FAILED! => {"changed": false, "msg": "failure: already have such address"}
near_misses:
  - like: command-already-done
