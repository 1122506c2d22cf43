schema: 1
id: module-zip-date-too-early
title: A date before 1980 does not fit a zip file
confidence: medium
match:
  pattern:
    - 'ZIP does not support timestamps before 1980'
    - 'time data ''(?P<zero>19800000\.\d+)'' does not match format'
cause: The code packs files into a zip, which holds no date before 1980. Either a file has the date 0, as in Nix stores and some images, or the clock on %{host} or the controller is unset.
fix:
  - do: Check `date` on both machines and set the clock. If it is right, `touch` the files that are to be packed.
causes:
  - when: {value: {zero: .}}
    title: unarchive cannot read a zip entry that has no date
    cause: The zip has entries with an all-zero date, as .xpi files and reproducible builds do, and this release of `unarchive` crashes on that.
    fix:
      - do: Upgrade ansible-core, or unpack the file with `unzip` in a command task.
references:
  - https://docs.python.org/3/library/zipfile.html
examples:
  - source: Python 3.12.1, zipfile/__init__.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "module_stderr": "Traceback (most recent call last):\nValueError: ZIP does not support timestamps before 1980\n", "module_stdout": "", "msg": "MODULE FAILURE\nSee stdout/stderr for the exact error", "rc": 1}
  - source: Python 3.11.7, _strptime.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "module_stderr": "Traceback (most recent call last):\nValueError: time data '19800000.000000' does not match format '%Y%m%d.%H%M%S'\n", "module_stdout": "", "msg": "MODULE FAILURE\nSee stdout/stderr for the exact error", "rc": 1}
near_misses:
  - source: Python 3.11.7, _strptime.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "module_stderr": "Traceback (most recent call last):\nValueError: time data '2024-01-01' does not match format '%Y%m%d.%H%M%S'\n", "module_stdout": "", "msg": "MODULE FAILURE\nSee stdout/stderr for the exact error", "rc": 1}
