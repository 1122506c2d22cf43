schema: 1
id: alternative-needs-link
title: A new alternative needs its link
modules: [alternatives]
match:
  pattern: 'Needed to install the alternative, but unable to do so as we are missing the link'
cause: >-
  The alternative is not registered on %{host} yet, and the task does not say which link it is to manage. On Red Hat
  systems `link` is always needed.
fix:
  - do: Add `link` with the common name's whole path, such as `/usr/bin/python`.
references:
  - https://github.com/ansible-collections/community.general/blob/12.4.0/plugins/modules/alternatives.py
examples:
  - source: community.general 12.4.0, plugins/modules/alternatives.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Needed to install the alternative, but unable to do so as we are missing the link"}
near_misses:
  - like: alternative-path-missing
