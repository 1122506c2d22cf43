schema: 1
id: package-mirror-not-resolved
title: A package manager could not resolve its mirror's name
confidence: medium
retryable: true
modules: [dnf, yum, pacman, zypper, npm]
match:
  pattern:
    - 'Curl error \(6\): Could.{3,4} resolve host ?name for \w+://(?P<server>[\w.-]+)'
    - 'curl#6 - "Could not resolve host: (?P<server>[\w.-]*\w)'
    - 'failed retrieving file \S+ from \S+ : Could not resolve host: (?P<server>[\w.-]*\w)'
    - 'Download \(curl\) error for (?s:.{0,300})Could not resolve host: (?P<server>[\w.-]*\w)'
    - 'npm (?:ERR!|error) .{0,200}getaddrinfo (?:ENOTFOUND|EAI_AGAIN) (?P<server>[\w.-]*\w)'
    - 'Could not resolve host: (?P<server>[\w.-]*\w)(?s:.{0,300})Failed to download resource'
unless:
  # These no longer exist.
  - text: [mirrorlist.centos.org, dl.bintray.com, dockerproject.org, repo.saltstack.com, repo.saltproject.io, iuscommunity.org]
cause: >-
  DNS on %{host} did not resolve %{server}, so the package manager could not reach it. Most often the host has no working nameserver, or
  reaches outside only through a proxy.
fix:
  - do: 'Give the host a nameserver that resolves outside names, in /etc/resolv.conf or its network settings, until this answers:'
    run: getent hosts %{server}
  - do: Behind a proxy, set `http_proxy` and `https_proxy` under the task's `environment`.
  - do: If other names do resolve, this one is mistyped or retired; correct or disable that repository.
references:
  - https://curl.se/libcurl/c/libcurl-errors.html
examples:
  - reported: https://github.com/linux-system-roles/network/pull/193
    log: |
      fatal: [/cache/Fedora-Cloud-Base-31-1.9.x86_64.qcow2]: FAILED! => {"changed": false, "msg": "Failed to download packages: Curl error (6): Couldn't resolve host name for https://mirrors.fedoraproject.org/metalink?repo=fedora-31&arch=x86_64 [Could not resolve host: mirrors.fedoraproject.org]", "results": []}
  - source: urlgrabber at a481220, urlgrabber/grabber.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Failure talking to yum: failure: repodata/repomd.xml from shop: [Errno 256] No more mirrors to try.\nhttps://rpm.example.com/repodata/repomd.xml: [Errno 14] curl#6 - \"Could not resolve host: rpm.example.com; Unknown error\""}
  - source: pacman 6.0.2, libalpm
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "pacman -Sy", "msg": "non-zero return code", "rc": 1, "stderr": "error: failed retrieving file 'core.db' from mirror.example.com : Could not resolve host: mirror.example.com"}
  - source: libzypp 17.25.7
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "zypper refresh", "msg": "non-zero return code", "rc": 1, "stderr": "Download (curl) error for 'https://rpm.example.com/repodata/repomd.xml':\nError code: Connection failed\nError message: Could not resolve host: rpm.example.com"}
  - source: npm 11.19.1, lib/utils/error-message.js
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "npm install", "msg": "non-zero return code", "rc": 1, "stderr": "npm error code ENOTFOUND\nnpm error network request to https://npm.example.com/shop failed, reason: getaddrinfo ENOTFOUND npm.example.com"}
  - source: Homebrew 6.0.18, Library/Homebrew/exceptions.rb
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "brew install shop", "msg": "non-zero return code", "rc": 1, "stderr": "curl: (6) Could not resolve host: bottles.example.com\nError: shop: Failed to download resource \"shop\""}
near_misses:
  - like: centos-mirrors-retired
