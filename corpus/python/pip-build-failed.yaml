schema: 1
id: pip-build-failed
title: pip could not build a package from source
level: family
match:
  pattern:
    - 'Command \\?"?python setup\.py egg_info\\?"? failed with error code'
    - Command errored out with exit status
    - Failed building wheel for
    - Could not build wheels for
    - 'error: (?:subprocess-exited-with-error|metadata-generation-failed|legacy-install-failure)'
    - 'Running setup\.py install for \S+ (?:finished with status ''error''|\.\.\. error)'
    - The build backend returned an error
unless:
  # pip reports a failed clone in the same words as a failed build.
  - pattern: '(?:× |exit status 128: )git (?:clone|checkout|fetch)'
values:
  first_package: {pattern: '(?:building wheel for|build wheels for|pip-(?:build|install)-\w+/) ?([A-Za-z][\w.-]*?)(?:_[0-9a-f]{32})?(?:/|,| |$)'}
  package: {pattern: 'error code \d+ in \S*pip-(?:build|install)-\w+/([A-Za-z][\w.-]*)', default: '%{first_package|}'}
  old: {pattern: '(python2\.[67]|You are using pip version [6-9]\.)'}
  reason: {pattern: '^((?:[\w.]+\.)?[a-z]+Error: .{0,160}[^.\n])'}
cause: >-
  pip found no usable wheel for %{package|a package}, and its build script failed%{?reason: with "%{reason}"}. %{?old:This Python or pip is very
  old, and picked a release that no longer supports it.}%{!old:Most often that release does not support this Python,
  or pip and setuptools are too old to find its wheel.}
fix:
  - do: >-
      Install into a Python 3 virtualenv, and upgrade its build tools first; upgrading the system's
      can break other installs:
    yaml: |
      - ansible.builtin.pip:
          name: [pip, setuptools, wheel]
          state: latest
          virtualenv: /opt/venv
          virtualenv_command: python3 -m venv
  - do: >-
      Pin a release of %{package|the package} that supports this Python, or use the distribution's
      package.
  - do: >-
      If the build's first `error:` line names gcc or a `.h` file, install build-essential,
      python3-dev and that library's `-dev` package.
causes:
  - when: {pattern: 'setuptools-scm was unable to detect version|Versioning for this project requires either an sdist'}
    title: The project cannot tell its own version
    cause: The project takes its version from git, and the build on %{host} has no history to read. It is a copy or archive without `.git`, git is missing, or the checkout belongs to another user.
    fix:
      - do: Install from a real clone, as its owner, or from a published release.
      - do: Or set `SETUPTOOLS_SCM_PRETEND_VERSION` (`PBR_VERSION` for pbr) under the task's `environment`.
  - when: {text: discovered in a flat-layout}
    title: setuptools cannot tell which folder is the package
    cause: The project has several top-level folders or modules and does not say which to install, which setuptools 61 and later refuse.
    fix:
      - do: List them under `packages` or `py-modules` in its pyproject.toml or setup.py.
  - when: {pattern: 'Dependency "(?P<library>[\w.+-]+)" not found'}
    confidence: medium
    title: The build lacks a system library
    cause: pip had to compile %{package|a package}, and %{host} lacks the development files of `%{library}`.
    fix:
      - do: Install `pkg-config` and that library's `-dev` or `-devel` package first, or use the distribution's `python3-` package.
  - when: {pattern: 'error: command ''(?P<tool>[\w/+.-]+)'' failed: No such file or directory'}
    title: The build lacks a tool
    cause: pip had to compile %{package|a package}, and %{host} has no `%{tool}` for that.
    fix:
      - do: Install `%{tool}` in an earlier task, or use the distribution's `python3-` package.
  - when: {pattern: 'Killed signal terminated program|internal compiler error: Killed|signal: 9, SIGKILL'}
    title: The compiler ran out of memory
    cause: pip had to compile %{package|a package}, and the kernel killed the compiler for lack of memory on %{host}.
    fix:
      - do: Add memory or swap, or avoid the build with the distribution's package or a release that has a wheel.
  - when: {pattern: 'The ''sklearn'' PyPI package is deprecated'}
    title: The package has another name
    cause: "`sklearn` is a placeholder that refuses to install. The project is `scikit-learn`."
    fix:
      - do: Ask for `scikit-learn`, or upgrade the package that depends on the old name.
  - when: {pattern: 'Cannot install on Python version (?P<running>[\d.]*\d); only versions (?P<range>\S+) are supported'}
    title: The release does not support this Python
    cause: This release of %{package|the package} supports Python `%{range}`, and pip runs on %{running}.
    fix:
      - do: Move to a release that supports this Python, or build the virtualenv with one in that range.
  - when: {pattern: 'failed with error code \d+ in \S*/pip-build-', value: {old: '^(?:You|$)', package: '^(?:cryptography|bcrypt|pynacl|cffi|lxml|numpy|grpcio|pillow|psycopg2-binary)$'}}
    confidence: medium
    title: pip is too old to use the package's wheel
    cause: The wording is that of pip 9 or older, which cannot use the wheels that %{package} publishes. It tried to compile it instead, and failed.
    fix:
      - do: 'Upgrade pip in an earlier task, best in a virtualenv:'
        yaml: |
          - ansible.builtin.pip:
              name: pip
              state: latest
  - when: [{pattern: 'egg_info(?s:.*)SyntaxError|SyntaxError(?s:.*)egg_info'}, {pattern: 'requires Python (?:>=? ?)?3\.\d+'}]
    confidence: medium
    title: The release is too new for this Python
    cause: >-
      pip picked a release of %{package|a package} that the Python on %{host} is too old to run. An old pip does not know which Python a release needs.
    fix:
      - do: 'Install with a current Python 3 (`executable: pip3`, or a `virtualenv`).'
      - do: Or upgrade pip to its last release for this Python, and pin %{package|the package} to one that supports it.
  - when: {value: {reason: ., old: '^$'}}
    confidence: medium
    cause: >-
      pip found no wheel of %{package|a package} for this Python, and its build script failed with "%{reason}". Most often that release is
      broken, or does not fit this Python or setuptools.
    fix:
      - do: Pin another release of %{package|the package}, one with a wheel for this Python, or use the distribution's package.
      - do: If that line names a file, program or library of the system, install it first. An old pip may also need upgrading to see the wheel.
references:
  - https://github.com/pypa/pip/blob/23.0.1/src/pip/_internal/exceptions.py
  - https://github.com/pingcap/tidb-ansible/issues/755
  - https://github.com/nilan3/kubernetes-ansible-centos/issues/1
examples:
  - reported: https://github.com/pingcap/tidb-ansible/issues/755
    log: |
      Command "python setup.py egg_info" failed with error code 1 in /tmp/pip-build-0ylxDn/ansible/
  - recorded: pip 19.2.3
    log: |
      Running setup.py install for app: finished with status 'error'
      ERROR: Command errored out with exit status 1:
  - source: pip 23.2.1, src/pip/_internal/commands/install.py
    log: |
      fatal: [web1]: FAILED! => {"msg": ":stderr: ERROR: Could not build wheels for lxml, which is required to install pyproject.toml-based projects"}
  - source: pip 23.2.1, src/pip/_internal/wheel_builder.py
    log: |
      fatal: [web1]: FAILED! => {"msg": ":stderr: ERROR: Failed building wheel for lxml"}
  - source: pip 23.2.1, src/pip/_internal/exceptions.py
    log: |
      fatal: [web1]: FAILED! => {"msg": ":stderr: error: metadata-generation-failed\n\n\u00d7 Encountered error while generating package metadata."}
  - recorded: ansible-core 2.14.18, pip 23.2.1
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "cmd": ["/home/ci/project/v/bin/pip", "install", "--no-index", "--no-build-isolation", "/home/ci/project/broken"], "msg": "stdout: Processing ./broken\n  Preparing metadata (pyproject.toml): started\n  Preparing metadata (pyproject.toml): finished with status 'error'\n\n:stderr:   error: subprocess-exited-with-error\n  \n  × Preparing metadata (pyproject.toml) did not run successfully.\n  │ exit code: 1\n  ╰─> [18 lines of output]\n      Traceback (most recent call last):\n      FileNotFoundError: [Errno 2] No such file or directory: 'README.md'\n      [end of output]\n  \n  note: This error originates from a subprocess, and is likely not a problem with pip.\nerror: metadata-generation-failed\n\n× Encountered error while generating package metadata.\n╰─> See above for output.\n\nnote: This is an issue with the package mentioned above, not pip.\nhint: See above for details.\n"}
  - recorded: ansible-core 2.14.18, uv 0.12.21
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": ["uv", "pip", "install", "-p", "v", "--no-index", "--no-build-isolation", "./broken"], "msg": "non-zero return code", "rc": 1, "stderr": "Using Python 3.11.7 environment at: v\nerror: The build backend returned an error\n  cause: Call to `setuptools.build_meta:__legacy__.prepare_metadata_for_build_wheel` failed (exit status: 1)\n\n         [stderr]\n         Traceback (most recent call last):\n         FileNotFoundError: [Errno 2] No such file or directory: 'README.md'", "stdout": ""}
  - reported: https://github.com/swarmlet/swarmlet/issues/91
    log: |
      TASK [docker-install : Install docker-compose] ***
      fatal: [localhost]: FAILED! => changed=true
        cmd:
        - pip3
        - install
        - docker-compose
        msg: non-zero return code
        rc: 1
        stderr: |2-
            Failed building wheel for dockerpty
            Failed building wheel for docopt
            Failed building wheel for cryptography
            Can't rollback cryptography, nothing uninstalled.
          Command "/usr/bin/python3 -u -c ..." failed with error code 1 in /tmp/pip-build-n5ydeh4v/cryptography/
  - source: GCC 12.2, gcc
    log: |
      fatal: [web1]: FAILED! => {"msg": ":stderr: gcc: fatal error: Killed signal terminated program cc1plus\nERROR: Failed building wheel for grpcio"}
  - source: setuptools-scm 7.1.0, setuptools_scm/__init__.py
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "pip install -r requirements.txt", "msg": "non-zero return code", "rc": 1, "stderr": "error: subprocess-exited-with-error\nLookupError: setuptools-scm was unable to detect version for /srv/shop."}
  - source: setuptools 66.1.1, setuptools/discovery.py
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "pip install -r requirements.txt", "msg": "non-zero return code", "rc": 1, "stderr": "error: subprocess-exited-with-error\nerror: Multiple top-level packages discovered in a flat-layout: ['shop', 'config']."}
  - source: Meson 1.0.1, mesonbuild/dependencies/detect.py
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "pip install -r requirements.txt", "msg": "non-zero return code", "rc": 1, "stderr": "error: subprocess-exited-with-error\nERROR: Dependency \"cairo\" not found, tried pkgconfig"}
  - source: setuptools 66.1.1, setuptools/_distutils/spawn.py
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "pip install -r requirements.txt", "msg": "non-zero return code", "rc": 1, "stderr": "error: subprocess-exited-with-error\nerror: command 'swig' failed: No such file or directory"}
near_misses:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "cmd": ["/usr/bin/pip3", "install", "--target", "/opt/app", "git+file:///home/ci/project/app"], "msg": "stdout: Looking in links: /home/ci/project/wheels\nCollecting git+file:/home/ci/project/app\n  Cloning file:///home/ci/project/app to ./pip-req-build-_te_sjba\n\n:stderr:   Running command git clone --filter=blob:none --quiet file:///home/ci/project/app /tmp/pip-req-build-_te_sjba\n  fatal: '/home/ci/project/app' does not appear to be a git repository\n  fatal: Could not read from remote repository.\n\n  Please make sure you have the correct access rights\n  and the repository exists.\n  error: subprocess-exited-with-error\n  \n  × git clone --filter=blob:none --quiet file:///home/ci/project/app /tmp/pip-req-build-_te_sjba did not run successfully.\n  │ exit code: 128\n  ╰─> See above for output.\n  \n  note: This error originates from a subprocess, and is likely not a problem with pip.\nerror: subprocess-exited-with-error\n\n× git clone --filter=blob:none --quiet file:///home/ci/project/app /tmp/pip-req-build-_te_sjba did not run successfully.\n│ exit code: 128\n╰─> See above for output.\n\nnote: This error originates from a subprocess, and is likely not a problem with pip.\n"}
  - like: pip-dependency-conflict
