schema: 1
id: repository-key-download-failed
title: A repository's signing key could not be downloaded
confidence: medium
modules: [apt_key, rpm_key, deb822_repository]
match:
  pattern:
    - 'Failed to download key at (?P<url>\S+): (?P<reason>.+)'
    - 'failed to fetch key at (?P<url>\S+) , error was: (?P<reason>.+)'
    - 'Could not fetch signed_by key'
    - 'error getting key id from url(?:: (?P<url>\S+))?'
unless:
  # These have closed for good.
  - pattern: 'key at \S*(?:dl\.bintray\.com|dockerproject\.org|repo\.salt(?:stack|project)|adoptopenjdk\.jfrog|baltocdn\.com|repo\.clickhouse\.tech)\S* .{0,40}HTTP Error'
  # The TLS and DNS entries advise better.
  - pattern: 'CERTIFICATE_VERIFY_FAILED|Name or service not known|Temporary failure in name resolution'
cause: >-
  %{host} could not fetch the key%{?url: at %{url}}%{?reason: ("%{reason}")}. Most often the key server was down
  for a while; if it always fails, the host needs a proxy or the key has moved.
fix:
  - do: Run again, and give the task `retries`. Behind a proxy, set `https_proxy` under its `environment`.
  - do: >-
      Take the key address from the vendor's current install guide, or update the role. Test it on
      the host:
    run: curl -fsSIL %{url|KEY_URL}
causes:
  - when: {value: {url: '(?:EPEL-|/el/?|/(?:rhel|centos)/)(?P<amazon>2|2023)(?:/|$)'}}
    title: Amazon Linux's version was taken for Red Hat's
    confidence: medium
    cause: >-
      %{url} holds the version %{amazon}, which is Amazon Linux's own. The role takes it for a Red Hat release, and no key has that number.
    fix:
      - do: On Amazon Linux 2, set the role's version or URL to that for EL7; for EPEL, use `amazon-linux-extras install epel`.
      - do: Amazon Linux 2023 has no EPEL, so skip the repository there, or use one that is built for it.
  - when: {pattern: 'HTTP Error (?P<status>40[34]|410)'}
    confidence: medium
    cause: >-
      %{url|The key's address} answered %{status}. The vendor has moved or replaced the key, or has none for
      this distribution or version.
    fix:
      - do: >-
          Take the key address from the vendor's current install guide, or update the role. Test it on
          the host:
        run: curl -fsSIL %{url|KEY_URL}
  - when: {value: {url: '^http://(?P<address>.+)'}, pattern: 'Connection (?:reset|refused)'}
    confidence: medium
    cause: '%{host} asked for the key over plain HTTP, and the connection was cut. Most likely the server or a filter on the way no longer lets that through.'
    fix:
      - do: Fetch it from https://%{address} instead, which also keeps the key from being swapped on the way.
      - do: If that fails too, give the task `retries`, or set `https_proxy` under its `environment`.
  - when: {pattern: '(?P<fault>Network is unreachable|No route to host)'}
    confidence: medium
    cause: '%{host} has no way out to %{url|the key''s server} ("%{fault}"). It lacks a default route or NAT gateway, a firewall blocks it, or it needs a proxy.'
    fix:
      - do: Open outbound HTTPS for the host, or set `https_proxy` under the task's `environment`.
  - when: {pattern: 'Tunnel connection failed: (?P<refusal>\d+)'}
    confidence: medium
    cause: The proxy that %{host} uses answered %{refusal} for %{url|the key's address}, so the request never reached that server.
    fix:
      - do: Have the proxy allow that site, or for 407 put a login in `https_proxy`. For an internal address, add it to `no_proxy`.
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/modules/apt_key.py
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/modules/rpm_key.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "Failed to download key at http://127.0.0.1:8080/old.asc: HTTP Error 404: File not found"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "failed to fetch key at http://127.0.0.1:8080/old-key , error was: HTTP Error 404: File not found"}
  - source: ansible-core 2.20.3, modules/apt_key.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Error getting key id from url: https://repo.example.com/key.asc"}
  - source: ansible-core 2.20.3, modules/deb822_repository.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Could not fetch signed_by key."}
  - reported: https://github.com/geerlingguy/ansible-role-repo-epel/issues/56
    log: |
      fatal: [127.0.0.1]: FAILED! => changed=false 
        attempts: 5
        msg: 'failed to fetch key at https://dl.fedoraproject.org/pub/epel/RPM-GPG-KEY-EPEL-2 , error was: HTTP Error 404: Not Found'
  - reported: https://github.com/dj-wasabi/ansible-zabbix-agent/pull/60
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "error getting key id from url: http://repo.zabbix.com/zabbix-official-repo.key", "traceback": "error: [Errno 104] Connection reset by peer\n"}
  - source: ansible-core 2.14.18, modules/apt_key.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Failed to download key at https://apt.example.com/key.asc: Request failed: <urlopen error [Errno 101] Network is unreachable>"}
  - source: ansible-core 2.14.18, modules/apt_key.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Failed to download key at https://apt.example.com/key.asc: Request failed: <urlopen error Tunnel connection failed: 403 Forbidden>"}
near_misses:
  - source: ansible-core 2.14.18, modules/rpm_key.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "failed to fetch key at https://baltocdn.com/helm/signing.asc , error was: HTTP Error 404: Not Found"}
  - like: tls-issuer-unknown
