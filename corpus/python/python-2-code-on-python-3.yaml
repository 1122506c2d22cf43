schema: 1
id: python-2-code-on-python-3
title: Code written for Python 2 ran on Python 3
match:
  pattern:
    - 'name ''(?P<name>basestring|unicode|xrange|raw_input|unichr|execfile|reload|long|reduce)'' is not defined'
    - '(?:AttributeError|Module failed|probably a bug): ''(?:dict|str|bytes|collections\.OrderedDict)'' object has no attribute ''(?P<name>iteritems|itervalues|iterkeys|has_key|decode)'''
    - 'No module named ''(?P<name>ConfigParser|urllib2|urlparse|httplib|StringIO|cStringIO|cPickle|Queue|__builtin__|exceptions|commands|xmlrpclib)'''
    - Missing parentheses in call to 'print'
    - a bytes-like object is required, not 'str'
    - cannot use a string pattern on a bytes-like object
    - '''dict_(?:keys|values|items)'' object (?:does not support indexing|is not subscriptable)'
    - 'except [\w.]+, ?\w+:\n\^+\nSyntaxError'
    - 'multiple exception types must be parenthesized'
    - 'must be str, not bytes'
    - 'can''t concat (?:str to bytes|bytes to str)'
    - 'Unicode-objects must be encoded before hashing'
    - 'string argument expected, got ''bytes'''
    - 'argument should be integer or bytes-like object, not'
    - '''<'' not supported between instances of ''dict'' and ''dict'''
unless:
  # In a template these are the template's own mistakes.
  - text: [templating type error, AnsibleUndefinedVariable]
  # An inventory script has its own entry, which says why there are no hosts.
  - text: Inventory script
cause: >-
  A module, plugin or script uses %{?name:`%{name}`}%{!name:syntax or string handling} from Python
  2, and is now run by Python 3. It is usually an old Ansible, or an old copy of a module in a
  role's `library/`.
fix:
  - do: >-
      Upgrade whatever owns the last file in the traceback: Ansible, the role or the collection.
      Delete copies in `library/` that shadow newer modules.
  - do: >-
      Port your own code: `items()` for `iteritems()`, `str` for `basestring`, `print()`, and
      `to_text` or `to_bytes` where bytes meet strings.
references:
  - https://github.com/ansible/ansible/pull/18284
  - https://github.com/ansible/ansible/issues/37387
examples:
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "Task failed: Module failed: name 'basestring' is not defined"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"msg": "Unable to import s due to Missing parentheses in call to 'print'. Did you mean print(...)?"}
  - reported: https://github.com/ansible/ansible/pull/18284
    log: |
      An exception occurred during task execution. To see the full traceback, use -vvv. The error was: AttributeError: 'dict' object has no attribute 'iteritems'
  - reported: https://github.com/ansible/awx/issues/471
    log: |
      ERROR! Unexpected Exception, this is probably a bug: name 'reload' is not defined
  - recorded: Python 3.11.7
    log: |
      TypeError: string argument expected, got 'bytes'
  - recorded: Python 3.11.7
    log: |
      TypeError: write() argument must be str, not bytes
  - recorded: Python 3.11.7
    log: |
      File "/srv/app/app.py", line 3
          except IOError, e:
                 ^^^^^^^^^^
      SyntaxError: multiple exception types must be parenthesized
  - recorded: Python 3.6.15
    log: |
      File "app.py", line 3
          except IOError, e:
                        ^
      SyntaxError: invalid syntax
  - recorded: Python 3.11.7
    log: |
      TypeError: can't concat str to bytes
  - recorded: Python 3.11.7
    log: |
      TypeError: a bytes-like object is required, not 'str'
  - recorded: Python 3.11.7
    log: |
      ModuleNotFoundError: No module named 'urllib2'
  - recorded: Python 3.11.7
    log: |
      TypeError: 'dict_keys' object is not subscriptable
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"module_stderr": "TypeError: cannot use a string pattern on a bytes-like object", "msg": "MODULE FAILURE\nSee stdout/stderr for the exact error", "rc": 1}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"module_stderr": "TypeError: argument should be integer or bytes-like object, not 'str'", "msg": "MODULE FAILURE\nSee stdout/stderr for the exact error", "rc": 1}
  - source: Python 3.8.18, _hashlib
    log: |
      TypeError: Unicode-objects must be encoded before hashing
  - source: Python 3.11.7, sorted()
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "module_stderr": "Traceback (most recent call last):\nTypeError: '<' not supported between instances of 'dict' and 'dict'\n", "module_stdout": "", "msg": "MODULE FAILURE\nSee stdout/stderr for the exact error", "rc": 1}
near_misses:
  - like: python-feature-removed
  - like: python-too-old-for-code
  - like: inventory-script-failed
