schema: 1
id: python-standard-library-incomplete
title: This Python lacks part of its standard library
confidence: high
match:
  pattern:
    - 'No module named ''?(?P<name>zipfile|zlib|shutil|tempfile|runpy|json|ast|_ssl|_ctypes|_bz2|_lzma|_sqlite3|pyexpat)(?:''|$)'
    - 'can''t decompress data; (?P<name>zlib) not available'
    - 'has no attribute ''(?P<name>HTTPSHandler|HTTPSConnection)'''
    - 'the (?P<name>ssl) module (?:in Python )?is not available'
cause: >-
  The Python in use has no `%{name}`, which belongs to Python itself and cannot come from pip. If it came from
  the distribution, it is a minimal package (python3-minimal, python3-light). If it was compiled, that library's
  development headers were missing.
fix:
  - do: "Install the distribution's full Python, with `raw` if no module runs:"
    yaml: |
      - ansible.builtin.raw: apt-get install -y python3
        become: true
  - do: >-
      For a Python that you compiled, install zlib1g-dev, libssl-dev, libffi-dev, libbz2-dev and
      libsqlite3-dev and build it again, or point `ansible_python_interpreter` at the system's.
causes:
  - when: {value: {name: '^(?:HTTPS\w+|_?ssl)$'}}
    title: This Python has no SSL support
    cause: The Python in use has no working `ssl` module, and so no HTTPS. It was compiled without OpenSSL's headers, or the OpenSSL that it was built for is gone.
    fix:
      - do: Use the distribution's Python, or install libssl-dev (openssl-devel on Red Hat) and build this one again. Python 3.10 and later need OpenSSL 1.1.1.
references:
  - https://github.com/ansible/ansible/issues/34777
  - https://github.com/ansible/ansible/issues/73140
  - https://github.com/pypa/pip/issues/8980
examples:
  - reported: https://github.com/ansible/ansible/issues/34777
    log: |
      ImportError: No module named zipfile
  - reported: https://github.com/geerlingguy/internet-pi/issues/100
    log: |
      WARNING: pip is configured with locations that require TLS/SSL, however the ssl module in Python is not available.
  - recorded: ansible-core 2.14.18, Python 3.6.15
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": ["/opt/python/3.6.15/bin/python", "-m", "ensurepip", "--root", "/srv/p"], "delta": "0:00:00.547521", "end": "2026-12-31 00:54:27.009500", "msg": "non-zero return code", "rc": 1, "start": "2026-12-31 00:54:26.461979", "stderr": "Traceback (most recent call last):\n  File \"/opt/python/3.6.15/lib/python3.6/runpy.py\", line 193, in _run_module_as_main\n    \"__main__\", mod_spec)\n  File \"/opt/python/3.6.15/lib/python3.6/runpy.py\", line 85, in _run_code\n    exec(code, run_globals)\n  File \"/opt/python/3.6.15/lib/python3.6/ensurepip/__main__.py\", line 5, in <module>\n    sys.exit(ensurepip._main())\n  File \"/opt/python/3.6.15/lib/python3.6/ensurepip/__init__.py\", line 204, in _main\n    default_pip=args.default_pip,\n  File \"/opt/python/3.6.15/lib/python3.6/ensurepip/__init__.py\", line 117, in _bootstrap\n    return _run_pip(args + [p[0] for p in _PROJECTS], additional_paths)\n  File \"/opt/python/3.6.15/lib/python3.6/ensurepip/__init__.py\", line 27, in _run_pip\n    import pip._internal\nzipimport.ZipImportError: can't decompress data; zlib not available", "stderr_lines": ["Traceback (most recent call last):", "  File \"/opt/python/3.6.15/lib/python3.6/runpy.py\", line 193, in _run_module_as_main", "    \"__main__\", mod_spec)", "  File \"/opt/python/3.6.15/lib/python3.6/runpy.py\", line 85, in _run_code", "    exec(code, run_globals)", "  File \"/opt/python/3.6.15/lib/python3.6/ensurepip/__main__.py\", line 5, in <module>", "    sys.exit(ensurepip._main())", "  File \"/opt/python/3.6.15/lib/python3.6/ensurepip/__init__.py\", line 204, in _main", "    default_pip=args.default_pip,", "  File \"/opt/python/3.6.15/lib/python3.6/ensurepip/__init__.py\", line 117, in _bootstrap", "    return _run_pip(args + [p[0] for p in _PROJECTS], additional_paths)", "  File \"/opt/python/3.6.15/lib/python3.6/ensurepip/__init__.py\", line 27, in _run_pip", "    import pip._internal", "zipimport.ZipImportError: can't decompress data; zlib not available"], "stdout": "", "stdout_lines": []}
  - reported: https://github.com/ansible/ansible/issues/35892
    log: |
      ERROR! Unexpected Exception, this is probably a bug: 'module' object has no attribute 'HTTPSHandler'
near_misses:
  - like: python-import-failed
