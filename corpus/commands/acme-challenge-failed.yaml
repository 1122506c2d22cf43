schema: 1
id: acme-challenge-failed
title: The certificate authority could not verify the domain
confidence: medium
match:
  pattern:
    - 'Some challenges have failed'
    - 'Certbot failed to authenticate some domains'
    - 'Failed authorization procedure'
    - 'Challenge did not pass for'
    - 'Failed to validate challenge for \w+:'
    - 'acme:error:(?:connection|unauthorized)'
    - 'Detail: (?:\S+: )?Invalid response from \S+/acme-challenge/'
    - 'couldn.t download http\S+/acme-challenge/'
    - 'Could not access the challenge file for'
    - 'Failed to obtain a certificate directly'
    - 'could not obtain authorization for \S+ failed all combinations'
unless:
  # The name was not even found, or no HTTP request is involved.
  - pattern: 'DNS problem:|no valid A records found|TXT record|CAA record for \S+ prevents issuance'
  # No challenge was tried.
  - text: ACMEv1 is disabled
values:
  domain: {pattern: '(?:Domain: |Identifier: |Challenge failed for domain |challenge for dns:|authorization procedure\. |certificate for |authorization for )([\w*.-]+\.\w+)'}
  blocked: {pattern: '(Timeout during connect|Connection refused|acme:error:connection)'}
cause: >-
  The certificate authority could not fetch its challenge from %{?domain:`%{domain}`}%{!domain:the domain} over
  port 80. %{?blocked:Its connection got no answer, most often because a firewall, security group or router
  blocks the port. Otherwise the A or AAAA record points to another address.}%{!blocked:Most often the A or AAAA
  record points to another server or a CDN. Otherwise the port is closed to the internet, or the web server does
  not serve `/.well-known/acme-challenge/`.}
fix:
  - do: Open port 80 in the host's and the provider's firewall, and forward it in the router.
    if: blocked
  - do: 'Check that every record is this server''s public address, and remove a stale AAAA record:'
    run: dig +short %{domain|DOMAIN} A %{domain|DOMAIN} AAAA
  - do: Check that port 80 is open, and turn off a CDN proxy for the first certificate.
    unless: {value: {blocked: .}}
  - do: >-
      With a webroot, check that it is the folder which the web server serves for this name. Test
      with `certbot certonly --dry-run`, because failures count towards a rate limit.
references:
  - https://github.com/ansible-collections/community.crypto/blob/3.1.1/plugins/module_utils/_acme/challenges.py
  - https://github.com/spantaleev/matrix-docker-ansible-deploy/issues/821
examples:
  - reported: https://github.com/spantaleev/matrix-docker-ansible-deploy/issues/821
    log: |
      fatal: [matrix.example.com]: FAILED! => {"changed": true, "msg": "non-zero return code", "rc": 1, "stderr": "Saving debug log to /var/log/letsencrypt/letsencrypt.log\nPlugins selected: Authenticator standalone, Installer None\nPerforming the following challenges:\nhttp-01 challenge for matrix.example.com\nWaiting for verification...\nChallenge failed for domain matrix.example.com\nhttp-01 challenge for matrix.example.com\nCleaning up challenges\nSome challenges have failed."}
  - source: certbot 5.6.0, certbot/src/certbot/_internal/auth_handler.py
    log: |
      Certbot failed to authenticate some domains (authenticator: webroot). The Certificate Authority reported these problems:
  - source: Trellis 1.31.1, roles/letsencrypt/tasks/nginx.yml
    log: |
      Could not access the challenge file for the hosts/domains: www.example.com.
  - reported: https://github.com/certbot/certbot/issues/5403
    log: |
      Failed authorization procedure. www.example.com (tls-sni-01): urn:acme:error:connection :: The server could not connect to the client to verify the domain :: Timeout
  - reported: https://github.com/StreisandEffect/streisand/issues/1329
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": ["acmetool", "want", "www.example.com"], "msg": "non-zero return code", "rc": 1, "stderr": "20180511142018 [ERROR] acme.storageops: could not obtain authorization for www.example.com: failed all combinations", "stdout": ""}
  - source: acme-tiny dc2c102, acme_tiny.py
    log: |
      fatal: [host1]: FAILED! => {"changed": true, "cmd": "acme_tiny.py", "msg": "non-zero return code", "rc": 1, "stderr": "ValueError: Challenge did not pass for example.org: {'status': 'invalid'}", "stdout": ""}
  - source: acme-tiny dc2c102, acme_tiny.py
    log: |
      fatal: [host1]: FAILED! => {"changed": true, "cmd": "acme_tiny.py", "msg": "non-zero return code", "rc": 1, "stderr": "ValueError: Wrote file to /var/www/challenges/abc, but couldn't download http://example.org/.well-known/acme-challenge/abc: Error", "stdout": ""}
  - source: community.crypto 2.14.0, plugins/module_utils/acme/challenges.py
    log: |
      fatal: [host1]: FAILED! => {"changed": false, "msg": "Failed to validate challenge for dns:example.org: Status is \"invalid\"."}
  - source: boulder 2d00c8e27, va/http.go, as certbot f769e35e7 prints it in auth_handler.py
    log: |
      fatal: [host1]: FAILED! => {"changed": true, "cmd": "certbot certonly", "msg": "non-zero return code", "rc": 1, "stderr": "  Detail: 192.0.2.1: Invalid response from http://example.org/.well-known/acme-challenge/abc: 404", "stdout": ""}
  - source: matrix-docker-ansible-deploy 993121e517, setup_ssl_lets_encrypt_obtain_for_domain.yml
    log: |
      fatal: [host1]: FAILED! => {"changed": false, "msg": "Failed to obtain a certificate directly (by listening on port 80)\nand also failed to obtain by relying on the server at port 80 to proxy the request."}
near_misses:
  - like: acme-rate-limit
  - like: acme-dns-record-missing
  - source: Boulder 2d00c8e27, va/caa.go, in the report of certbot 5.6.0
    log: |
      Certbot failed to authenticate some domains (authenticator: webroot). The Certificate Authority reported these problems:
        Detail: CAA record for example.com prevents issuance
  - reported: https://github.com/Valian/docker-nginx-auto-ssl/issues/39
    log: |
      {"type": "urn:acme:error:unauthorized", "detail": "Account creation on ACMEv1 is disabled.", "status": 403}
