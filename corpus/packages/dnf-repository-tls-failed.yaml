schema: 1
id: dnf-repository-tls-failed
title: The TLS connection to a yum or dnf repository failed
confidence: medium
modules: [dnf, dnf5, yum]
match:
  pattern:
    - 'Curl error \(35\): (?:.{0,400}\[(?P<reason>[^\]\n]{1,160})\])?'
    - 'Curl error \(60\): .{0,400}(?P<reason>certificate is not yet valid|(?:key|digest algorithm) too weak)'
    - 'Curl error \((?P<bundle>77)\): '
unless:
  # Only root may read the certificates of a cloud's Red Hat update servers.
  - pattern: 'Curl error \(77\).{0,400}/etc/pki/rhui/'
cause: >-
  The TLS handshake between %{host} and a repository failed%{?reason: ("%{reason}")}. Most often a proxy or firewall on the way cuts or inspects it; otherwise the
  host's crypto policy and the server have no protocol in common.
fix:
  - do: Let the host through to the repository, or set `proxy=` in /etc/dnf/dnf.conf to the proxy's `http://` address.
  - do: 'If it began with hardening, such as FIPS or FUTURE, use a mirror that meets the policy which this shows:'
    run: update-crypto-policies --show
causes:
  - when: {value: {reason: not yet valid}}
    title: The host's clock is behind
    cause: By the clock on %{host} the repository's certificate is not valid yet, so that clock is behind, as after a resumed VM or snapshot.
    fix:
      - do: 'Set the time before any package task:'
        run: sudo timedatectl set-ntp true
  - when: {value: {reason: too weak}}
    title: The crypto policy refuses a repository's certificate
    cause: The crypto policy on %{host} refuses the repository's certificate ("%{reason}"). FUTURE, which hardening roles set, rejects the 2048-bit keys that most servers have.
    fix:
      - do: Use a mirror with a stronger certificate, or install packages before the policy is raised.
      - do: 'If your rules allow it, go back to the default policy:'
        run: sudo update-crypto-policies --set DEFAULT
  - when: {value: {bundle: .}}
    confidence: medium
    title: The CA file for a repository cannot be read
    cause: dnf on %{host} cannot read the CA file that it checks repositories with. The system's bundle is missing or damaged, or `sslcacert` names a file that is not there.
    fix:
      - do: 'Restore the file that the message or `sslcacert` in /etc/yum.repos.d names. This rebuilds the system''s:'
        run: sudo update-ca-trust
references:
  - https://curl.se/libcurl/c/libcurl-errors.html
examples:
  - source: librepo 1.20.0, librepo/downloader.c, with reasons from OpenSSL 3.0
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Failed to download metadata for repo 'shop': Curl error (35): SSL connect error for https://rpm.example.com/repodata/repomd.xml [error:0A000152:SSL routines::unsafe legacy renegotiation disabled]"}
  - source: librepo 1.20.0, librepo/downloader.c, with reasons from OpenSSL 3.0
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Failed to download metadata for repo 'shop': Curl error (60): SSL peer certificate or SSH remote key was not OK for https://rpm.example.com/repodata/repomd.xml [SSL certificate problem: certificate is not yet valid]"}
  - source: librepo 1.20.0, librepo/downloader.c, with reasons from OpenSSL 3.0
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Failed to download metadata for repo 'shop': Curl error (60): SSL peer certificate or SSH remote key was not OK for https://rpm.example.com/repodata/repomd.xml [SSL certificate problem: EE certificate key too weak]"}
  - source: librepo 1.20.0, librepo/downloader.c, with reasons from OpenSSL 3.0
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Failed to download metadata for repo 'shop': Curl error (77): Problem with the SSL CA cert (path? access rights?) for https://rpm.example.com/repodata/repomd.xml [error setting certificate file: /etc/rhsm/ca/redhat-uep.pem]"}
near_misses:
  - source: librepo 1.20.0, librepo/downloader.c
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Failed to download metadata for repo 'rhui-baseos': Curl error (77): Problem with the SSL CA cert (path? access rights?) for https://rhui.example.com/repodata/repomd.xml [error setting certificate file: /etc/pki/rhui/cdn.redhat.com-chain.crt]"}
  - like: package-mirror-not-resolved
