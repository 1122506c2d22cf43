schema: 1
id: python-circular-import
title: Python code imports a module that is still being imported
confidence: medium
match:
  pattern: 'partially initialized module ''(?P<name>\w+)''.{0,200}\(most likely due to a circular import\)'
cause: >-
  `%{name}` was used before its own import had finished. In an installed library that most often means that files of two versions are mixed; in your
  own code, that two files import each other.
fix:
  - do: Reinstall the package that provides `%{name}` with `pip install --upgrade --force-reinstall`, or create the virtualenv again.
  - do: In your own code, move one of the two imports into the function that needs it.
causes:
  - when: {jq: 'tostring | test("/" + $name + "\\.py") and (test("-packages/" + $name + "\\.py") | not)'}
    confidence: medium
    title: A file of your own hides a Python library of the same name
    cause: A script, module or plugin is called `%{name}.py`, and most likely imports itself in place of the library of that name.
    fix:
      - do: Rename that file, which the traceback shows, and delete its `.pyc`.
references:
  - https://docs.python.org/3/tutorial/modules.html#the-module-search-path
examples:
  - source: Python 3.11.7, the import system
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "module_stderr": "Traceback (most recent call last):\n  File \"/srv/shop/json.py\", line 1, in <module>\nAttributeError: partially initialized module 'json' has no attribute 'loads' (most likely due to a circular import)\n", "module_stdout": "", "msg": "MODULE FAILURE\nSee stdout/stderr for the exact error", "rc": 1}
  - source: Python 3.11.7, the import system
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "module_stderr": "Traceback (most recent call last):\nAttributeError: partially initialized module 'charset_normalizer' has no attribute 'md__mypyc' (most likely due to a circular import)\n", "module_stdout": "", "msg": "MODULE FAILURE\nSee stdout/stderr for the exact error", "rc": 1}
near_misses:
  - like: python-library-versions-clash
