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
near_misses:
  - like: apt-mirror-unreachable
  - like: git-certificate-not-trusted
