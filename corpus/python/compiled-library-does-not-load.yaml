schema: 1
id: compiled-library-does-not-load
title: A compiled Python library was built for another Python or system
match:
  pattern:
    - 'No module named ''?_cffi_backend'
    - 'pyo3_runtime\.PanicException'
    - 'from ''cryptography\.hazmat\.bindings\._rust'''
    - 'ImportError: \S+: (?:undefined symbol|cannot open shared object file|wrong ELF class|invalid ELF header|version .GLIBC)'
    - 'ImportError: dlopen\('
    - 'numpy\.dtype size changed'
    - 'ImportError: \S+: failed to map segment from shared object'
    - 'python[\d.]*: symbol lookup error: '
    - 'failed to find libmagic'
values:
  shared: {pattern: 'ImportError: (lib\S+): cannot open shared object'}
cause: >-
  The library's compiled part does not load. Most often it was built for another Python version, as after a
  system upgrade or when `python3` is switched to a newer Python that picks up the distribution's packages.
  Otherwise it is for another processor or system library.
fix:
  - do: Install the system package that has %{shared}.
    if: shared
  - do: >-
      Reinstall the library that the traceback names, for the Python that fails. For cryptography:
    run: python3 -m pip install --ignore-installed cffi cryptography
  - do: >-
      Or use the distribution's own Python in `ansible_python_interpreter`, and recreate any
      virtualenv that predates the upgrade.
causes:
  - when: [{pattern: 'ImportError: (?P<system>lib(?:GL|EGL|gthread|glib|xcb|X\w+|odbc|pq|gomp|f77blas|openblas|openjp2|cairo)[\w.-]*): cannot open shared'}, {pattern: 'failed to find (?P<system>libmagic)'}]
    title: A Python package needs a system library that is not installed
    cause: The Python package loads the system library `%{system}`, which pip does not install and %{host} does not have.
    fix:
      - do: Install the distribution's package for it in an earlier task, such as `libgl1`, `libglib2.0-0`, `libpq5`, `unixodbc` or `libmagic1` on Debian.
  - when: {pattern: '(?P<library>/\S+): failed to map segment'}
    confidence: medium
    title: A compiled library is on a file system that forbids running code
    cause: '%{host} would not load %{library} as code. Most often its file system is mounted `noexec`, as hardened /tmp and /home are; otherwise SELinux or a memory limit refused.'
    fix:
      - do: 'Put the virtualenv, or `TMPDIR`, on a file system for which this does not show `noexec`:'
        run: findmnt -T %{library}
  - when: {pattern: 'symbol lookup error: (?P<library>\S+): undefined symbol: (?P<symbol>\w+)'}
    confidence: medium
    title: System libraries do not fit each other
    cause: '%{library} on %{host} needs `%{symbol}` from another library, which is too old. One was updated without the other, or `LD_LIBRARY_PATH` brings in a foreign copy.'
    fix:
      - do: 'Update the libraries that this lists together (`nspr` with `nss`), with `raw` if no module runs:'
        run: ldd %{library}
      - do: Take any `LD_LIBRARY_PATH` out of the task's environment.
references:
  - https://github.com/python-cffi/cffi/issues/35
  - https://github.com/ansible-collections/community.crypto/issues/518
examples:
  - reported: https://github.com/ansible-collections/community.crypto/issues/518
    log: |
      ImportError: cannot import name 'x509' from 'cryptography.hazmat.bindings._rust' (unknown location)
  - reported: https://github.com/OpenHands/software-agent-sdk/issues/975
    log: |
      ModuleNotFoundError: No module named '_cffi_backend'
  - recorded: Python 3.11.7
    log: |
      ImportError: /srv/app/_speedups.so: invalid ELF header
  - source: NumPy 1.24.2, numpy/__init__.py
    log: |
      ValueError: numpy.dtype size changed
  - source: cryptography, hazmat/bindings/_rust.abi3.so
    log: |
      pyo3_runtime.PanicException: Python API call failed
  - source: dyld-1378, dyld/DyldAPIs.cpp
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": ["python3", "app.py"], "msg": "non-zero return code", "rc": 1, "stderr": "ImportError: dlopen(/opt/venv/lib/python3.11/site-packages/_cffi_backend.cpython-311-darwin.so, 0x0002): tried: '/opt/venv/lib/python3.11/site-packages/_cffi_backend.cpython-311-darwin.so'", "stdout": ""}
  - source: glibc 2.36, ld.so
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "module_stderr": "Traceback (most recent call last):\nImportError: /tmp/venv/lib/python3.11/site-packages/_cffi_backend.so: failed to map segment from shared object\n", "module_stdout": "", "msg": "MODULE FAILURE\nSee stdout/stderr for the exact error", "rc": 1}
  - source: glibc 2.36, ld.so
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "module_stderr": "/usr/bin/python: symbol lookup error: /lib64/libnsssysinit.so: undefined symbol: PR_GetEnvSecure\n", "module_stdout": "", "msg": "MODULE FAILURE\nSee stdout/stderr for the exact error", "rc": 127}
  - source: python-magic 0.4.27, magic/loader.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "module_stderr": "Traceback (most recent call last):\nImportError: failed to find libmagic.  Check your installation\n", "module_stdout": "", "msg": "MODULE FAILURE\nSee stdout/stderr for the exact error", "rc": 1}
  - source: glibc 2.36, ld.so
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "module_stderr": "Traceback (most recent call last):\nImportError: libGL.so.1: cannot open shared object file: No such file or directory\n", "module_stdout": "", "msg": "MODULE FAILURE\nSee stdout/stderr for the exact error", "rc": 1}
near_misses:
  - like: python-import-failed
