schema: 1
id: apt-https-source-failed
title: apt cannot use an HTTPS source
confidence: medium
modules: [apt, apt_repository]
match:
  pattern:
    - 'The method driver /usr/lib/apt/methods/https could not be found'
    - 'Certificate verification failed: The certificate is NOT trusted'
    - 'No system certificates available\. Try installing ca-certificates'
    - 'Could not handshake: Error in the certificate verification'
    - 'Failed to fetch \S+ server certificate verification failed'
    - 'Could not handshake: (?P<cut>An unexpected TLS packet was received|The TLS connection was non-properly terminated|Error in the pull function)'
values:
  server: {pattern: 'Failed to fetch https://([^/\s]+)'}
cause: >-
  apt on %{host} does not trust the TLS certificate of %{server|the repository}. Most often `ca-certificates` is
  missing or out of date there. Otherwise a proxy inspects TLS, or the clock or the server's certificate is out
  of date.
fix:
  - do: 'Install the current CA certificates before adding the HTTPS source:'
    yaml: |
      name: ca-certificates
      state: latest
  - do: >-
      Check `date`. Put a proxy's or company's CA in /usr/local/share/ca-certificates and run
      `update-ca-certificates`.
causes:
  - when: {pattern: 'method driver'}
    cause: apt on %{host} is older than 1.5 and has no HTTPS support of its own.
    fix:
      - do: 'Install these before adding the HTTPS source:'
        yaml: |
          name: [ca-certificates, apt-transport-https]
  - when: {value: {cut: .}}
    confidence: medium
    title: Something cuts apt's TLS connection
    cause: The TLS handshake between %{host} and %{server|the repository} broke off ("%{cut}"). Most often a firewall blocks that site, or apt's proxy is written with `https://` and speaks plain HTTP.
    fix:
      - do: 'Have the firewall let the site through, or write the proxy that this shows with `http://`:'
        run: apt-config dump | grep -i proxy
  - when: {text: uses not yet valid certificate}
    title: The host's clock is behind
    cause: By the clock on %{host} the certificate of %{server|the repository} is not valid yet, so that clock is behind.
    fix:
      - do: 'Set the time before any apt task:'
        run: sudo timedatectl set-ntp true
  - when: {text: name in the certificate does not match}
    confidence: medium
    title: The certificate is for another name
    cause: The certificate that %{host} got for %{server|the repository} is for another name. That address does not serve HTTPS itself, has moved, or a filter answers in its place.
    fix:
      - do: Put the address from the vendor's current install guide in the source. If it is right, exempt it from the proxy or DNS filter.
references:
  - https://github.com/ansible/ansible/issues/79858
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": ["apt-get", "-q", "update"], "msg": "non-zero return code", "rc": 100, "stderr": "E: Failed to fetch https://localhost:8443/./InRelease  Certificate verification failed: The certificate is NOT trusted. The certificate issuer is unknown.  Could not handshake: Error in the certificate verification. [IP: 127.0.0.1 8443]\nE: Some index files failed to download. They have been ignored, or old ones used instead.", "stdout": "Err:1 https://localhost:8443 ./ InRelease\n  Certificate verification failed: The certificate is NOT trusted. The certificate issuer is unknown.  Could not handshake: Error in the certificate verification. [IP: 127.0.0.1 8443]\nReading package lists..."}
  - recorded: apt 2.6.1
    log: |
      E: Failed to fetch https://localhost:8443/debian/dists/bookworm/InRelease  Certificate verification failed: The certificate is NOT trusted. The certificate issuer is unknown.  Could not handshake: Error in the certificate verification. [IP: 127.0.0.1 8443]
      E: Some index files failed to download. They have been ignored, or old ones used instead.
  - source: apt 2.6.1, libapt-pkg
    log: |
      E: The method driver /usr/lib/apt/methods/https could not be found.
  - source: apt 2.6.1, methods/connect.cc
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "cmd": "apt-get update", "msg": "non-zero return code", "rc": 1, "stderr": "W: https://apt.example.com/dists/stable/InRelease: No system certificates available. Try installing ca-certificates."}
  - source: curl 7.88.1, libcurl-gnutls
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "cmd": "apt-get update", "msg": "non-zero return code", "rc": 1, "stderr": "E: Failed to fetch https://apt.example.com/dists/stable/main/binary-amd64/Packages  server certificate verification failed. CAfile: /etc/ssl/certs/ca-certificates.crt CRLfile: none"}
  - source: apt 2.6.1, methods/connect.cc, with reasons from GnuTLS 3.7
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Failed to update apt cache: W:Failed to fetch https://apt.example.com/dists/noble/InRelease  Could not handshake: An unexpected TLS packet was received."}
  - source: apt 2.6.1, methods/connect.cc, with reasons from GnuTLS 3.7
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Failed to update apt cache: W:Failed to fetch https://apt.example.com/dists/noble/InRelease  Certificate verification failed: The certificate is NOT trusted. The certificate chain uses not yet valid certificate."}
  - source: apt 2.6.1, methods/connect.cc, with reasons from GnuTLS 3.7
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Failed to update apt cache: W:Failed to fetch https://apt.example.com/dists/noble/InRelease  Certificate verification failed: The certificate is NOT trusted. The name in the certificate does not match the expected."}
near_misses:
  - like: apt-mirror-unreachable
  - like: git-certificate-not-trusted
