schema: 1
id: command-output-read-failed
title: Ansible crashed while reading a command's output
match:
  pattern: 'Error executing command: can''t concat NoneType to bytes'
cause: >-
  A read of the command's output returned nothing, and this ansible-core release does not expect that. It is a bug that
  depends on timing, not a fault of the command.
fix:
  - do: >-
      Upgrade ansible-core to its newest patch release. Until then run again, but check first whether the command took
      effect.
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/module_utils/basic.py
examples:
  - source: ansible-core 2.20.3, lib/ansible/module_utils/basic.py, with Python's TypeError
    log: |
      [ERROR]: Task failed: Module failed: Error executing command: can't concat NoneType to bytes
near_misses:
  - like: executable-not-found
