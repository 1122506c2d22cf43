schema: 1
id: pip-input-refused
title: pip cannot use a file or setting that it was given
confidence: high
modules: [pip]
match:
  pattern:
    - 'Could not find a suitable TLS CA certificate bundle, invalid path: (?P<bundle>[^\s"]+)'
    - 'ERROR: Wheel ''[^'']+'' located at (?P<wheel>\S+) is invalid'
    - 'ERROR: Constraints cannot have extras'
cause: The constraints file has a line with extras, as in `name[extra]`, which pip has refused since 20.3.
fix:
  - do: Take the brackets out of the constraints file (`pip-compile --strip-extras`), and keep them in the requirements.
causes:
  - when: {value: {bundle: .}}
    title: The CA file that Python is told to trust does not exist
    cause: Python's HTTPS client is told to trust the CA file %{bundle}, which does not exist on %{host}.
    fix:
      - do: Put the file there, or correct `cert` in pip.conf, `PIP_CERT` or `REQUESTS_CA_BUNDLE`. If the path is inside `certifi`, reinstall that package.
  - when: {value: {wheel: .}}
    cause: '%{wheel} on %{host} is not a whole wheel. Most often its download saved a web page or was cut short.'
    fix:
      - do: Download it again from its raw address, or let pip fetch the package by name.
references:
  - https://pip.pypa.io/en/stable/user_guide/#constraints-files
examples:
  - source: pip 26.2.1, pip/_vendor/requests/adapters.py
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "pip install shop", "msg": "non-zero return code", "rc": 1, "stderr": "ERROR: Could not install packages due to an OSError: Could not find a suitable TLS CA certificate bundle, invalid path: /etc/ssl/corp.pem"}
  - source: pip 26.2.1, pip/_internal/exceptions/wheel.py
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "pip install shop", "msg": "non-zero return code", "rc": 1, "stderr": "ERROR: Wheel 'shop' located at /tmp/shop-1.0-py3-none-any.whl is invalid."}
  - source: pip 26.2.1, pip/_internal/req/req_install.py
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "pip install shop", "msg": "non-zero return code", "rc": 1, "stderr": "ERROR: Constraints cannot have extras"}
near_misses:
  - like: pip-wheel-for-other-platform
