schema: 1
id: python-user-has-no-account
title: Python runs under a user id that has no account
level: family
confidence: medium
match:
  pattern: 'getpwuid\(\): uid not found: (?P<uid>\d+)'
cause: The code looked up the user id %{uid}, which has no account on %{host}. Most often this is a container that was started with an id of its own; otherwise a file's owner was deleted.
fix:
  - do: Start the container as a user that its image has, or add an account with that id to /etc/passwd. Setting `USER` and `HOME` is often enough.
references:
  - https://docs.python.org/3/library/pwd.html
examples:
  - source: Python 3.11.7, pwd
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "module_stderr": "Traceback (most recent call last):\nKeyError: 'getpwuid(): uid not found: 54321'\n", "module_stdout": "", "msg": "MODULE FAILURE\nSee stdout/stderr for the exact error", "rc": 1}
  - source: ansible-core 2.14.18, cli/__init__.py, with the KeyError of Python 3.11.7
    log: |
      ERROR! Unexpected Exception, this is probably a bug: 'getpwuid(): uid not found: 1000650000'
near_misses:
  - like: module-reported-bare-key
