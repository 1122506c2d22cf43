schema: 1
id: apt-cache-unreadable
title: python-apt could not open the package cache
level: family
confidence: medium
modules: [apt, apt_repository]
match:
  pattern:
    - 'apt_pkg\.Cache''> returned a result with an (?:error|exception) set'
    - 'SystemError: E:'
    - 'apt_pkg\.Error: E:'
    - 'The list of sources could not be read'
unless:
  # The system entries advise better on these.
  - pattern: 'No space left on device|Read-only file system|Permission denied'
values:
  reason: {pattern: '\bE: ?(.{1,200}?)\.?(?:, [EW]:|$)'}
cause: >-
  The apt module could not load the package lists on %{host}%{?reason:: "%{reason}"}. Most often a file in
  /etc/apt/sources.list.d or preferences.d is invalid. If it passes on a second run, another apt process was
  rewriting the lists.
fix:
  - do: 'Let apt name the file, and correct or remove it:'
    run: sudo apt-get update
  - do: >-
      If that passes, run the playbook again; on a new machine, wait for `cloud-init status --wait`
      first.
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/modules/apt.py
  - https://github.com/geerlingguy/internet-pi/issues/367
examples:
  - reported: https://github.com/geerlingguy/internet-pi/issues/367
    log: |
      fatal: [127.0.0.1]: FAILED! => {"changed": false, "msg": "<class 'apt_pkg.Cache'> returned a result with an error set"}
  - source: python-apt 2.6.0 and libapt-pkg 2.6.1
    log: |
      apt_pkg.Error: E:The list of sources could not be read.
  - source: python-apt 2.6.0, apt/cache.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "module_stderr": "SystemError: E:Read error - read (5: Input/output error)", "msg": "MODULE FAILURE"}
near_misses:
  - like: apt-cache-update-failed
  - source: python-apt 2.6.0, apt/cache.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "module_stderr": "apt_pkg.Error: E:Write error - write (28: No space left on device)", "msg": "MODULE FAILURE"}
