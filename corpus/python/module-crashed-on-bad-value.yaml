schema: 1
id: module-crashed-on-bad-value
title: A module or plugin crashed on the content of a value
level: family
confidence: medium
match:
  pattern:
    - 'binascii\.Error: (?P<base64>Incorrect padding|Invalid base64-encoded string)'
    - '(?:ValueError|Module failed): embedded (?P<nul>null) (?:byte|character)'
    - '(?:ValueError|Module failed|module execution): unsupported format character'
unless:
  # A script's own format string is no fault of Ansible's.
  - {speaker: program, text: unsupported format character}
cause: A value with a `%` in it reached code that uses it as a Python format string. That is a bug in this release of Ansible or the plugin, often set off by a password or a variable under `environment`.
fix:
  - do: Upgrade ansible-core and the collection. Until then, keep `%` out of that value, or write it as `%%`.
causes:
  - when: {value: {base64: .}}
    confidence: medium
    cause: The code decodes a value as base64, and it is not ("%{base64}"). Most often a key or secret was given as plain text, or was cut short in copying.
    fix:
      - do: Copy the value again whole, with any closing `=`. If the option wants base64, pass it through `b64encode`.
  - when: {value: {nul: .}}
    confidence: medium
    cause: A path or argument holds a NUL byte. Most often it came from a binary or UTF-16 file, or from `\0` between double quotes in YAML.
    fix:
      - do: Put backslashes between single quotes, save the source as UTF-8, and send binary content with `copy` and `src`.
references:
  - https://docs.python.org/3/library/exceptions.html#ValueError
examples:
  - source: Python 3.11.7, base64.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "module_stderr": "Traceback (most recent call last):\nbinascii.Error: Incorrect padding\n", "module_stdout": "", "msg": "MODULE FAILURE\nSee stdout/stderr for the exact error", "rc": 1}
  - source: Python 3.11.7, open()
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "module_stderr": "Traceback (most recent call last):\nValueError: embedded null byte\n", "module_stdout": "", "msg": "MODULE FAILURE\nSee stdout/stderr for the exact error", "rc": 1}
  - reported: https://github.com/ansible-collections/community.general/issues/8643
    log: |
      TASK [Run Checks] ***
      An exception occurred during task execution. To see the full traceback, use -vvv. The error was: ValueError: unsupported format character '^' (0x5e) at index 269
      fatal: [host]: FAILED! => {"msg": "Unexpected failure during module execution: unsupported format character '^' (0x5e) at index 269", "stdout": ""}
near_misses:
  - source: Python 3.11.7, str formatting
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "python3 report.py", "msg": "non-zero return code", "rc": 1, "stderr": "ValueError: unsupported format character 'Y' (0x59) at index 1"}
  - like: module-cannot-split-text
