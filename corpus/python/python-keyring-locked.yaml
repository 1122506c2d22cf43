schema: 1
id: python-keyring-locked
title: A Python tool cannot unlock the desktop's keyring
confidence: medium
match:
  text: Failed to unlock the collection!
cause: The tool, such as Poetry or pip, looks for a password in the desktop's keyring on %{host}. That is locked, and a task cannot show its prompt.
fix:
  - do: 'If the task needs no password from there, switch the keyring off:'
    yaml: |
      environment:
        PYTHON_KEYRING_BACKEND: keyring.backends.null.Keyring
references:
  - https://keyring.readthedocs.io/en/latest/#disabling-keyring
examples:
  - source: keyring 23.9.3, keyring/backends/SecretService.py
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "poetry install", "msg": "non-zero return code", "rc": 1, "stderr": "Failed to unlock the collection!"}
near_misses:
  - source: cleo 2.0.1, cleo/exceptions/__init__.py
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "poetry unlock", "msg": "non-zero return code", "rc": 1, "stderr": "The command \"unlock\" does not exist."}
