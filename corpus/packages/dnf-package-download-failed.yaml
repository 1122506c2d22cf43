schema: 1
id: dnf-package-download-failed
title: No mirror delivered a package that the metadata lists
confidence: medium
retryable: true
modules: [dnf, dnf5, yum]
match:
  pattern:
    - 'Failed to download packages'
    - 'Error downloading packages'
    - 'all mirrors were already tried without success'
unless:
  # The system entries advise better on a full or read-only disk.
  - pattern: 'No space left on device|Read-only file system'
  # That is a failure of the metadata itself.
  - pattern: 'for repo ''|for repository'
cause: >-
  No mirror gave %{host} a package that its metadata lists. Either the mirror or the network failed for a moment, or the cached metadata is stale.
fix:
  - do: 'Refresh the metadata with `update_cache: true`, and retry the task:'
    yaml: |
      register: package_result
      until: package_result is succeeded
      retries: 5
      delay: 15
  - do: >-
      If it persists, run `yum clean all` on the host, then check the proxy or use another mirror.
causes:
  - when: {pattern: '(?:Status code:|Error) 404'}
    confidence: medium
    retryable: false
    cause: The cached metadata on %{host} lists a package that the mirror has since removed (404).
    fix:
      - do: 'Refresh the metadata, with `yum clean all` on the host or in the task:'
        yaml: |
          update_cache: true
  - when: {pattern: 'Curl error \(60\)|curl#60'}
    confidence: medium
    retryable: false
    cause: '%{host} does not trust the certificate of the server that holds the packages. Most often a proxy inspects TLS, or its CA certificates are out of date.'
    fix:
      - do: Put the proxy's CA in /etc/pki/ca-trust/source/anchors and run `update-ca-trust`, or update `ca-certificates`.
  - when: {pattern: 'Curl error \((?:7|28)\)'}
    confidence: medium
    cause: The download timed out or could not connect on %{host}. Most often the mirror is slow or down for a while; if it always fails, a firewall is in the way or the host needs a proxy.
    fix:
      - do: Run again, and give the task `retries`. For a slow link, raise `timeout` in /etc/dnf/dnf.conf.
      - do: If it persists, open the way to the mirror, or set `proxy=` there.
  - when: [{pattern: '(?P<fault>Curl error \(\d+\): [^\n\[]{1,60}?) for '}, {pattern: '(?P<fault>(?:Status code:|HTTPS? Error) 40[137])'}]
    confidence: medium
    cause: '%{host} could not download a package from the mirror: "%{fault}".'
    fix:
      - do: Mend the connection, proxy, certificate or subscription that this names, or use another mirror. After a timeout, first run again.
  - when: {jq: '(.attempts // 0) > 1'}
    confidence: medium
    retryable: false
    cause: >-
      No mirror gave %{host} a package that its metadata lists, and retries did not help. Most likely the metadata and the repository are out of
      step: the cache or image comes from another state of it than the mirror or pinned snapshot serves. Otherwise the mirror is down.
    fix:
      - do: 'Drop the cached metadata before the task, and use an image and repositories of the same release or snapshot:'
        run: sudo yum clean all
      - do: If it persists, check the proxy or use another mirror.
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/modules/dnf.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "Failed to download packages: app-1.0-1.noarch: Cannot download, all mirrors were already tried without success", "results": []}
  - reported: https://github.com/stackhpc/stackhpc-kayobe-config/commit/d3b67e48de5854ab96431649f9dfd9e96161e72a
    log: |
      fatal: [web1]: FAILED! => {"attempts": 3, "changed": false, "msg": "Failed to download packages: libverto-0.3.0-5.el8.x86_64: Cannot download, all mirrors were already tried without success"}
  - source: dnf 4.24.0, dnf/cli/cli.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "cmd": "dnf -y install shop", "msg": "non-zero return code", "rc": 1, "stderr": "Error: Error downloading packages:\n  Status code: 404 for https://rpm.example.com/shop-1.0-1.x86_64.rpm"}
  - source: librepo 1.20.0, librepo/downloader.c
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Failed to download packages: Curl error (28): Timeout was reached for https://rpm.example.com/shop-1.0-1.x86_64.rpm"}
  - source: librepo 1.20.0, librepo/downloader.c
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Failed to download packages: Status code: 403 for https://rpm.example.com/shop-1.0-1.x86_64.rpm"}
  - source: librepo 1.20.0, librepo/downloader.c
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Failed to download packages: Curl error (60): SSL peer certificate or SSH remote key was not OK for https://rpm.example.com/shop-1.0-1.x86_64.rpm"}
near_misses:
  - like: dnf-metadata-download-failed
  - source: ansible-core 2.14.18, modules/dnf.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Failed to download packages: No space left on device"}
  - source: ansible-core 2.14.18, modules/dnf.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Failed to download metadata for repo 'shop': Yum repo downloading error: Downloading error(s): repodata/0a1b-primary.xml.gz - Cannot download, all mirrors were already tried without success"}
