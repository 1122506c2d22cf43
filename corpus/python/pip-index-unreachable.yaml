schema: 1
id: pip-index-unreachable
title: pip cannot reach the package index
retryable: true
warns: true
match:
  pattern:
    - 'after connection broken by ''(?:NewConnectionError|ConnectTimeoutError|ReadTimeoutError|ProtocolError|NameResolutionError|SSLError\(SSLEOFError)'
    - 'pip\._vendor\.urllib3\.exceptions\.(?:ReadTimeoutError|ProtocolError)'
    - 'Failed to fetch: `\S+`\n(?:.*\n){0,2}?(?:Caused by|cause): error sending request for url.*\n(?:.*\n){0,2}?.*(?:tcp connect error|dns error|timed out)'
also:
  # A retry that then succeeded leaves the same warning before some other error.
  - text: [Retry(total=0, pip._vendor.urllib3.exceptions, error sending request for url]
values:
  dns: {pattern: '(NameResolutionError|dns error|Temporary failure in name resolution|Name or service not known)'}
cause: >-
  pip on %{host} got no answer from the index, so a closing "No matching distribution" says nothing about the
  package. %{?dns:The index's name did not resolve: the host has no working DNS, or reaches outside only through
  a proxy.}%{!dns:Most often the host has no direct way out and needs a proxy; a read timeout means a slow
  link.}
fix:
  - do: Give the host a nameserver that resolves the index which `pip config list` shows.
    if: dns
  - do: "Tasks do not inherit a login shell's proxy, so set it on the task:"
    yaml: |
      environment:
        https_proxy: http://PROXY:3128
  - do: >-
      On a slow link add `extra_args: --timeout 120`; without internet, name a mirror with
      `--index-url`.
references:
  - https://github.com/pypa/pip/blob/23.0.1/src/pip/_internal/index/collector.py
  - https://github.com/ansible/ansible/blob/v2.14.18/lib/ansible/modules/pip.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "cmd": ["/home/ci/project/v/bin/pip3", "install", "-i", "http://127.0.0.1:9/simple", "--retries", "1", "app"], "msg": "stdout: Looking in indexes: http://127.0.0.1:9/simple\n\n:stderr: WARNING: Retrying (Retry(total=0, connect=None, read=None, redirect=None, status=None)) after connection broken by 'NewConnectionError('<pip._vendor.urllib3.connection.HTTPConnection object at 0x7fd99e872910>: Failed to establish a new connection: [Errno 111] Connection refused')': /simple/app/\nERROR: Could not find a version that satisfies the requirement app (from versions: none)\nERROR: No matching distribution found for app\n"}
  - recorded: ansible-core 2.14.18, uv 0.12.21
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": ["uv", "pip", "install", "-p", "v", "--index-url", "http://127.0.0.1:18474/simple", "app"], "msg": "non-zero return code", "rc": 2, "stderr": "Using Python 3.11.7 environment at: v\nerror: Failed to fetch: `http://127.0.0.1:18474/simple/app/`\n  cause: error sending request for url (http://127.0.0.1:18474/simple/app/)\n  cause: client error (Connect)\n  cause: tcp connect error\n  cause: Connection refused (os error 111)", "stdout": ""}
  - source: pip 23.0.1, _vendor/urllib3/exceptions.py
    log: |
      pip._vendor.urllib3.exceptions.ReadTimeoutError: HTTPSConnectionPool(host='index.example.com', port=443): Read timed out.
near_misses:
  - like: pip-index-certificate-not-trusted
