schema: 1
id: pipx-program-not-installed
title: pipx has no environment to inject into
confidence: high
modules: [pipx]
match:
  pattern: 'Can''t inject \S+ into nonexistent Virtual Environment ''(?P<program>[^'']+)'
cause: pipx keeps its environments for each user, and the task's user on %{host} has none called `%{program}`.
fix:
  - do: Install `%{program}` with pipx first, as the same user. If it is there, use the name that `pipx list` shows, and the same `become` as its install.
references:
  - https://docs.ansible.com/ansible/latest/collections/community/general/pipx_module.html
examples:
  - source: pipx 1.16.7, src/pipx/commands/inject.py
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "pipx inject shop six", "msg": "non-zero return code", "rc": 1, "stderr": "Can't inject 'six' into nonexistent Virtual Environment 'shop'. Be sure to install the package first with 'pipx install shop' before injecting into it."}
near_misses:
  - like: pip-requires-virtualenv
