schema: 1
id: python-too-old-for-code
title: A library or program is too new for the Python that runs it
match:
  pattern:
    - '(?P<sign>future feature annotations) is not defined'
    - '(?:TypeError|Module failed|probably a bug): ''(?P<sign>type|ABCMeta)'' object is not subscriptable'
    - 'unsupported operand type\(s\) for \|: ''(?:type|_GenericAlias|types\.GenericAlias)'' and ''(?P<sign>NoneType|type)'''
    - 'cannot import name ''?(?P<sign>Literal|Protocol|TypedDict|Final|Annotated|TypeAlias|TypeGuard|ParamSpec|Self)''? from ''typing'''
    - 'No module named ''(?P<sign>dataclasses|zoneinfo|tomllib|importlib\.metadata)'''
    - '''str'' object has no attribute ''(?P<sign>removeprefix|removesuffix)'''
    - '(?:__init__|makedirs)\(\) got an unexpected keyword argument ''(?P<sign>capture_output|exist_ok)'''
    - 'name ''(?P<sign>FileNotFoundError|PermissionError|ModuleNotFoundError)'' is not defined'
    - '''(?P<sign>encoding)'' is an invalid keyword argument for this function'
unless:
  # Ansible's own module wrapper has an entry of its own.
  - pattern: '(?:AnsiballZ_[\w.]+\.py|<stdin>|ansible/module_utils/[\w/]+\.py)", line \d+\n(?:from __future__.*\n)?(?:\^\n)?SyntaxError'
values:
  union: {pattern: '(for \|:) '}
  single:
    of: sign
    table: {future feature annotations: '3.7', dataclasses: '3.7', Literal: '3.8', Protocol: '3.8', TypedDict: '3.8',
      Final: '3.8', importlib.metadata: '3.8', type: '3.9', ABCMeta: '3.9', Annotated: '3.9', zoneinfo: '3.9',
      removeprefix: '3.9', removesuffix: '3.9', TypeAlias: '3.10', TypeGuard: '3.10', ParamSpec: '3.10',
      capture_output: '3.7', exist_ok: '3.2', FileNotFoundError: '3.3', PermissionError: '3.3', ModuleNotFoundError: '3.6', encoding: '3.0',
      Self: '3.11', tomllib: '3.11'}
  needed: {of: union, table: {'for |:': '3.10'}, default: '%{single|}'}
cause: >-
  The code uses a feature that came with Python %{needed}, and it ran on an older one. A new release
  of a library, collection or tool has dropped this Python, often without telling pip; the task's
  parameters are not at fault.
fix:
  - do: >-
      Run it with Python %{needed} or newer: set `ansible_python_interpreter` for a module, rebuild
      the virtualenv for a program, or reinstall Ansible for a plugin.
  - do: >-
      Or pin the package that owns the traceback's last file to its last release for your Python.
references:
  - https://github.com/svinota/pyroute2/issues/1340
examples:
  - reported: https://github.com/svinota/pyroute2/issues/1340
    log: |
      Traceback (most recent call last):
        File "/root/miniconda3/envs/app/lib/python3.8/site-packages/pyroute2/common.py", line 90, in <module>
          ns: dict[str, Any],
      TypeError: 'type' object is not subscriptable
  - recorded: Python 3.8.18
    log: |
      TypeError: unsupported operand type(s) for |: 'type' and 'NoneType'
  - recorded: Python 3.7.16
    log: |
      ImportError: cannot import name 'Literal' from 'typing' (/usr/local/lib/python3.7/typing.py)
  - recorded: Python 3.6.15
    log: |
      ModuleNotFoundError: No module named 'dataclasses'
  - recorded: Python 3.8.18
    log: |
      AttributeError: 'str' object has no attribute 'removeprefix'
  - source: Python 3.6.15
    log: |
      fatal: [web1]: FAILED! => {"cmd": ["python3", "app.py"], "msg": "non-zero return code", "rc": 1, "stderr": "  File \"app.py\", line 1\n    from __future__ import annotations\nSyntaxError: future feature annotations is not defined"}
  - source: Python 3.6.15
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "module_stderr": "Traceback (most recent call last):\nTypeError: __init__() got an unexpected keyword argument 'capture_output'\n", "module_stdout": "", "msg": "MODULE FAILURE\nSee stdout/stderr for the exact error", "rc": 1}
  - source: Python 2.7.18
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "module_stderr": "Traceback (most recent call last):\nNameError: name 'FileNotFoundError' is not defined\n", "module_stdout": "", "msg": "MODULE FAILURE\nSee stdout/stderr for the exact error", "rc": 1}
  - source: Python 2.7.18
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "module_stderr": "Traceback (most recent call last):\nTypeError: 'encoding' is an invalid keyword argument for this function\n", "module_stdout": "", "msg": "MODULE FAILURE\nSee stdout/stderr for the exact error", "rc": 1}
near_misses:
  - like: module-crashed-on-wrong-type
  - like: target-python-too-old
