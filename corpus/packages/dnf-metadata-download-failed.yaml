schema: 1
id: dnf-metadata-download-failed
title: yum or dnf could not download a repository's metadata
level: family
confidence: medium
retryable: true
modules: [dnf, dnf5, yum]
match:
  pattern:
    - 'Failed to (?:download metadata|synchronize cache) for repo ''+(?P<repo>[^'']+)'
    - 'Failed to download metadata \(.{0,300} for repository "(?P<repo>[^"]+)'
    - 'Cannot retrieve (?:metalink|repository metadata \(repomd\.xml\)) for repository: (?P<repo>[\w-]+(?:\.[\w-]+)*)'
    - 'failure: repodata/\S+ from (?P<repo>[^\s:]+)'
    - 'Cannot find a valid baseurl for repo: (?P<repo>[^\s/]+)'
    - 'Errors during downloading metadata for repository ''+(?P<repo>[^'']+)'
    - 'Cannot download repomd\.xml'
    - 'One of the configured repositories failed'
    - 'Failed to synchronize repodata'
    - 'Could not contact any CDS load balancers'
    - 'Failure talking to yum: (?P<repo>[\w.-]+): Check uncompressed DB failed'
    - 'File /var/cache/yum/\S+/(?P<repo>[\w.-]+)/metalink\.xml does ?not exist'
    - 'Loading repository ''+(?P<repo>[^'']+)''+ has failed'
unless:
  # The system entries advise better on a full or read-only disk.
  - pattern: 'No space left on device|Read-only file system'
values:
  # dnf, EL7's yum and EL6's yum each word curl's errors their own way.
  network: {pattern: '((?:Curl error \(|curl#|PYCURL ERROR )(?:5|6|7|28|35|52|56)\b|\[Errno 12\] Timeout|Could not resolve host|(?:Status code:|Error) 5\d\d)'}
  status: {pattern: 'Status code: (40[34]) for \S+/repomd\.xml'}
  address: {pattern: 'Status code: 40[34] for (\S+/repomd\.xml)'}
  # Public repositories go by a public name.
  own: {in: address, pattern: '^https?://([\d.]+|[\w-]+|[\w.-]+\.(?:local|lan|internal))[:/]'}
cause: >-
  %{host} could not read the index of %{?repo:repository `%{repo}`}%{!repo:one repository}, and one
  bad repository fails every package task.
fix:
  - do: 'See the address and the real error on the host:'
    run: sudo yum clean all && sudo yum makecache
causes:
  - when: {pattern: 'Check uncompressed DB failed|does not match (?:checksum|metalink)|checksum doesn''t match|Downloading error\(s\): repodata/[\w.]+-|failure: repodata/[\w.]+-|404 for \S+/repodata/[\w.]+-'}
    unless: {value: {network: .}, jq: 'tostring | test("(code:|Error) 404|not match") | not'}
    confidence: medium
    cause: >-
      The metadata files of %{?repo:repository `%{repo}`}%{!repo:a repository} are missing or do not match its index. Either the cache on %{host} is stale, or the mirror
      is in the middle of an update.
    fix:
      - do: 'Drop the cache, and run again:'
        run: sudo yum clean all
      - do: If it persists, the fault is the mirror's or a caching proxy's. Wait, use another, or disable that repository meanwhile.
  - when: {text: Unable to detect release version}
    title: dnf does not know the host's release
    cause: dnf on %{host} cannot tell the OS release, so `$releasever` stays in the repository's address. The release package is missing, the RPM database is damaged, or this is a new `installroot`.
    fix:
      - do: Give the task `releasever`. Outside an `installroot`, also restore the distribution's `-release` package.
  - when: {pattern: 'repomd\.xml parser error'}
    confidence: medium
    retryable: false
    cause: What %{host} got as the index of %{?repo:`%{repo}`}%{!repo:a repository} is not XML. Most likely a proxy's or the vendor's web page came in its place.
    fix:
      - do: Open the `baseurl` with curl on the host, correct it or the proxy, and run `yum clean all`.
  - when: {pattern: "Loading repository '+[^']+'+ has failed"}
    confidence: medium
    cause: dnf on %{host} has the metadata of `%{repo}`, and cannot load it. The cached copy is damaged, or this dnf is too old for its compression.
    fix:
      - do: 'Drop the cache; if it fails again, update `libsolv` and dnf with that repository disabled:'
        run: sudo dnf clean all
  - when: {text: No URLs in mirrorlist}
    confidence: medium
    retryable: false
    cause: The mirror list of %{?repo:`%{repo}`}%{!repo:a repository} names no server for the release on %{host}. Most often that release or repository is past its end of life.
    fix:
      - do: Replace its `mirrorlist=` with a `baseurl=` at the distribution's vault (vault.centos.org for CentOS), or disable it, or move to a supported release.
  - when: {value: {repo: '^(?:amzn2?-|amzn2extra|amazonlinux$)'}}
    unless: {pattern: '(?:Status code:|Error) 404'}
    confidence: medium
    cause: '`%{repo}` is Amazon Linux''s own repository, which is served from S3, and %{host} most likely has no way to it: no NAT or internet gateway, closed egress, or an endpoint policy.'
    fix:
      - do: Give the subnet a NAT gateway or an S3 gateway endpoint that allows the repository's buckets, and open outbound port 443.
  - when: {value: {own: ., status: '403'}}
    confidence: medium
    retryable: false
    cause: >-
      %{?repo:`%{repo}`}%{!repo:The repository} is served from your own network, and its web server refuses %{address}. Most likely that server may not read
      the repository's folder, because of file permissions or SELinux.
    fix:
      - do: On that server, make the folder and each one above it readable for the web server, and label it `httpd_sys_content_t`. Its error log names what it was denied.
      - do: If %{host} uses a proxy, exempt that address from it. If the server wants a login, correct the one in the .repo file.
  - when: {value: {own: ., status: '404'}}
    confidence: medium
    retryable: false
    cause: >-
      %{?repo:`%{repo}`}%{!repo:The repository} is served from your own network, and has no index at %{address}. Most likely it was never built or
      synced to the end; otherwise the web server serves another folder.
    fix:
      - do: Finish building or syncing the repository on that server; `createrepo_c` in its folder writes the index.
      - do: If `repodata/repomd.xml` is there, correct the web server's root or the `baseurl`.
  - when: {pattern: '/(?:eus|e4s|aus|tus)/rhel\d+/\d+/'}
    unless: {value: {network: .}}
    retryable: false
    cause: >-
      %{?repo:`%{repo}`}%{!repo:This} is an extended-support repository, which exists only for a minor release such as 9.4. %{host} is not pinned to one,
      so the address has only the major version.
    fix:
      - do: 'Pin the host to its minor release, or go back to the standard repositories:'
        run: sudo subscription-manager release --set=MINOR_RELEASE
      - do: A cloud image that uses RHUI takes the release from /etc/yum/vars/releasever instead.
  - when: [{value: {repo: '\brhui\b'}}, {text: CDS load balancers}]
    unless: {value: {network: .}}
    confidence: medium
    cause: >-
      %{host} could not use its cloud's Red Hat update servers (RHUI), which admit only the image's client certificate. Most often the task ran without
      root, which alone can read that certificate, or the certificate has expired on an old image.
    fix:
      - do: 'Run the task with `become: true`. If it has that already, update the RHUI client package, which holds the certificate:'
        run: sudo yum -y --disablerepo='*' --enablerepo='*client-config*' --enablerepo='*microsoft*' update '*rhui*'
      - do: 'If it fails only now and then, RHUI had an outage: give the task `retries`. RHUI also refuses traffic that leaves the cloud through a proxy or VPN.'
  - when: {value: {repo: '^(?:rhel|codeready-builder|satellite|ansible|rhocp|openstack)-.*-rpms$'}}
    unless: [{value: {network: .}}, {pattern: '(?:Status code:|Error) 404|Curl error \(60\)|curl#60'}]
    confidence: medium
    retryable: false
    cause: >-
      `%{repo}` is served only to a host with a valid Red Hat subscription, and %{host} could not read it. Most likely its registration is incomplete or
      has lapsed, or does not cover this repository.
    fix:
      - do: 'Renew the host''s entitlements, and register it again if this reports a fault; the task also needs `become: true`:'
        run: sudo subscription-manager refresh && sudo subscription-manager status
      - do: 'If the subscription is in order, this shows the address and the real error, such as a proxy or a release that the repository lacks:'
        run: sudo yum clean all && sudo yum makecache
  - when: {pattern: '/(?:el|centos|rhel|redhat)[/-](?P<release>2|2023[\d.]*|latest)/\S*repomd\.xml'}
    unless: {value: {network: .}}
    retryable: false
    cause: >-
      The address of %{?repo:repository `%{repo}`}%{!repo:a repository} has `%{release}` where an EL release belongs. That is Amazon Linux's own version,
      for which the vendor has no folder.
    fix:
      - do: Write the nearest EL release in its `baseurl` (7 for Amazon Linux 2, 9 for 2023), in the role and in /etc/yum.repos.d.
  - when: [{value: {repo: '(?:^|[-_]|install)(?:media|dvd|cdrom)\b'}}, {pattern: 'Curl error \(37\)|curl#37'}]
    unless: [{value: {network: .}}, {text: 'file:///etc/pki/'}]
    confidence: medium
    retryable: false
    cause: '%{?repo:Repository `%{repo}`}%{!repo:A repository} is read from a local folder or installation medium, which is not mounted on %{host}.'
    fix:
      - do: Mount it at the `baseurl` that its file in /etc/yum.repos.d names, or disable that repository.
  - when: {value: {repo: '^pgdg-?(?:9\d|1[0-3])$'}}
    unless: [{value: {network: .}}, {pattern: 'Curl error|curl#\d'}]
    confidence: medium
    retryable: false
    cause: The PostgreSQL project removes each version's repository after its end of life, and `%{repo}` is still enabled on %{host}.
    fix:
      - do: Disable `%{repo}` or install the current `pgdg-redhat-repo`, and choose a supported PostgreSQL version.
  - when: {pattern: 'Cannot retrieve metalink for repository: epel|epel/metalink\.xml does ?not exist'}
    unless: {value: {network: .}}
    confidence: medium
    cause: >-
      yum on %{host} could not fetch EPEL's mirror list over HTTPS. On an old image its CA certificates or TLS library are out of date; if it fails
      only now and then, the mirror service or the network had a passing fault.
    fix:
      - do: 'Update these before using EPEL, and give the task `retries`:'
        run: sudo yum -y --disablerepo=epel update ca-certificates nss curl
      - do: If that fails too, repair the host's DNS, proxy or clock.
  - when: {value: {repo: '^(?:appstream|baseos|powertools)$'}, text: All mirrors were tried}
    unless: {pattern: 'Curl error|Status code: (?:40[13]|5\d\d)'}
    confidence: medium
    retryable: false
    cause: >-
      No mirror served `%{repo}`, one of the system's own repositories, to %{host}. Most often the release is past its end of life and has left the mirrors,
      as CentOS 8 and Stream 8 have; on a current release the host cannot reach them.
    fix:
      - do: Move to a supported release or image, or point the `baseurl` lines in /etc/yum.repos.d at the vault (vault.centos.org).
      - do: 'On a current release, repair the DNS or proxy that this complains of:'
        run: sudo dnf clean all && sudo dnf makecache
  - when: {pattern: '(?:Status code:|Error) 404'}
    usual: true
    unless: [{value: {network: .}}, {pattern: 'Curl error \((?:60|77)\)|curl#\d|(?:Status code:|Error) 40[13]'}]
    confidence: medium
    retryable: false
    cause: >-
      The address of %{?repo:repository `%{repo}`}%{!repo:a repository} does not exist. It has no
      build for this OS release, or has moved or reached its end of life.
    fix:
      - do: >-
          Correct its `baseurl` in /etc/yum.repos.d (check what `$releasever` becomes), or delete the
          file. End-of-life releases are on vault.centos.org and archives.fedoraproject.org.
      - do: 'If the task does not need that repository, skip it:'
        if: repo
        yaml: |
          disablerepo: %{repo}
  - when: {pattern: '(?:Status code:|Error) 40[13]'}
    confidence: medium
    retryable: false
    cause: >-
      The server of %{?repo:repository `%{repo}`}%{!repo:a repository} refuses %{host}. The
      subscription or credentials have lapsed, or a proxy blocks the address; a repository kept in S3 also answers 403 for a release that it lacks.
    fix:
      - do: >-
          Renew the subscription (`subscription-manager refresh`) or the credentials in its .repo file,
          or disable the repository.
      - do: If it needs no login, compare its `baseurl` with the vendor's current install guide.
  - when: {pattern: 'Curl error \((?:60|77)\)|curl#60|certificate (?:has expired|problem|issuer)'}
    confidence: medium
    retryable: false
    cause: '%{host} does not trust the certificate of %{?repo:repository `%{repo}`}%{!repo:a repository}.'
    fix:
      - do: >-
          Check the host's clock, update `ca-certificates` with that repository disabled, and add your
          proxy's CA with `update-ca-trust`.
  - when: {pattern: '(?P<fault>timed out|Operation too slow|Connection reset|(?:Status code:|Error) 5\d\d)'}
    confidence: medium
    cause: >-
      The mirror%{?repo: of `%{repo}`} did not deliver its index to %{host} ("%{fault}"), and one bad repository fails every package task. Most often that
      is a passing fault of the mirror or the network; if it always fails, a firewall is in the way or the host needs a proxy.
    fix:
      - do: 'Run again, and give the task `retries`.%{?repo: If it does not need that repository, set `disablerepo: %{repo}`.}'
      - do: If it persists, open the way to the mirror, set `proxy=` in /etc/yum.conf, or change this repository's `baseurl`.
  - when: {pattern: 'Curl error \(7\)|curl#7 '}
    confidence: medium
    cause: '%{host} could not connect to the server of %{?repo:`%{repo}`}%{!repo:a repository}. Most often it has no route out, or needs a proxy; for a server of your own, the web server is down or its port is closed.'
    fix:
      - do: Open the way to that server, start it if it is yours, or correct `proxy=` in /etc/yum.conf.
      - do: If it fails only now and then, give the task `retries`.
  - when: {value: {network: .}}
    likely: {value: {repo: '^(?:fedora|updates|epel)(?:-testing|-modular)?$'}}
    usual: true
    confidence: medium
    cause: >-
      %{host} cannot reach a working mirror%{?repo: of `%{repo}`}. The mirror is down or broken, or the host
      lacks DNS, a route or a proxy.
    fix:
      - do: >-
          Run again, and give the task `retries`. If it persists, point this repository at another mirror, or repair the host's
          DNS or its `proxy=` in /etc/yum.conf.
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/modules/dnf.py
  - https://github.com/ceph/ceph-ansible/pull/2665
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "Failed to download metadata for repo 'internal': Cannot download repomd.xml: Cannot download repodata/repomd.xml: All mirrors were tried", "rc": 1, "results": []}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": ["dnf", "-y", "--releasever", "9", "install", "app"], "msg": "non-zero return code", "rc": 1, "stderr": "Errors during downloading metadata for repository 'internal':\n  - Status code: 404 for http://127.0.0.1:8080/el/10/repodata/repomd.xml (IP: 127.0.0.1)\nError: Failed to download metadata for repo 'internal': Cannot download repomd.xml: Cannot download repodata/repomd.xml: All mirrors were tried", "stdout": "internal                                         35 kB/s | 335  B     00:00    "}
  - reported: https://github.com/hitachienergy/epiphany/issues/120
    log: |
      Failure talking to yum: Cannot retrieve metalink for repository: epel/x86_64. Please verify its path and try again
  - source: yum at 4ed25525, yummain.py
    log: |
      One of the configured repositories failed (Unknown),
       and yum doesn't have enough cached data to continue.
  - source: yum at 4ed25525, yum/yumRepo.py
    log: |
      Cannot find a valid baseurl for repo: pgdg12/7/x86_64
  - reported: https://github.com/mantl/mantl/issues/279
    log: |
      Failure talking to yum: failure: repodata/repomd.xml from base: [Errno 256] No more mirrors to try.
  - reported: https://github.com/Azure/az-hop/issues/710
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Failure talking to yum: influxdb-stable: Check uncompressed DB failed"}
  - reported: https://github.com/hitachienergy/epiphany/issues/120
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Failure talking to yum: Cannot retrieve metalink for repository: epel/x86_64. Please verify its path and try again"}
  - reported: https://github.com/spurin/diveintoansible-lab/issues/105
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Failed to download metadata for repo 'appstream': Cannot download repomd.xml: Cannot download repodata/repomd.xml: All mirrors were tried", "rc": 1}
  - reported: https://github.com/redhat-cop/agnosticd/commit/36ab5e56429d6fc112724b45e48001289e6d5ec6
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Failure talking to yum: File /var/cache/yum/x86_64/7Server/epel/metalink.xml does not exist"}
  - reported: https://github.com/shapeblue/Trillian/issues/191
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "module_stderr": "", "module_stdout": "Errors during downloading metadata for repository 'baseos':\r\n  - Status code: 404 for https://mirror.example.com/rockylinux/8.10/BaseOS/x86_64/os/repodata/b3f05ff5ad79356e3d5f103f7d8ccaa5b61af2c05ad9df629767ed321e328a41-primary.xml.gz (IP: 192.0.2.1)\r\n"}
  - reported: https://github.com/Azure/az-hop/issues/150
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Failure talking to yum: failure: repodata/repomd.xml from openlogic: [Errno 256] No more mirrors to try.\nhttp://olcentgbl.trafficmanager.net/openlogic/7/openlogic/x86_64/repodata/repomd.xml: [Errno 12] Timeout on http://olcentgbl.trafficmanager.net/openlogic/7/openlogic/x86_64/repodata/repomd.xml: (28, 'Connection timed out after 30001 milliseconds')"}
  - reported: https://github.com/shiftstack/dev-install/issues/172
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "non-zero return code", "rc": 1, "stderr": "Errors during downloading metadata for repository 'rhel-8-for-x86_64-highavailability-eus-rpms':\n  - Status code: 404 for https://cdn.redhat.com/content/eus/rhel8/8/x86_64/highavailability/os/repodata/repomd.xml"}
  - reported: https://github.com/ansible/instruqt/issues/275
    log: |
      fatal: [node2]: FAILED! => {"changed": false, "msg": "Failed to download metadata for repo 'rhui-rhel-8-for-x86_64-baseos-rhui-rpms': Cannot download repomd.xml: Cannot download repodata/repomd.xml: All mirrors were tried", "rc": 1, "results": []}
  - reported: https://github.com/ansible/ansible-examples/issues/241
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Failure talking to yum: Could not contact any CDS load balancers: rhui2-cds01.us-east-1.aws.ce.redhat.com, rhui2-cds02.us-east-1.aws.ce.redhat.com."}
  - reported: https://github.com/redhat-cop/agnosticd/pull/2838
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Failed to download metadata for repo 'rhel-8-for-x86_64-appstream-e4s-rpms'"}
  - reported: https://github.com/geerlingguy/ansible-role-varnish/issues/89
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Failure talking to yum: failure: repodata/repomd.xml from varnishcache_varnish61: [Errno 256] No more mirrors to try.\nhttps://packagecloud.io/varnishcache/varnish61/el/2/x86_64/repodata/repomd.xml: [Errno 14] HTTPS Error 404 - Not Found"}
  - reported: https://github.com/ansible/zuul-config/pull/228
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Failed to download metadata for repo 'updates': Cannot download repomd.xml: Cannot download repodata/repomd.xml: All mirrors were tried"}
  - source: dnf5 5.4.4, libdnf5/repo/repo.cpp
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Failed to download metadata (baseurl: \"https://rpm.example.com/\") for repository \"shop\""}
  - source: ansible-core 2.14.18, modules/dnf.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Failed to synchronize repodata: Cannot prepare internal mirrorlist"}
  - source: librepo 1.20.0, librepo/downloader.c
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "cmd": "dnf makecache", "msg": "non-zero return code", "rc": 1, "stderr": "Errors during downloading metadata for repository 'InstallMedia':\n  - Curl error (37): Couldn't read a file:// file for file:///mnt/repodata/repomd.xml\nError: Failed to download metadata for repo 'InstallMedia': Cannot download repomd.xml: All mirrors were tried"}
  - source: librepo 1.20.0, librepo/downloader.c
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "cmd": "dnf makecache", "msg": "non-zero return code", "rc": 1, "stderr": "Errors during downloading metadata for repository 'shop':\n  - Curl error (37): Couldn't read a file:// file for file:///etc/pki/shop/repomd.key\nError: Failed to download metadata for repo 'shop': Cannot download repomd.xml: All mirrors were tried"}
  - source: librepo 1.20.0, librepo/downloader.c
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "cmd": "dnf makecache", "msg": "non-zero return code", "rc": 1, "stderr": "Errors during downloading metadata for repository 'pgdg13':\n  - Curl error (60): SSL peer certificate or SSH remote key was not OK for https://rpm.example.com/repodata/repomd.xml\nError: Failed to download metadata for repo 'pgdg13': Cannot download repomd.xml: All mirrors were tried"}
  - source: librepo 1.20.0, librepo/downloader.c
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "cmd": "dnf makecache", "msg": "non-zero return code", "rc": 1, "stderr": "Errors during downloading metadata for repository 'baseos':\n  - Curl error (7): Couldn't connect to server for https://rpm.example.com/repodata/repomd.xml\nError: Failed to download metadata for repo 'baseos': Cannot download repomd.xml: All mirrors were tried"}
  - source: librepo 1.20.0, librepo/downloader.c
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "cmd": "dnf makecache", "msg": "non-zero return code", "rc": 1, "stderr": "Errors during downloading metadata for repository 'shop':\n  - Status code: 401 for https://rpm.example.com/repodata/repomd.xml\nError: Failed to download metadata for repo 'shop': Cannot download repomd.xml: All mirrors were tried"}
  - reported: https://github.com/pgsty/pigsty/issues/518
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "non-zero return code", "cmd": "yum makecache", "rc": 1, "stderr": "Errors during downloading metadata for repository 'pigsty-local':\n  - Status code: 404 for http://192.0.2.4/pigsty/repodata/repomd.xml (IP: 192.0.2.4)\nError: Failed to download metadata for repo 'pigsty-local': Cannot download repomd.xml"}
  - reported: https://github.com/pgsty/pigsty/issues/722
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "non-zero return code", "cmd": "yum makecache", "rc": 1, "stderr": "Errors during downloading metadata for repository 'pigsty-local':\n  - Status code: 403 for http://192.0.2.4/pigsty/repodata/repomd.xml (IP: 192.0.2.4)\nError: Failed to download metadata for repo 'pigsty-local': Cannot download repomd.xml"}
  - source: librepo 1.20.0, librepo/downloader.c
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "non-zero return code", "cmd": "dnf makecache", "rc": 1, "stderr": "Errors during downloading metadata for repository 'shop':\n  - Status code: 403 for https://rpm.example.com/el9/repodata/repomd.xml (IP: 192.0.2.7)"}
  - source: librepo 1.20.0, librepo/downloader.c
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "non-zero return code", "cmd": "dnf makecache", "rc": 1, "stderr": "Errors during downloading metadata for repository 'shop':\n  - Status code: 404 for https://rpm.example.com/el9/repodata/repomd.xml (IP: 192.0.2.7)"}
  - source: dnf 4.24.0, dnf/cli/cli.py
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "dnf install -y shop", "msg": "non-zero return code", "rc": 1, "stderr": "Unable to detect release version (use '--releasever' to specify release version)\nError: Failed to download metadata for repo 'baseos'"}
  - source: dnf 4.24.0, dnf/base.py
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "dnf install -y shop", "msg": "non-zero return code", "rc": 1, "stderr": "Error: Loading repository 'shop' has failed"}
  - source: librepo 1.20.0, librepo/yum.c
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Failed to download metadata for repo 'shop': repomd.xml parser error: Parse error at line: 1 (Document is empty)"}
  - source: yum at 4ed25525, yum/yumRepo.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Failure talking to yum: Cannot find a valid baseurl for repo: amzn2-core/2/x86_64"}
  - source: librepo 1.20.0, librepo/downloader.c
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Failed to download metadata for repo 'shop': Curl error (7): Couldn't connect to server for https://rpm.example.com/repodata/repomd.xml"}
  - reported: https://github.com/geerlingguy/ansible-role-glusterfs/issues/44
    log: |
      TASK [geerlingguy.glusterfs : Ensure Gluster packages are installed.] ***
        fatal: [instance]: FAILED! => {"changed": false, "msg": "Failed to download metadata for repo 'centos-gluster9': Cannot prepare internal mirrorlist: No URLs in mirrorlist", "rc": 1, "results": []}
near_misses:
  - like: dnf-package-download-failed
  - source: ansible-core 2.14.18, modules/dnf.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Failed to download metadata for repo 'shop': No space left on device"}
