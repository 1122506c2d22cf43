schema: 1
id: tls-certificate-expired
title: A certificate has expired, or the host's clock is wrong
level: family
confidence: medium
modules: [get_url, uri]
match:
  pattern:
    - '(?:certificate verify failed|SSL certificate (?:problem|OpenSSL verify result|verification failed)|x509): certificate (?:has expired|is not yet valid)'
    - 'Peer''s Certificate has expired'
    - 'Issued certificate has expired'
values:
  url: {default: '%{command_url|}', pattern: ['^url: (\S+)', '(?:error for|url for|certificate for|connecting to|downloading|key at|unable to access|Get|\d--) [''"]?(https?://[^\s''"<>,]*[^\s''"<>,.:])']}
cause: >-
  By the clock of the machine that ran the task, a certificate%{?url: for `%{url}`} is outside its dates. Most
  often the server's has expired. If a browser accepts it, that machine's clock is wrong or its CA bundle is old
  and uses an expired root, such as Let's Encrypt's from 2021.
fix:
  - do: >-
      Renew the certificate, or use a mirror until its owner does. If it is valid, set the
      clock and upgrade `ca-certificates` and OpenSSL.
  - do: 'Compare the clock with the certificate''s dates:'
    run: date; openssl s_client -connect SERVER:443 </dev/null | openssl x509 -noout -dates
causes:
  - when: {pattern: ': certificate is not yet valid'}
    title: The clock is behind the certificate's start
    cause: >-
      By the clock of the machine that ran the task, the certificate%{?url: for `%{url}`} is not valid yet. That clock is behind, as on a restored VM or a board with no battery, or the issuer's was ahead.
    fix:
      - do: 'Compare the clocks, and turn on time synchronisation where one is wrong:'
        run: date -u; sudo timedatectl set-ntp true
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/module_utils/urls.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "elapsed": 0, "msg": "Status code was -1 and not [200]: Request failed: <urlopen error [SSL: CERTIFICATE_VERIFY_FAILED] certificate verify failed: certificate has expired (_ssl.c:992)>", "redirected": false, "status": -1, "url": "https://localhost:8443/app.tgz"}
  - source: curl 8.22.0-DEV, lib/vtls/openssl.c
    log: |
      curl: (60) SSL certificate OpenSSL verify result: certificate has expired (10)
  - source: NSS 3.87.1, libnssutil3, as curl prints it
    log: |
      curl: (60) Peer's Certificate has expired.
  - source: GNU Wget at 8775506f, src/openssl.c
    log: |
      Issued certificate has expired.
  - source: Python 3.11, its ssl and urllib modules, in the message of ansible-core 2.20.3, modules/get_url.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Request failed: <urlopen error [SSL: CERTIFICATE_VERIFY_FAILED] certificate verify failed: certificate is not yet valid (_ssl.c:992)>", "url": "https://example.com/app.zip", "dest": "/tmp/app.zip"}
near_misses:
  - like: tls-issuer-unknown
proof:
  setup: |
    DAYS=-1 start-https
  broken:
    playbook: |
      - hosts: localhost
        gather_facts: false
        tasks:
          - ansible.builtin.uri:
              url: https://localhost:8443/
              ca_path: tls/ca.crt
  fixed:
    apply: |
      start-https www 8444 # use a mirror
    playbook: |
      - hosts: localhost
        gather_facts: false
        tasks:
          - ansible.builtin.uri:
              url: https://localhost:8444/
              ca_path: tls/ca.crt
proof_runs:
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that
      the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [ansible.builtin.uri] *****************************************************
      fatal: [localhost]: FAILED! => {"changed": false, "elapsed": 0, "msg": "Status code was -1 and not [200]: Request failed: <urlopen error [SSL: CERTIFICATE_VERIFY_FAILED] certificate verify failed: certificate has expired (_ssl.c:992)>", "redirected": false, "status": -1, "url": "https://localhost:8443/"}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
  - recorded: ansible-core 2.20.3
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [ansible.builtin.uri] *****************************************************
      [ERROR]: Task failed: Module failed: Status code was -1 and not [200]: Request failed: <urlopen error [SSL: CERTIFICATE_VERIFY_FAILED] certificate verify failed: certificate has expired (_ssl.c:1082)>
      Origin: /home/ci/project/site.yml:4:7

      2   gather_facts: false
      3   tasks:
      4     - ansible.builtin.uri:
              ^ column 7

      fatal: [localhost]: FAILED! => {"changed": false, "elapsed": 0, "msg": "Status code was -1 and not [200]: Request failed: <urlopen error [SSL: CERTIFICATE_VERIFY_FAILED] certificate verify failed: certificate has expired (_ssl.c:1082)>", "redirected": false, "status": -1, "url": "https://localhost:8443/"}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
