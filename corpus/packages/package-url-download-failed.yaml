schema: 1
id: package-url-download-failed
title: A package given by URL could not be downloaded
confidence: medium
modules: [dnf, yum, apt]
match:
  pattern:
    - 'Failure downloading (?P<url>\S+\.(?:rpm|deb)), '
    - 'Package at (?P<url>\S+) could not be installed'
    - 'error: skipping (?P<url>\S+) - transfer failed'
    - 'Cannot open: (?P<url>http\S+?)\. Skipping'
unless:
  # The TLS and DNS entries advise better.
  - pattern: 'SSL|Name or service not known|Temporary failure in name resolution'
values:
  reason: {pattern: '(HTTP Error \d+: [\w ]+|urlopen error [^>\n]+)'}
cause: >-
  %{host} could not fetch %{url}%{?reason: (%{reason})}. Most often the file is gone: addresses that hold a
  version stop working when the vendor publishes the next one or archives the OS release, and there may be no
  build for this release or architecture.
fix:
  - do: 'Check the address, and update the version in it or the role that builds it:'
    run: curl -fsSIL %{url}
  - do: Prefer the vendor's `latest` link or its repository.
  - do: If the address is right, add `retries`, or set `https_proxy` under `environment`.
causes:
  - when: {pattern: '(?P<fault>timed out|Connection (?:refused|reset)|Network is unreachable|No route to host|HTTP Error (?:5\d\d|429)|Remote end closed|IncompleteRead)'}
    confidence: medium
    retryable: true
    cause: >-
      The download of %{url} broke off on %{host} ("%{fault}"). Most often that is a passing fault of the server or network; if it always
      fails, a firewall is in the way or the host needs a proxy.
    fix:
      - do: Run again, and give the task `retries` and `until`. For a slow server, fetch the file first with `get_url` and a longer `timeout`.
      - do: 'If it always fails, set `https_proxy` under `environment`, and test on the host:'
        run: curl -fsSIL %{url}
  - when: {value: {url: 'fedoraproject\.org/pub/epel/(?:epel-release-latest-[5-7]\.|[5-7]/)'}}
    confidence: medium
    cause: '%{url} is gone. EPEL for EL7 and older has moved to the archive, and an address with a full version lasted only until the next one.'
    fix:
      - do: Install `epel-release` by name on CentOS, or take the RPM from `https://archives.fedoraproject.org/pub/archive/epel/`; or upgrade the role.
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/module_utils/urls.py
  - https://github.com/openshift/openshift-ansible-contrib/issues/544
examples:
  - reported: https://github.com/ansible/workshops/pull/1048
    log: |
      Failure downloading https://dl.fedoraproject.org/pub/epel/epel-release-latest-8.noarch.rpm, HTTP Error 403: Forbidden
  - reported: https://github.com/objectrocket/ansible-hadoop/issues/47
    log: |
      Package at https://dl.fedoraproject.org/pub/epel/7/x86_64/e/epel-release-7-5.noarch.rpm could not be installed
  - source: yum at 4ed25525, yum/__init__.py
    log: |
      Cannot open: https://repo.example.com/agent.rpm. Skipping.
  - source: rpm at a8f0192ae, lib/rpminstall.cc
    log: |
      error: skipping https://repo.example.com/agent.rpm - transfer failed
  - reported: https://github.com/Azure/az-hop/issues/1289
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Failure downloading https://azurehpc.azureedge.net/rpms/robinhood-adm-3.1.6-1.x86_64.rpm, Connection failure: ('The read operation timed out',)"}
near_misses:
  - like: rpm-file-unreadable
  - like: apt-unmet-dependencies
  - source: ansible-core 2.14.18, module_utils/urls.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Failure downloading https://example.com/shop.rpm, Request failed: <urlopen error [Errno -2] Name or service not known>"}
