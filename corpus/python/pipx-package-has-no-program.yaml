schema: 1
id: pipx-package-has-no-program
title: pipx was given a package that has no program of its own
confidence: high
modules: [pipx]
match:
  pattern: 'No apps associated with package (?P<package>[\w.-]*\w)'
cause: pipx installs programs, and `%{package}` is a library that has none.
fix:
  - do: Add it to the program that needs it, with `pipx inject PROGRAM %{package}`, or install it with pip into a virtualenv.
causes:
  - when: {text: --include-deps}
    cause: '`%{package}` has no program of its own, and pipx leaves out those of its dependencies unless it is told otherwise.'
    fix:
      - do: 'If you want those, pass `--include-deps` (`install_deps: true` for the module). If it is a library for another program, use `pipx inject`.'
references:
  - https://docs.ansible.com/ansible/latest/collections/community/general/pipx_module.html
examples:
  - source: pipx 1.1.0, src/pipx/commands/common.py
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "pipx install six", "msg": "non-zero return code", "rc": 1, "stderr": "No apps associated with package six or its dependencies. If you are attempting to install a library, pipx should not be used."}
  - source: pipx 1.1.0, src/pipx/commands/common.py
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "pipx install shop", "msg": "non-zero return code", "rc": 1, "stderr": "No apps associated with package shop. Try again with '--include-deps' to include apps of dependent packages, which are listed above."}
near_misses:
  - source: pipx 1.16.7, src/pipx/commands/inject.py
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "pipx inject shop six", "msg": "non-zero return code", "rc": 1, "stderr": "Can't inject 'six' into nonexistent Virtual Environment 'shop'. Be sure to install the package first with 'pipx install shop' before injecting into it."}
