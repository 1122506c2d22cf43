schema: 1
id: apt-mirror-unreachable
title: apt cannot reach its mirror or proxy
confidence: medium
retryable: true
modules: [apt]
match:
  pattern:
    - 'Failed to fetch \S+ (?:Could not connect to|Unable to connect to|Cannot initiate the connection to|Temporary failure resolving|Could not resolve|Something wicked happened resolving) ''*(?P<server>[\w.-]*\w(?::\d+)?)'
    - 'Failed to fetch \S+ (?:Connection failed|Connection timed out|Error reading from server|Undetermined Error)'
    - 'Temporary failure resolving ''+(?P<server>[\w.-]+)'
unless:
  # These have closed for good.
  - pattern: 'Failed to fetch \S*(?:bintray\.com|dockerproject\.org|repo\.salt(?:stack|project)|baltocdn\.com|repo\.clickhouse\.tech)\S* (?:Could not|Unable to|Cannot|Something)'
values:
  dns: {pattern: '(resolving|Could not resolve)'}
cause: >-
  apt on %{host} could not %{?dns:resolve}%{!dns:connect to} %{server|the mirror}. %{?dns:Most often DNS is not
  working on that host; if other names resolve, this one no longer exists.}%{!dns:Most often the mirror is down
  for a while; if every mirror fails, the host needs a proxy or its firewall blocks the way.}
fix:
  - do: 'Give the host a working nameserver in /etc/resolv.conf, and check it there:'
    run: getent hosts %{server|MIRROR}
    if: dns
  - do: Retry the task (`until`, `retries`), or use another mirror.
  - do: >-
      Check which proxy apt uses; `become` drops the login shell's `http_proxy`, so set
      `Acquire::http::Proxy` or the task's `environment`:
    run: apt-config dump | grep -i proxy
causes:
  - when: {value: {server: ':(?:3142|3128)$'}}
    confidence: medium
    cause: apt on %{host} is set to use a proxy at %{server}, and nothing answers there.
    fix:
      - do: 'Start that proxy, or remove the `Acquire::http::Proxy` line that names it:'
        run: grep -ri proxy /etc/apt/apt.conf.d
  - when: {pattern: '\((?:10|192\.168|172\.(?:1[6-9]|2\d|3[01]))\.[\d.]+\)\. - connect \(11[13]: '}
    confidence: medium
    cause: '%{server|The mirror} is a mirror or proxy on your own network, and does not answer %{host}. It is down, has another address now, or its firewall rejects that port.'
    fix:
      - do: 'Start it and open its port, or correct the source or proxy that names it:'
        run: grep -rniE 'proxy|^deb|^URIs' /etc/apt
  - when: {pattern: '\([0-9a-f]*:[0-9a-f:]+\)\. - connect \(101: Network is unreachable'}
    unless: {pattern: '\([\d.]+\)(?:, connection timed out|\. - connect)'} # the IPv4 failure is named too
    confidence: medium
    cause: >-
      %{host} has no way out to %{server|the mirror}. apt tries IPv4 too and names only the IPv6 failure, so most likely a firewall or a missing NAT
      gateway or proxy blocks it.
    fix:
      - do: Open outbound ports 80 and 443, give the subnet a NAT gateway, or set `http_proxy` under `environment`.
      - do: 'If IPv4 does work there, put `Acquire::ForceIPv4 "true";` in a file under /etc/apt/apt.conf.d.'
  - when: {pattern: '\([\d.]+\)\. - connect \((?:101|113): |(?:ubuntu\.com|debian\.org):80 \([^)]*\), connection timed out'}
    confidence: medium
    cause: '%{host} has no way out to %{server|the mirror}. Most likely it lacks a default route or NAT gateway, a firewall blocks outbound HTTP, or it needs a proxy.'
    fix:
      - do: Open outbound ports 80 and 443, give the host a route out, or set `http_proxy` under `environment`.
      - do: If it fails only now and then, give the task `retries` and `until`.
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/modules/apt.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "'/usr/bin/apt-get -y -o \"Dpkg::Options::=--force-confdef\" -o \"Dpkg::Options::=--force-confold\"       install 'other=1'' failed: E: Failed to fetch http://127.0.0.1:8080/./other_1_all.deb  Could not connect to 127.0.0.1:3142 (127.0.0.1). - connect (111: Connection refused)\nE: Unable to fetch some archives, maybe run apt-get update or try with --fix-missing?\n", "rc": 100, "stderr": "E: Failed to fetch http://127.0.0.1:8080/./other_1_all.deb  Could not connect to 127.0.0.1:3142 (127.0.0.1). - connect (111: Connection refused)\nE: Unable to fetch some archives, maybe run apt-get update or try with --fix-missing?\n", "stdout": "Reading package lists...\nBuilding dependency tree...\nReading state information...\nThe following NEW packages will be installed:\n  other\n0 upgraded, 1 newly installed, 0 to remove and 1 not upgraded.\nNeed to get 20.7 kB of archives.\nAfter this operation, 0 B of additional disk space will be used.\nErr:1 http://127.0.0.1:8080 ./ other 1\n  Could not connect to 127.0.0.1:3142 (127.0.0.1). - connect (111: Connection refused)\n"}
  - source: apt 2.6.1, methods/http
    log: |
      E: Failed to fetch http://deb.debian.org/debian/dists/bookworm/InRelease  Temporary failure resolving 'deb.debian.org'
  - source: apt 2.6.1, methods/http
    log: |
      E: Failed to fetch http://repo.example.com/pool/app_1.0_all.deb  Error reading from server. Remote end closed connection
  - source: apt 3.1.12, methods/connect.cc
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Failed to update apt cache: W:Failed to fetch http://apt.example.com/dists/noble/InRelease  Cannot initiate the connection to apt.example.com:80 (2001:db8::16). - connect (101: Network is unreachable)"}
  - source: apt 3.1.12, methods/connect.cc
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Failed to update apt cache: W:Failed to fetch http://apt.example.com/dists/noble/InRelease  Could not connect to apt.example.com:80 (192.0.2.16). - connect (113: No route to host)"}
  - source: apt 3.1.12, methods/connect.cc
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Failed to update apt cache: W:Failed to fetch http://192.168.1.5/dists/noble/InRelease  Could not connect to 192.168.1.5:80 (192.168.1.5). - connect (113: No route to host)"}
  - source: apt 3.1.12, methods/connect.cc
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Failed to update apt cache: W:Failed to fetch http://apt.example.com/dists/noble/InRelease  Cannot initiate the connection to apt.example.com:80 (2001:db8::3). - connect (101: Network is unreachable) Could not connect to apt.example.com:80 (203.0.113.15), connection timed out"}
near_misses:
  - like: apt-index-stale
  - like: apt-download-refused
  - like: keyserver-failed
  - like: package-repository-retired
