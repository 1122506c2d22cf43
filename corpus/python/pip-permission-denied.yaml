schema: 1
id: pip-permission-denied
title: pip may not write to the Python environment
confidence: high
match:
  pattern:
    - 'Could not install packages due to an (?:OS|Environment)Error: \[Errno 13\] Permission denied(?:: ''(?P<file>[^'']+))?'
    - 'could not create ''(?P<file>[^'']+(?:site|dist)-packages[^'']*)'': Permission denied'
cause: >-
  The user who ran pip cannot write to %{file|the install folder}. For a system folder, the task lacks `become`.
  A virtualenv belongs to another user, often to root after one run with `become`.
fix:
  - do: >-
      Run the task as the environment's owner: `become: true` for a system folder, with
      `become_user` for an application's virtualenv.
  - do: >-
      Or give the virtualenv back to that user with `chown -R`, or install into one in the user's
      home.
causes:
  - when: {value: {file: '\.(?:whl|tar\.gz|tgz|zip)$'}}
    title: pip may not read the package file
    cause: The user who ran pip cannot read %{file}, or enter a folder above it.
    fix:
      - do: Make it readable to that user, with `mode` or `owner` in the task that puts it there.
references:
  - https://github.com/pypa/pip/blob/23.0.1/src/pip/_internal/commands/install.py
examples:
  - recorded: pip 23.0.1
    log: |
      ERROR: Could not install packages due to an OSError: [Errno 13] Permission denied: '/home/ci/project/v/lib/python3.11/site-packages/lib.py'
  - recorded: ansible-core 2.14.18, setuptools 66.1.1
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": ["python3", "setup.py", "-q", "install", "--single-version-externally-managed", "--root", "/"], "delta": "0:00:02.521208", "end": "2026-12-31 00:54:04.383161", "msg": "non-zero return code", "rc": 1, "start": "2026-12-31 00:54:01.861953", "stderr": "error: could not create '/usr/local/lib/python3.11/dist-packages/app': Permission denied", "stderr_lines": ["error: could not create '/usr/local/lib/python3.11/dist-packages/app': Permission denied"], "stdout": "", "stdout_lines": []}
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [web1]: FAILED! => {"cmd": ["/srv/venv/bin/pip3", "install", "--no-index", "/srv/shop-1.0-py3-none-any.whl"], "msg": "stdout: Processing /srv/shop-1.0-py3-none-any.whl\n\n:stderr: ERROR: Could not install packages due to an OSError: [Errno 13] Permission denied: '/srv/shop-1.0-py3-none-any.whl'\nCheck the permissions.\n\n"}
near_misses:
  - like: pip-externally-managed
  - like: dest-not-writable
