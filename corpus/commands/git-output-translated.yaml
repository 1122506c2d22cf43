schema: 1
id: git-output-translated
title: The git module cannot read git's translated output
modules: [git]
match:
  pattern: 'Unable to parse submodule hash line: (?P<line>.+)'
cause: >-
  The module looks for git's English "Entering", and got "%{line}". git on %{host} most likely answers in another
  language.
fix:
  - do: 'Give the task a plain locale:'
    yaml: |
      environment:
        LC_ALL: C
        LANGUAGE: C
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/modules/git.py
examples:
  - source: ansible-core 2.20.3, lib/ansible/modules/git.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Unable to parse submodule hash line: Entrée dans 'lib/theme'"}
near_misses:
  - like: git-failed
