schema: 1
id: module-process-crashed
title: Python crashed on the target while it ran the module
match:
  pattern:
    - 'Segmentation fault|Illegal instruction|Bus error'
also:
  - text: [MODULE FAILURE, Module result deserialization failed]
cause: >-
  Python itself died on %{host}, so the fault is in compiled code. Most often a library such as cryptography or
  the package manager's bindings does not fit this system or processor. Otherwise the host runs under emulation
  (an x86 container on ARM), or its disk or memory is failing.
fix:
  - do: 'Run the task with this, to see which library it dies in:'
    yaml: |
      environment: {PYTHONFAULTHANDLER: '1'}
  - do: 'Reinstall that library from the distribution, and remove any copy from pip.'
  - do: 'Use an image built for the host''s processor, and check `dmesg` for hardware errors.'
references:
  - https://github.com/ansible/ansible/blob/v2.14.18/lib/ansible/plugins/action/__init__.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "module_stderr": "Segmentation fault\n", "module_stdout": "", "msg": "MODULE FAILURE\nSee stdout/stderr for the exact error", "rc": 139}
  - source: ansible-core 2.20.3, plugins/action/__init__.py
    log: |
      fatal: [web1]: FAILED! => {"module_stderr": "Segmentation fault", "msg": "Module result deserialization failed: No start of json char found", "rc": 139}
near_misses:
  - like: module-failure
  - like: module-process-killed
