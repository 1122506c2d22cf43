schema: 1
id: python-library-versions-clash
title: Two Python libraries are at versions that do not fit together
level: family
match:
  pattern:
    - 'cannot import name ''?(?P<name>\w+)''?(?: from ''(?P<library>\w+))?'
    - 'AttributeError: module ''(?P<library>\w+)[\w.]*'' has no attribute ''(?P<name>\w+)'''
    - 'Module failed: module ''(?P<library>\w+)[\w.]*'' has no attribute ''(?P<name>\w+)'''
    - '''module'' object has no attribute ''(?P<name>\w+)'''
    - 'pkg_resources\.(?:Contextual)?VersionConflict'
    - 'pkg_resources\.DistributionNotFound'
    - '\), Requirement\.parse\(''(?P<library>[\w.-]+)'
unless:
  # Imports from Ansible itself have entries of their own.
  - pattern: '(?:cannot import name ''\w+'' from|: module) ''ansible'
  # A file in a plugin folder lacks the plugin's class.
  - pattern: 'Unexpected Exception.*has no attribute .(?-i:[A-Z][a-z]+Module)\b'
values:
  removed_in:
    of: name
    table: {DSSKey: paramiko 4.0, PKCS12: pyOpenSSL 24.1, url_quote: Werkzeug 3.0, soft_unicode: MarkupSafe 2.1,
      SmartConnectNoSSL: pyVmomi 8.0, ConnectNoSSL: pyVmomi 8.0, int_from_bytes: cryptography 37, force_text: Django 4.0, ugettext_lazy: Django 4.0}
cause: >-
  %{?library:The installed %{library}}%{!library:An installed library} is not the version that its
  caller expects%{?name:: it has no `%{name}`}. One side was upgraded without the other, often by
  mixing pip and distribution packages in one Python.
fix:
  - do: "List the conflicts in the Python that the traceback's paths belong to:"
    run: python3 -m pip check
  - do: >-
      Upgrade the caller (the collection, tool or library in the last traceback frame), or pin
      %{library|the library} to a version that it supports.
  - do: >-
      If the paths mix /usr/lib with /usr/local or ~/.local, remove the pip copies, or use a clean
      virtualenv.
causes:
  - when: {value: {removed_in: .}}
    confidence: medium
    title: A library has removed a name that its caller still uses
    cause: '%{removed_in} removed `%{name}`, and the code that uses it is older than that.'
    fix:
      - do: Upgrade the collection or tool in the traceback's last frame, or install a release before %{removed_in} in the Python that runs it.
references:
  - https://github.com/ansible-collections/community.crypto/issues/518
  - https://github.com/ansible/ansible/issues/16470
  - https://github.com/ansible/ansible/issues/74228
examples:
  - reported: https://github.com/ansible/ansible/issues/74228
    log: |
      AttributeError: module 'distro' has no attribute 'id'
  - reported: https://github.com/ansible/ansible/issues/16470
    log: |
      ERROR! Unexpected Exception: (setuptools 5.5.1 (/tmp/venv/lib/python2.7/site-packages), Requirement.parse('setuptools>=11.3'))
  - recorded: Python 3.11.7
    log: |
      ImportError: cannot import name 'JSONError' from 'json' (/usr/local/lib/python3.11/json/__init__.py)
  - recorded: Python 2.7.18
    log: |
      AttributeError: 'module' object has no attribute 'JSONDecodeError'
  - recorded: Python 3.8.18
    log: |
      pkg_resources.DistributionNotFound: The 'docker>=3.7' distribution was not found and is required by the application
  - recorded: Python 3.8.18
    log: |
      pkg_resources.VersionConflict: (setuptools 56.0.0 (/usr/local/lib/python3.8/site-packages), Requirement.parse('setuptools>=60'))
  - source: ansible-core 2.20.3, module_utils/_internal
    log: |
      [ERROR]: Task failed: Module failed: module 'jinja2' has no attribute 'escape'
  - source: Python 3.11.7, the import system
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "module_stderr": "Traceback (most recent call last):\nAttributeError: module 'paramiko' has no attribute 'DSSKey'\n", "module_stdout": "", "msg": "MODULE FAILURE\nSee stdout/stderr for the exact error", "rc": 1}
near_misses:
  - reported: https://github.com/mitogen-hq/mitogen/issues/173
    log: |
      ERROR! Unexpected Exception, this is probably a bug: 'module' object has no attribute 'StrategyModule'
  - like: python-import-failed
  - like: collection-dependency-mismatch
