schema: 1
id: python-file-hides-library
title: A file of your own hides a Python library of the same name
confidence: medium
match:
  pattern: 'partially initialized module ''(?P<name>\w+)''.{0,200}\(most likely due to a circular import\)'
cause: Python imported `%{name}` from within itself. Most often a script, module or plugin is called `%{name}.py`, and so hides the library that it imports.
fix:
  - do: Rename that file, which the traceback shows, and delete its `.pyc`.
  - do: If the traceback shows only the library's own files, reinstall it; two versions are mixed.
references:
  - https://docs.python.org/3/tutorial/modules.html#the-module-search-path
examples:
  - source: Python 3.11.7, the import system
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "module_stderr": "Traceback (most recent call last):\n  File \"/srv/shop/json.py\", line 1, in <module>\nAttributeError: partially initialized module 'json' has no attribute 'loads' (most likely due to a circular import)\n", "module_stdout": "", "msg": "MODULE FAILURE\nSee stdout/stderr for the exact error", "rc": 1}
near_misses:
  - like: python-library-versions-clash
