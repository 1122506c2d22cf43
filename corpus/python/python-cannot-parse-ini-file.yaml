schema: 1
id: python-cannot-parse-ini-file
title: A settings file that Python code reads is not valid INI
level: family
confidence: medium
match:
  pattern:
    - 'MissingSectionHeaderError: File contains no section headers\. file: ''?(?P<file>[^''\s,]+)'
    - 'Duplicate(?:Section|Option)Error: While reading from ''(?P<file>[^'']+)'' \[line \d+\]: (?P<twice>.{1,120}) already exists'
    - 'ParsingError: Source contains parsing errors: ''(?P<file>[^'']+)'
    - 'InterpolationSyntaxError: ''%'' must be followed by'
    - 'NoSectionError: No section: u?''(?P<section>[^'']+)'
cause: '%{file} on %{host} is not valid INI, and the module or its library reads that file. It needs a `[section]` line first, and then only `key = value` lines.'
fix:
  - do: Correct %{file} and the task that writes it, or move it aside if it is not meant to be there.
causes:
  - when: {value: {twice: .}}
    cause: '%{file} on %{host} has %{twice} twice, which Python refuses.'
    fix:
      - do: Merge the two, and write the file with `template` or `community.general.ini_file`, which do not append it again.
  - when: {text: InterpolationSyntaxError}
    cause: A value in an INI file that the code reads holds a `%`, as passwords and encoded URLs do. Python takes that for the start of a reference.
    fix:
      - do: Write it as `%%` in that file; in a template, use `replace('%', '%%')`.
  - when: {value: {section: .}}
    confidence: medium
    cause: The code found no `[%{section}]` in its settings file on %{host}. Python says the same when the file is missing or the task's user may not read it.
    fix:
      - do: Put the file, with that section, where the code looks for it, and make it readable for the task's user.
references:
  - https://docs.python.org/3/library/configparser.html
examples:
  - source: Python 3.11.7, configparser.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "module_stderr": "Traceback (most recent call last):\nconfigparser.MissingSectionHeaderError: File contains no section headers.\nfile: '/root/.boto', line: 1\n'name: shop\\n'\n", "module_stdout": "", "msg": "MODULE FAILURE\nSee stdout/stderr for the exact error", "rc": 1}
  - source: Python 3.11.7, configparser.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "module_stderr": "Traceback (most recent call last):\nconfigparser.DuplicateSectionError: While reading from '/etc/shop.ini' [line  2]: section 'main' already exists\n", "module_stdout": "", "msg": "MODULE FAILURE\nSee stdout/stderr for the exact error", "rc": 1}
  - source: Python 3.11.7, configparser.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "module_stderr": "Traceback (most recent call last):\nconfigparser.ParsingError: Source contains parsing errors: '/etc/shop.ini'\n", "module_stdout": "", "msg": "MODULE FAILURE\nSee stdout/stderr for the exact error", "rc": 1}
  - source: Python 3.11.7, configparser.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "module_stderr": "Traceback (most recent call last):\nconfigparser.InterpolationSyntaxError: '%' must be followed by '%' or '(', found: '%ss'\n", "module_stdout": "", "msg": "MODULE FAILURE\nSee stdout/stderr for the exact error", "rc": 1}
  - source: Python 3.11.7, configparser.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "module_stderr": "Traceback (most recent call last):\nconfigparser.NoSectionError: No section: 'main'\n", "module_stdout": "", "msg": "MODULE FAILURE\nSee stdout/stderr for the exact error", "rc": 1}
near_misses:
  - like: python-syntax-error
