schema: 1
id: python-feature-removed
title: The code uses a part of Python that newer versions removed
match:
  pattern:
    - 'No module named ''(?P<name>distutils|imp|asyncore|cgi|crypt|pipes|spwd|telnetlib|imghdr|smtpd|asynchat|audioop)'''
    - 'module ''collections'' has no attribute ''(?P<name>(?:Mutable)?(?:Mapping|Set|Sequence)|Hashable|Iterable|Callable)'''
    - 'cannot import name ''(?P<name>(?:Mutable)?(?:Mapping|Set|Sequence)|Hashable|Iterable|Callable)'' from ''collections'''
    - 'module ''(?:pkgutil|inspect|ssl|configparser|base64|platform)'' has no attribute ''(?P<name>linux_distribution|ImpImporter|getargspec|wrap_socket|match_hostname|SafeConfigParser|encodestring|decodestring)'''
    - '''(?:Thread|HTMLParser|(?:Raw)?ConfigParser|[\w.]*Element)'' object has no attribute ''(?P<name>isAlive|unescape|readfp|getchildren|getiterator)'''
    - 'module ''(?:time|asyncio|ast)'' has no attribute ''(?P<name>clock|coroutine|Str|Num)'''
    - 'ValueError: invalid mode: ''(?P<name>rU)'''
values:
  gone:
    of: name
    table: {distutils: '3.12', imp: '3.12', asyncore: '3.12', ImpImporter: '3.12', wrap_socket: '3.12',
      match_hostname: '3.12', SafeConfigParser: '3.12', cgi: '3.13', crypt: '3.13', pipes: '3.13', spwd: '3.13',
      telnetlib: '3.13', imghdr: '3.13', getargspec: '3.11', encodestring: '3.9', decodestring: '3.9',
      linux_distribution: '3.8', isAlive: '3.9', unescape: '3.9', getchildren: '3.9', getiterator: '3.9', readfp: '3.12', clock: '3.8',
      coroutine: '3.11', rU: '3.11', Str: '3.14', Num: '3.14', smtpd: '3.12', asynchat: '3.12', audioop: '3.13'}
    default: '3.10'
  distutils: {pattern: '^(distutils)$', in: name}
  importer: {pattern: '^(ImpImporter)$', in: name}
cause: >-
  Python %{gone} removed `%{name}` from where this code looks for it. An old module, collection,
  library or Ansible is running on a newer Python, usually after an operating system upgrade.
fix:
  - do: >-
      Upgrade whatever owns the last file in the traceback (`-vvv` shows it): the collection, the
      pip package, or Ansible itself.
  - do: "If that is pip or setuptools, in an old virtualenv, replace them:"
    run: python3 -m ensurepip --upgrade && python3 -m pip install -U pip setuptools
    if: importer
  - do: >-
      As a stopgap, install setuptools for that Python, which provides distutils:
    run: sudo apt-get install python3-setuptools
    if: distutils
  - do: >-
      Or run it on a Python older than %{gone}; for a module, name that in
      `ansible_python_interpreter`.
references:
  - https://github.com/python/cpython/pull/109159.diff
  - https://github.com/python/cpython/issues/104773
  - https://github.com/ansible/ansible/issues/77927
examples:
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "Task failed: Module failed: No module named 'distutils'"}
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "Task failed: Module failed: module 'collections' has no attribute 'MutableMapping'"}
  - recorded: Python 3.11.7
    log: |
      AttributeError: module 'inspect' has no attribute 'getargspec'. Did you mean: 'getargs'?
  - recorded: Python 3.12.1
    log: |
      AttributeError: module 'ssl' has no attribute 'wrap_socket'
  - recorded: Python 3.12.1
    log: |
      AttributeError: module 'pkgutil' has no attribute 'ImpImporter'. Did you mean: 'zipimporter'?
  - recorded: Python 3.11.7
    log: |
      ImportError: cannot import name 'MutableMapping' from 'collections' (/usr/local/lib/python3.11/collections/__init__.py)
  - source: Python 3.12.1
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "module_stderr": "Traceback (most recent call last):\nAttributeError: 'ConfigParser' object has no attribute 'readfp'. Did you mean: 'read'?\n", "module_stdout": "", "msg": "MODULE FAILURE\nSee stdout/stderr for the exact error", "rc": 1}
  - source: Python 3.12.1
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "module_stderr": "Traceback (most recent call last):\nAttributeError: module 'time' has no attribute 'clock'\n", "module_stdout": "", "msg": "MODULE FAILURE\nSee stdout/stderr for the exact error", "rc": 1}
  - source: Python 3.12.1
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "module_stderr": "Traceback (most recent call last):\nValueError: invalid mode: 'rU'\n", "module_stdout": "", "msg": "MODULE FAILURE\nSee stdout/stderr for the exact error", "rc": 1}
near_misses:
  - like: python-import-failed
  - like: distutils-not-installed
