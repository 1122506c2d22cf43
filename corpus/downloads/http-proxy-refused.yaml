schema: 1
id: http-proxy-refused
title: The HTTP proxy refused the request
level: family
confidence: high
modules: [get_url, uri]
match:
  pattern:
    - 'Tunnel connection failed: (?P<code>\d+)'
    - '(?:Status code was |HTTP Error |requested URL returned error: |awaiting response\.\.\. )(?P<code>407)(?:: | and not|$| [a-z])'
    - 'Received HTTP code (?P<code>\d+) from proxy after CONNECT'
    - 'CONNECT tunnel failed, response (?P<code>\d+)'
values:
  url: {default: '%{command_url|}', pattern: ['^url: (\S+)', '(?:error for|url for|certificate for|connecting to|downloading|key at|unable to access|Get|\d--) [''"]?(https?://[^\s''"<>,]*[^\s''"<>,.:])']}
  server: {pattern: '://(?:[^/@]*@)?([^/:]+)', in: url}
  meaning: {of: code, table: {'407': it wants a user and password, '403': its rules forbid that destination}, default: it could not reach that destination}
  lookup: {pattern: '(lookup plugin|Failed lookup url)'}
cause: >-
  The request went through a proxy, which answered %{code}: %{meaning}. It never reached
  %{server|the server}.
fix:
  - do: >-
      If the address is internal, bypass the proxy. Otherwise have it allowed, or give the
      credentials, percent-encoded:
    yaml: |
      environment:
        https_proxy: http://USER:PASSWORD@PROXY:3128
        no_proxy: localhost,127.0.0.1,INTERNAL_HOST
  - do: >-
      If you set no proxy, look for one in `/etc/environment` on %{?lookup:the
      controller}%{!lookup:%{host}}.
causes:
  - when: {pattern: 'Could not connect to (?P<api>https?://[^/\s]+)\S*: .*Tunnel connection failed'}
    title: The httpapi connection goes through the controller's proxy
    cause: The `httpapi` connection to %{api} went through the proxy in the controller's environment, which answered %{code}. A task's `environment` does not reach that connection.
    fix:
      - do: 'Bypass the proxy for the device, or add it to `no_proxy` in the shell that runs Ansible:'
        yaml: |
          ansible_httpapi_use_proxy: false
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/module_utils/urls.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "dest": "/tmp/app.tgz", "elapsed": 0, "msg": "Request failed: <urlopen error Tunnel connection failed: 403 Forbidden>", "url": "https://localhost:8443/app.tgz"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "content_length": "0", "date": "Fri, 25 Dec 2026 20:32:07 GMT", "elapsed": 0, "msg": "Status code was 407 and not [200]: HTTP Error 407: Proxy Authentication Required", "redirected": false, "server": "SimpleHTTP/0.6 Python/3.11.2", "status": 407, "url": "http://127.0.0.1:8080/status/407"}
  - recorded: ansible-core 2.14.18, curl 7.88.1
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": "curl -sS -x http://127.0.0.1:8080 https://localhost:8443/", "delta": "0:00:00.155511", "end": "2026-12-31 00:35:32.414314", "msg": "non-zero return code", "rc": 56, "start": "2026-12-31 00:35:32.258803", "stderr": "curl: (56) CONNECT tunnel failed, response 501", "stderr_lines": ["curl: (56) CONNECT tunnel failed, response 501"], "stdout": "", "stdout_lines": []}
  - source: curl 7.74.0, lib/http_proxy.c
    log: |
      fatal: [host1]: FAILED! => {"changed": true, "cmd": "curl -sS https://example.com/", "msg": "non-zero return code", "rc": 56, "stderr": "curl: (56) Received HTTP code 403 from proxy after CONNECT"}
  - reported: https://github.com/fortinet-ansible-dev/ansible-galaxy-fortios-collection/issues/98
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Could not connect to https://192.0.2.10:443/logincheck: Tunnel connection failed: 403 Forbidden"}
near_misses:
  - like: http-forbidden
