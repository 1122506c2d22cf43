schema: 1
id: pip-download-refused
title: A server answered pip or uv with an HTTP error
confidence: medium
match:
  pattern:
    - 'HTTP status (?:server|client) error \((?P<code>[45]\d\d)[^)]*\) for url \((?P<url>[^)\s]+)\)'
    - 'HTTP error (?P<code>[45]\d\d) while getting (?P<url>\S+)'
also:
  - text: [Failed to fetch, Could not install requirement]
cause: >-
  `%{url}` answered %{code}. The file that a requirement or link names has been moved or removed, or needs a login.
fix:
  - do: Correct the address or its version in the task or requirements file, or upgrade the role. For a private server, put a token in `~/.netrc`.
causes:
  - when: {value: {code: '^(?:5|429)'}}
    confidence: medium
    retryable: true
    cause: >-
      The package server at `%{url}` answered %{code}, so it is down or overloaded. Nothing is wrong with the Python on %{host}.
    fix:
      - do: Run again when it is back. Until then, take the package from another index or mirror, or from a local wheel.
references:
  - https://github.com/OpenVoiceOS/ovos-installer/issues/324
examples:
  - recorded: ansible-core 2.14.18, uv 0.12.21
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": ["uv", "pip", "install", "-p", "v", "--no-index", "-f", "http://127.0.0.1:18473/503", "app"], "msg": "non-zero return code", "rc": 2, "stderr": "Using Python 3.11.7 environment at: v\nerror: Failed to read `--find-links` URL: http://127.0.0.1:18473/503\n  cause: Failed to fetch: `http://127.0.0.1:18473/503`\n  cause: HTTP status server error (503 Service Unavailable) for url (http://127.0.0.1:18473/503)", "stdout": ""}
  - recorded: ansible-core 2.14.18, pip 23.2.1
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "cmd": ["/home/ci/project/v/bin/pip", "install", "--no-index", "http://127.0.0.1:18473/app-1.0-py3-none-any.whl"], "msg": "stdout: Collecting app==1.0\n\n:stderr:   ERROR: HTTP error 404 while getting http://127.0.0.1:18473/app-1.0-py3-none-any.whl\nERROR: Could not install requirement app==1.0 from http://127.0.0.1:18473/app-1.0-py3-none-any.whl because of HTTP error 404 Client Error: Not Found for url: http://127.0.0.1:18473/app-1.0-py3-none-any.whl for URL http://127.0.0.1:18473/app-1.0-py3-none-any.whl\n"}
near_misses:
  - like: pip-index-unreachable
