schema: 1
id: apt-download-refused
title: A mirror or proxy answered apt with an HTTP error
confidence: medium
retryable: true
modules: [apt]
match:
  pattern:
    - 'Failed to fetch (?P<url>\S+) (?P<code>40[0-35-9]|4[1-9]\d|5\d\d) [a-z]'
    - 'Invalid response from proxy: HTTP/\S+ (?P<code>\d+)'
cause: >-
  The request for %{url|a package} got HTTP %{code} on %{host}. That usually comes from a proxy or
  web filter on the way, or a faulty mirror.
fix:
  - do: 'See who answers, then bypass the proxy or switch mirror:'
    run: curl -sSIL %{url|URL}
causes:
  - when: {value: {code: '^(?:5|429|408)'}}
    confidence: medium
    cause: >-
      The mirror or a caching proxy answered %{code} for %{url|a package}, which is a passing fault on
      its side.
    fix:
      - do: >-
          Run again, or give the task `retries` and `until`. If it persists, switch mirror or bypass the
          proxy.
  - when: {value: {url: 'enterprise\.proxmox\.com'}}
    retryable: false
    cause: Proxmox's enterprise repository needs a subscription, and %{host} has none.
    fix:
      - do: >-
          Disable the enterprise sources (also Ceph's) in /etc/apt/sources.list.d, and add
          pve-no-subscription.
  - when: {value: {code: '^4(?:0[1237]|10)$'}}
    confidence: medium
    retryable: false
    cause: >-
      The request for %{url|a package} was refused with %{code}. The repository needs credentials or
      has been closed, or a proxy blocks it.
    fix:
      - do: >-
          Remove or replace the source if its vendor has retired it. For a private one, put credentials
          in /etc/apt/auth.conf.d.
      - do: 'See whether a proxy answers in its place:'
        run: curl -sSIL %{url|URL}
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/modules/apt.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "'/usr/bin/apt-get -y -o \"Dpkg::Options::=--force-confdef\" -o \"Dpkg::Options::=--force-confold\"       install 'other=1'' failed: E: Failed to fetch http://127.0.0.1:8080/status/403  403  Forbidden [IP: 127.0.0.1 8080]\nE: Unable to fetch some archives, maybe run apt-get update or try with --fix-missing?\n", "rc": 100, "stderr": "E: Failed to fetch http://127.0.0.1:8080/status/403  403  Forbidden [IP: 127.0.0.1 8080]\nE: Unable to fetch some archives, maybe run apt-get update or try with --fix-missing?\n", "stdout": "Reading package lists...\nBuilding dependency tree...\nReading state information...\nThe following NEW packages will be installed:\n  other\n0 upgraded, 1 newly installed, 0 to remove and 1 not upgraded.\nNeed to get 20.7 kB of archives.\nAfter this operation, 0 B of additional disk space will be used.\nErr:1 http://127.0.0.1:8080 ./ other 1\n  403  Forbidden [IP: 127.0.0.1 8080]\n"}
  - source: apt 2.6.1, methods/http
    log: |
      E: Failed to fetch https://repo.example.com/dists/stable/InRelease  Invalid response from proxy: HTTP/1.1 403 Forbidden
  - source: apt 2.6.1, apt-pkg/update.cc
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "cmd": "apt-get update", "msg": "non-zero return code", "rc": 1, "stderr": "E: Failed to fetch http://apt.example.com/dists/stable/InRelease  503  Service Unavailable"}
  - source: apt 2.6.1, apt-pkg/update.cc
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "cmd": "apt-get update", "msg": "non-zero return code", "rc": 1, "stderr": "E: Failed to fetch https://enterprise.proxmox.com/debian/pve/dists/bookworm/InRelease  401  Unauthorized"}
near_misses:
  - like: apt-index-stale
