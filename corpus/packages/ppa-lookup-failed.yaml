schema: 1
id: ppa-lookup-failed
title: Launchpad did not return the PPA
confidence: medium
modules: [apt_repository]
match:
  pattern:
    - 'failed to fetch PPA information, error was: (?P<reason>.+)'
    - 'ERROR: (?:ppa|user/team) ''[^'']+'' not found \(use --login if private\)'
cause: >-
  %{host} could not look the PPA up on Launchpad%{?reason: (%{reason})}. Most often Launchpad was down for a
  while; if it always fails, the host lacks a proxy or CA certificates.
fix:
  - do: Retry the task, install `ca-certificates`, or set `https_proxy` under `environment`.
  - do: >-
      Check `ppa:OWNER/NAME` on launchpad.net, and use the project's current repository if it is
      gone.
causes:
  - when: {pattern: 'HTTP Error 404|use --login if private'}
    cause: Launchpad has no PPA under that name. It is misspelt, or its owner has deleted it.
    fix:
      - do: >-
          Copy the name, `ppa:OWNER/NAME`, from the PPA's page on launchpad.net, or use another source for the
          package.
  - when: {pattern: '(?P<fault>Network is unreachable|No route to host)'}
    confidence: medium
    cause: '%{host} has no way out to Launchpad ("%{fault}"). It lacks a default route or NAT gateway, a firewall blocks it, or it needs a proxy.'
    fix:
      - do: Open outbound HTTPS for the host, or set `https_proxy` under the task's `environment`.
  - when: {pattern: 'failure in name resolution|Name or service not known'}
    confidence: medium
    cause: DNS on %{host} did not resolve Launchpad's name, so the host has no working nameserver, or reaches outside only through a proxy.
    fix:
      - do: Repair the nameservers in /etc/resolv.conf, or set `https_proxy` under the task's `environment`.
  - when: {pattern: 'CERTIFICATE_VERIFY_FAILED|Failed to validate the SSL certificate'}
    confidence: medium
    cause: '%{host} does not trust Launchpad''s certificate. Its CA certificates are missing or out of date, or a proxy inspects TLS.'
    fix:
      - do: Install the current `ca-certificates` in an earlier task, and add your proxy's CA with `update-ca-certificates`.
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/modules/apt_repository.py
examples:
  - source: ansible-core 2.20.3, modules/apt_repository.py
    log: |
      failed to fetch PPA information, error was: HTTP Error 404: Not Found
  - source: software-properties 0.99.30, softwareproperties/ppa.py
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "add-apt-repository -y ppa:shop/stable", "msg": "non-zero return code", "rc": 1, "stderr": "ERROR: ppa 'shop/stable' not found (use --login if private)"}
  - source: ansible-core 2.14.18, modules/apt_repository.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "failed to fetch PPA information, error was: Request failed: <urlopen error [Errno 101] Network is unreachable>"}
  - source: ansible-core 2.14.18, modules/apt_repository.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "failed to fetch PPA information, error was: Request failed: <urlopen error [Errno -3] Temporary failure in name resolution>"}
  - source: ansible-core 2.14.18, modules/apt_repository.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "failed to fetch PPA information, error was: Request failed: <urlopen error [SSL: CERTIFICATE_VERIFY_FAILED] certificate verify failed>"}
near_misses:
  - like: apt-no-release-file
