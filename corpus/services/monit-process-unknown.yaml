schema: 1
id: monit-process-unknown
title: monit has no check of that name
modules: [monit]
match:
  pattern: '(?P<name>\S+) process not presently configured with monit'
cause: >-
  The running monit on %{host} has no check called `%{name}`. Most often its file is new, and monit has not been
  reloaded.
fix:
  - do: >-
      Reload monit before this task, with `meta: flush_handlers` if a handler does that. `name` must be as `monit
      summary` prints it.
references:
  - https://github.com/ansible-collections/community.general/blob/12.4.0/plugins/modules/monit.py
examples:
  - source: community.general 12.4.0, plugins/modules/monit.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "app process not presently configured with monit"}
near_misses:
  - like: supervisor-program-unknown
