schema: 1
id: git-certificate-not-trusted
title: git does not trust the server's TLS certificate
confidence: medium
match:
  pattern: 'unable to access ''[^'']*'': (?:server (?:certificate )?verification failed|SSL certificate (?:problem|OpenSSL verify result|verification failed)|Peer''s Certificate)'
values:
  reason: {pattern: 'unable to access ''[^'']*'': (.{1,160}?)(?:\. \(?CAfile.*|\.?)$'}
cause: >-
  git on %{host} could not verify the certificate of the git server: "%{reason}". For a public server, most
  often the host's CA bundle is missing or out of date. Your own server, or a proxy, most often uses a private
  authority.
fix:
  - do: Install the latest `ca-certificates` package before this task, and check the host's clock.
  - do: >-
      For a private authority, add its certificate to the system's store, or name it on the task:
    yaml: |
      environment:
        GIT_SSL_CAINFO: /path/to/ca.pem
causes:
  - when:
      - pattern: 'unable to access ''https://(?:[^''/]*@)?(?P<server>[\w-]+|[\d.]+|[\w.-]+\.(?:local|lan|lab|internal|intranet|corp|home)(?:\.[\w.-]+)?)[:/]'
      - pattern: 'self.signed certificate'
    unless: {pattern: 'has expired|not yet valid'}
    confidence: medium
    title: The git server's authority is a private one
    cause: >-
      git on %{host} does not trust the certificate of %{server|the git server}: "%{reason}". Most likely it comes from a private authority,
      which this machine or container does not have in its store.
    fix:
      - do: >-
          Add that authority to the system's store (in AWX, to the execution environment's), or name it on the task:
        yaml: |
          environment:
            GIT_SSL_CAINFO: /path/to/ca.pem
references:
  - https://github.com/ansible/ansible/issues/44069
  - https://github.com/EcrituresNumeriques/stylo/issues/452
examples:
  - reported: https://github.com/EcrituresNumeriques/stylo/issues/452
    log: |
      fatal: unable to access 'https://git.example.com/team/templates.git/': server certificate verification failed. CAfile: /etc/ssl/certs/ca-certificates.crt CRLfile: none
  - source: curl 8.22.0-DEV, lib/vtls/gtls.c, in git's message
    log: |
      fatal: unable to access 'https://git.example.com/app.git/': SSL certificate verification failed: certificate signer not trusted. (CAfile: /etc/ssl/certs/ca-certificates.crt CRLfile: none)
  - source: curl 5c61e16869, lib/vtls/openssl.c, in git's message
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "git clone https://git.example.com/app.git", "msg": "non-zero return code", "rc": 128, "stderr": "fatal: unable to access 'https://git.example.com/app.git/': SSL certificate OpenSSL verify result: self-signed certificate (18)", "stdout": ""}
  - source: curl 5c61e16869, lib/vtls/openssl.c, in git's message
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "git clone https://git.lab.example.com/app.git", "msg": "non-zero return code", "rc": 128, "stderr": "fatal: unable to access 'https://git.lab.example.com/app.git/': SSL certificate OpenSSL verify result: unable to get local issuer certificate (20)", "stdout": ""}
  - source: curl 5c61e16869, lib/vtls/openssl.c, in git's message
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "git clone https://git.lab.example.com/app.git", "msg": "non-zero return code", "rc": 128, "stderr": "fatal: unable to access 'https://git.lab.example.com/app.git/': SSL certificate OpenSSL verify result: certificate has expired (10)", "stdout": ""}
near_misses:
  - like: tls-certificate-expired
