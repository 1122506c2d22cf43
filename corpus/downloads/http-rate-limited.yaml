schema: 1
id: http-rate-limited
title: The server's rate limit was reached
confidence: high
retryable: true
modules: [get_url, uri]
match:
  pattern:
    - '(?:Status code was |HTTP Error |requested URL returned error: |awaiting response\.\.\. |:\d\d ERROR )429(?:: | and not|$| [a-z])'
    - 'HTTP Error 403: rate limit exceeded'
    - 'API rate limit exceeded for'
unless:
  # Galaxy and image registries have their own entries.
  - pattern: 'Galaxy|toomanyrequests'
values:
  url: {default: '%{command_url|}', pattern: ['^url: (\S+)', '(?:error for|url for|certificate for|connecting to|downloading|key at|unable to access|Get|\d--) [''"]?(https?://[^\s''"<>,]*[^\s''"<>,.:])']}
  server: {pattern: '://(?:[^/@]*@)?([^/:]+)', in: url}
  github: {pattern: '^api\.(github)\.com$', in: server}
cause: >-
  Too many requests reached %{server|the server} from this address.%{?github: GitHub's API allows 60
  an hour without a token, shared by all machines behind one address, and roles use it to look up
  the latest release.}
fix:
  - do: 'Pin the role''s version instead of `latest`, or send a token:'
    if: github
    yaml: |
      headers:
        Authorization: Bearer {{ github_token }}
  - do: >-
      Ask once for all hosts, with `run_once: true` and `delegate_to: localhost`, or wait for the
      limit to reset.
causes:
  - when: {value: {url: ':9200/'}}
    confidence: medium
    retryable: false
    cause: >-
      Elasticsearch answered 429, which it does when it cannot take a request: most often its disk is over 95% full
      and the indices are read-only; otherwise its heap or queues are full.
    fix:
      - do: Read `reason` in the answer. For a full disk, free space; the block then lifts by itself from 7.4.
      - do: Otherwise raise the heap, or send less at once.
  - when: {value: {url: '/v1/sys/health'}}
    retryable: false
    title: Vault's health check answers 429 on a standby node
    cause: '`%{url}` is Vault''s health check, where 429 means an unsealed standby node. It is no rate limit.'
    fix:
      - do: Add `?standbyok=true` to the URL, or 429 to `status_code`.
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/module_utils/urls.py
  - https://github.com/geerlingguy/ansible-role-node_exporter/pull/21
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "dest": "/tmp/app.tgz", "elapsed": 0, "msg": "Request failed", "response": "HTTP Error 429: Too Many Requests", "status_code": 429, "url": "http://127.0.0.1:8080/status/429"}
  - reported: https://github.com/geerlingguy/ansible-role-node_exporter/pull/21
    log: |
      fatal: [node1 -> localhost]: FAILED! => {"attempts": 5, "changed": false, "msg": "Status code was 403 and not [200]: HTTP Error 403: rate limit exceeded", "redirected": false, "status": 403, "url": "https://api.github.com/repos/prometheus/node_exporter/releases/latest"}
  - reported: https://github.com/lensapp/lens/issues/7761
    log: |
      fatal: [host1]: FAILED! => {"changed": false, "msg": "API rate limit exceeded for 192.0.2.10 (But here's the good news: Authenticated requests get a higher rate limit. Check out the documentation for more details.)"}
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "content_type": "application/json", "json": {"initialized": true, "sealed": false, "standby": true}, "msg": "Status code was 429 and not [200]: HTTP Error 429: Too Many Requests", "redirected": false, "status": 429, "url": "http://localhost:8080/s429/v1/sys/health"}
  - source: ansible-core 2.20.3, modules/uri.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "Status code was 429 and not [200]: HTTP Error 429: Too Many Requests", "status": 429, "url": "http://localhost:9200/logs/_doc"}
near_misses:
  - like: http-forbidden
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": ["ansible-galaxy", "role", "install", "http://127.0.0.1:8080/status/429"], "delta": "0:00:04.471742", "end": "2026-12-31 00:59:11.971592", "msg": "non-zero return code", "rc": 1, "start": "2026-12-31 00:59:07.499850", "stderr": " [ERROR]: failed to download the file: HTTP Error 429: Too Many Requests\n[WARNING]: - 429 was NOT installed successfully.\nERROR! - you can use --ignore-errors to skip failed roles and finish processing the list.", "stderr_lines": [" [ERROR]: failed to download the file: HTTP Error 429: Too Many Requests", "[WARNING]: - 429 was NOT installed successfully.", "ERROR! - you can use --ignore-errors to skip failed roles and finish processing the list."], "stdout": "Starting galaxy role install process\n- downloading role from http://127.0.0.1:8080/status/429", "stdout_lines": ["Starting galaxy role install process", "- downloading role from http://127.0.0.1:8080/status/429"]}
