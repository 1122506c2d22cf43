schema: 1
id: tls-issuer-unknown
title: The server's certificate is not signed by an authority that the host trusts
level: family
confidence: medium
modules: [get_url, uri]
match:
  pattern:
    - 'SSL routines:\w*:certificate verify failed'
    - 'Peer certificate cannot be authenticated with known CA'
    - 'Unable to locally verify the issuer''s authority'
    - 'The certificate of \S+ (?:doesn''t have|hasn''t got) a known issuer'
    - 'certificate verify failed(?:: unable to get (?:local )?issuer certificate| \(_ssl|''\))'
    - 'SSL certificate (?:problem|OpenSSL verify result): unable to get local issuer certificate'
    - 'SSL certificate verification failed: certificate signer not trusted'
    - 'x509: certificate signed by unknown authority'
    - 'server certificate verification failed\. CAfile'
    - 'Peer''s Certificate issuer is not recognized'
    - 'Failed to validate the SSL certificate for'
unless:
  # These have their own entries.
  - pattern: 'certificate has expired|doesn''t match|uses SNI you need python|handshake failure|alert protocol version|\[Errno 1(?:04|1[01])\]'
values:
  url: {default: '%{command_url|}', pattern: ['^url: (\S+)', '(?:error for|failed for|url for|certificate for|connecting to|downloading|key at|unable to access|Get|\d--) [''"]?(https?://[^\s''"<>,]*[^\s''"<>,.:])']}
  named: {pattern: ['SSL certificate for ([\w.-]+):\d', 'HTTPSConnectionPool\(host=u?''([^'']+)''']}
  server: {pattern: '://(?:[^/@]*@)?([^/:]+)', in: url, default: '%{named|}'}
  own: {in: url, pattern: '://(localhost|(?:127|10|192\.168|172\.(?:1[6-9]|2\d|3[01]))\.[\d.]+|[^./:]+|[^/:]+\.(?:local|lan|internal|test)|[^/]+:\d{4,5})(?::\d+)?(?:/|$)'}
cause: >-
  The machine that ran the task does not trust the certificate%{?url: of `%{url}`}.
fix:
  - do: 'See who signed it, its dates, and whether the chain is complete:'
    run: openssl s_client -connect %{server|SERVER}:443 -showcerts </dev/null
causes:
  - when: {text: 'x509:', value: {url: ':6443/'}}
    confidence: medium
    title: The kubeconfig does not trust the cluster's certificate
    cause: >-
      The CA in the kubeconfig did not sign the certificate of `%{url}`. The kubeconfig is from an earlier cluster, or the API's
      certificate has been or is being replaced.
    fix:
      - do: >-
          Fetch the cluster's present kubeconfig, or put the new CA in it. While a new certificate is rolling out, wait longer
          with `retries`.
  - when: {value: {own: .}}
    confidence: medium
    cause: The machine that ran the task does not trust the certificate of `%{url}`. On an internal service, it is most likely self-signed or from a private CA.
    fix:
      - do: >-
          Trust that CA (on RHEL, `/etc/pki/ca-trust/source/anchors` and `update-ca-trust`), or give a `uri` task `ca_path`:
        run: sudo cp CA.crt /usr/local/share/ca-certificates/ && sudo update-ca-certificates
      - do: 'On a test system, `validate_certs: false` skips the check.'
  - when: [{os_family: macos}, {pattern: '^dest: /(?:Users|Volumes)/|/Library/Frameworks/Python'}]
    unless: {pattern: 'x509:|curl: \('}
    confidence: medium
    title: Python on macOS has no CA bundle
    cause: The task ran on a Mac, whose Python does not use the keychain. The one from python.org comes with no CA certificates at all.
    fix:
      - do: Run `Install Certificates.command` in the Python folder under /Applications, or point `SSL_CERT_FILE` at /etc/ssl/cert.pem.
      - do: Behind a proxy that inspects TLS, add its root to that bundle.
  - when: {value: {server: '(?:^|\.)(?:github(?:usercontent)?\.com|google(?:apis)?\.com|docker\.com|hashicorp\.com|microsoft\.com|k8s\.io|amazonaws\.com)$'}}
    confidence: medium
    cause: >-
      The machine that ran the task does not trust the certificate that it was shown for %{server}, whose real one is widely trusted.
      Most likely a proxy on that network inspects TLS and signs with its own root; otherwise the CA bundle is missing or old.
    fix:
      - do: 'Install or update `ca-certificates` there, and add the proxy''s root (on RHEL, in `/etc/pki/ca-trust/source/anchors`, with `update-ca-trust`):'
        run: sudo cp CA.crt /usr/local/share/ca-certificates/ && sudo update-ca-certificates
      - do: 'See who signed it:'
        run: openssl s_client -connect %{server}:443 -showcerts </dev/null
  - when: {value: {url: '^https://[^/]+(?::\d{4,5}/|/(?:api|rest|redfish|sdk|wapi|mgmt)\b)'}}
    confidence: medium
    cause: >-
      The machine that ran the task does not trust the issuer of the certificate of `%{url}`. For the API of an appliance or
      in-house service, that is most likely a private CA, or one whose intermediate the server leaves out.
    fix:
      - do: 'Trust that CA (`ca_path` on a `uri` task), or on a test system set `validate_certs: false`. For the whole machine:'
        run: sudo cp CA.crt /usr/local/share/ca-certificates/ && sudo update-ca-certificates
      - do: If a public CA signed it, have the server send the full chain, and update `ca-certificates`.
  - when: [{value: {server: '^[\dx.]+$|^[^.]+$|\.(?:local|lan|internal|corp|intra|home|test|(?:nip|sslip|xip)\.io)$'}}, {pattern: 'HTTPSConnectionPool\(host=\S+ port=\d{4,5}\)|^login: Request failed|SSL certificate for \S+:\d{4,5}\b'}]
    confidence: medium
    cause: >-
      The machine that ran the task does not trust the certificate%{?server: of %{server}}. Most likely a private CA
      or the server itself signed it, as is usual for an in-house service or appliance.
    fix:
      - do: >-
          Give the module that CA (`ca_path`, `ca_cert` or `REQUESTS_CA_BUNDLE`), or trust it on that machine (on
          RHEL, `/etc/pki/ca-trust/source/anchors` and `update-ca-trust`):
        run: sudo cp CA.crt /usr/local/share/ca-certificates/ && sudo update-ca-certificates
      - do: 'On a test system, `validate_certs: false` skips the check.'
  - cause: Its CA bundle is missing or old.
    fix:
      - do: >-
          Install or update `ca-certificates` there. A conda Python has its own bundle; with python.org's on macOS, run `Install
          Certificates.command`.
  - cause: A private CA or an inspecting proxy signed it.
    fix:
      - do: >-
          Trust its root (on RHEL, `/etc/pki/ca-trust/source/anchors` and `update-ca-trust`), or give a `uri` task `ca_path`:
        run: sudo cp CA.crt /usr/local/share/ca-certificates/ && sudo update-ca-certificates
  # Before 3.7, Python gives no reason.
  - unless: {pattern: 'issuer|authority|signer'}
    cause: The certificate has expired.
    fix:
      - do: Have its owner renew it.
  - cause: The server leaves out its intermediate certificate.
    fix:
      - do: Have it serve the full chain.
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/module_utils/urls.py
  - https://github.com/debops/debops/issues/1752
  - https://github.com/ansible/ansible/issues/33580
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": ["curl", "-fsS", "https://localhost:8443/app.tgz"], "delta": "0:00:00.048498", "end": "2026-12-25 20:33:44.418262", "msg": "non-zero return code", "rc": 60, "start": "2026-12-25 20:33:44.369764", "stderr": "curl: (60) SSL certificate problem: unable to get local issuer certificate\nMore details here: https://curl.se/docs/sslcerts.html\n\ncurl failed to verify the legitimacy of the server and therefore could not\nestablish a secure connection to it. To learn more about this situation and\nhow to fix it, please visit the web page mentioned above.", "stderr_lines": ["curl: (60) SSL certificate problem: unable to get local issuer certificate", "More details here: https://curl.se/docs/sslcerts.html", "", "curl failed to verify the legitimacy of the server and therefore could not", "establish a secure connection to it. To learn more about this situation and", "how to fix it, please visit the web page mentioned above."], "stdout": "", "stdout_lines": []}
  - reported: https://github.com/debops/debops/issues/1752
    log: |
      Failed to download key at https://packages.pagerduty.com/GPG-KEY-pagerduty: Request failed: <urlopen error [SSL: CERTIFICATE_VERIFY_FAILED] certificate verify failed: unable to get local issuer certificate (_ssl.c:1056)>
  - reported: https://github.com/ansible/ansible/issues/33580
    log: |
      fatal: [testhost]: FAILED! => {"attempts": 1, "changed": false, "msg": "Failed to validate the SSL certificate for httpbin.org:443. Make sure your managed systems have a valid CA certificate installed. The exception msg was: [SSL: CERTIFICATE_VERIFY_FAILED] certificate verify failed (_ssl.c:661)."}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": ["wget", "https://localhost:8443/"], "delta": "0:00:00.097586", "end": "2026-12-25 21:11:20.933067", "msg": "non-zero return code", "rc": 5, "start": "2026-12-25 21:11:20.835481", "stderr": "--2026-12-25 21:11:20--  https://localhost:8443/\nResolving localhost (localhost)... ::1, 127.0.0.1\nConnecting to localhost (localhost)|::1|:8443... failed: Connection refused.\nConnecting to localhost (localhost)|127.0.0.1|:8443... connected.\nERROR: The certificate of ‘localhost’ is not trusted.\nERROR: The certificate of ‘localhost’ doesn't have a known issuer.", "stderr_lines": ["--2026-12-25 21:11:20--  https://localhost:8443/", "Resolving localhost (localhost)... ::1, 127.0.0.1", "Connecting to localhost (localhost)|::1|:8443... failed: Connection refused.", "Connecting to localhost (localhost)|127.0.0.1|:8443... connected.", "ERROR: The certificate of ‘localhost’ is not trusted.", "ERROR: The certificate of ‘localhost’ doesn't have a known issuer."], "stdout": "", "stdout_lines": []}
  - reported: https://github.com/apache/incubator-pagespeed-ngx/issues/1661
    log: |
      curl: (60) Peer's Certificate issuer is not recognized.
  - reported: https://github.com/openshift/openshift-ansible/issues/3784
    log: |
      x509: certificate signed by unknown authority
  - source: curl 8.22.0-DEV, lib/vtls/openssl.c
    log: |
      curl: (60) SSL certificate OpenSSL verify result: unable to get local issuer certificate (20)
  - source: curl 8.22.0-DEV, lib/vtls/gtls.c
    log: |
      curl: (60) SSL certificate verification failed: certificate signer not trusted. (CAfile: /etc/ssl/certs/ca-certificates.crt CRLfile: none)
  - reported: https://github.com/ansible-collections/ansible-consul/issues/443
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "dest": "/Volumes/Data/files/consul_1.8.0_SHA256SUMS", "msg": "Request failed: <urlopen error [SSL: CERTIFICATE_VERIFY_FAILED] certificate verify failed: unable to get local issuer certificate (_ssl.c:1129)>", "url": "https://releases.hashicorp.com/consul/1.8.0/consul_1.8.0_SHA256SUMS"}
  - reported: https://github.com/redhat-cop/agnosticd/commit/4e40dbc59c4af61f09eaff48bf21459f1603741a
    log: |
      fatal: [host1]: FAILED! => {"msg": "non-zero return code", "rc": 1, "stdout": "from server for: \"STDIN\": Get \"https://api.example.com:6443/api/v1/namespaces/metallb-system\": tls: failed to verify certificate: x509: certificate signed by unknown authority"}
  - reported: https://github.com/CiscoDevNet/ansible-aci/issues/93
    log: |
      TASK [Add a new EPG] ***
      fatal: [sandboxapicdc.cisco.com]: FAILED! => {"changed": false, "msg": "Connection failed for https://sandboxapicdc.cisco.com/api/aaaLogin.json. Request failed: <urlopen error [SSL: CERTIFICATE_VERIFY_FAILED] certificate verify failed: unable to get local issuer certificate (_ssl.c:1108)>"}
  - reported: https://github.com/geerlingguy/drupal-vm/issues/1809
    log: |
      FAILED! => {"changed": false, "msg": "Failed to validate the SSL certificate for github.com:443. Make sure your managed systems have a valid CA certificate installed. You can use validate_certs=False if you do not need to confirm the servers identity but this is unsafe and not recommended. Paths checked for this platform: /etc/ssl/certs, /etc/pki/ca-trust/extracted/pem, /etc/pki/tls/certs, /usr/share/ca-certificates/cacert.org, /etc/ansible. The exception msg was: [SSL: CERTIFICATE_VERIFY_FAILED] certificate verify failed (_ssl.c:590)."}
  - source: OpenSSL 3.0.22, libssl
    log: |
      error:0A000086:SSL routines::certificate verify failed
  - source: curl 7.19.7, lib/strerror.c
    log: |
      curl: (60) Peer certificate cannot be authenticated with known CA certificates
  - source: GNU Wget at 8775506f, src/openssl.c
    log: |
      Unable to locally verify the issuer's authority.
  - source: curl 7.88.1, libcurl-gnutls
    log: |
      curl: (60) server certificate verification failed. CAfile: none CRLfile: none
  - source: ansible-core 2.14.18, module_utils/urls.py and modules/get_url.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "dest": "/Users/dev/app.tgz", "msg": "Request failed: <urlopen error [SSL: CERTIFICATE_VERIFY_FAILED] certificate verify failed: unable to get local issuer certificate (_ssl.c:992)>", "url": "https://downloads.example.com/app.tgz"}
  - source: ansible-core 2.14.18, module_utils/urls.py and modules/get_url.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "dest": "/tmp/download", "msg": "Request failed: <urlopen error [SSL: CERTIFICATE_VERIFY_FAILED] certificate verify failed: unable to get local issuer certificate (_ssl.c:992)>", "url": "https://files.corp/app.tgz"}
  - source: ansible-core 2.14.18, module_utils/urls.py and modules/get_url.py
    log: |
      fatal: [macos1]: FAILED! => {"changed": false, "msg": "Request failed: <urlopen error [SSL: CERTIFICATE_VERIFY_FAILED] certificate verify failed (_ssl.c:992)>"}
  - reported: https://github.com/redhat-cop/infra-ansible/issues/342
    log: |
      fatal: [host1]: FAILED! => {"msg": "Failed to validate the SSL certificate for nexus.10.9.51.93.nip.io:443. Make sure your managed systems have a valid CA certificate installed. The exception msg was: [SSL: CERTIFICATE_VERIFY_FAILED] certificate verify failed (_ssl.c:590)."}
  - source: requests 2.28.1, adapters.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "HTTPSConnectionPool(host='api.example.com', port=8443): Max retries exceeded with url: / (Caused by SSLError(SSLError(1, '[SSL: CERTIFICATE_VERIFY_FAILED] certificate verify failed (_ssl.c:727)'),))"}
near_misses:
  - like: tls-certificate-expired
  - like: tls-name-mismatch
  - like: tls-python-lacks-sni
proof:
  setup: |
    start-https
    echo release >www/app.tgz
  broken:
    playbook: |
      - hosts: localhost
        gather_facts: false
        tasks:
          - ansible.builtin.uri:
              url: https://localhost:8443/app.tgz
  fixed:
    playbook: |
      - hosts: localhost
        gather_facts: false
        tasks:
          - ansible.builtin.uri:
              url: https://localhost:8443/app.tgz
              ca_path: tls/ca.crt
proof_runs:
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that
      the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [ansible.builtin.uri] *****************************************************
      fatal: [localhost]: FAILED! => {"changed": false, "elapsed": 0, "msg": "Status code was -1 and not [200]: Request failed: <urlopen error [SSL: CERTIFICATE_VERIFY_FAILED] certificate verify failed: unable to get local issuer certificate (_ssl.c:992)>", "redirected": false, "status": -1, "url": "https://localhost:8443/app.tgz"}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
  - recorded: ansible-core 2.20.3
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [ansible.builtin.uri] *****************************************************
      [ERROR]: Task failed: Module failed: Status code was -1 and not [200]: Request failed: <urlopen error [SSL: CERTIFICATE_VERIFY_FAILED] certificate verify failed: unable to get local issuer certificate (_ssl.c:1082)>
      Origin: /home/ci/project/site.yml:4:7

      2   gather_facts: false
      3   tasks:
      4     - ansible.builtin.uri:
              ^ column 7

      fatal: [localhost]: FAILED! => {"changed": false, "elapsed": 0, "msg": "Status code was -1 and not [200]: Request failed: <urlopen error [SSL: CERTIFICATE_VERIFY_FAILED] certificate verify failed: unable to get local issuer certificate (_ssl.c:1082)>", "redirected": false, "status": -1, "url": "https://localhost:8443/app.tgz"}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
