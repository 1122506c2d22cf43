schema: 1
id: tls-to-plain-port
title: HTTPS was spoken to a port that answers in plain text
level: family
confidence: medium
modules: [get_url, uri]
match:
  pattern:
    - '\[SSL(?:: (?:WRONG_VERSION_NUMBER|UNKNOWN_PROTOCOL|RECORD_LAYER_FAILURE)\]|\] record layer failure)'
    - 'SSL routines:\w*:(?:wrong version number|unknown protocol)'
values:
  url: {default: '%{command_url|}', pattern: ['^url: (\S+)', '(?:error for|url for|certificate for|connecting to|downloading|key at|unable to access|Get|\d--) [''"]?(https?://[^\s''"<>,]*[^\s''"<>,.:])']}
cause: >-
  The client began a TLS handshake%{?url: for `%{url}`} and got a plain-text answer. Most often that port serves
  plain HTTP; behind a proxy, `https_proxy` starts with `https://` though the proxy speaks HTTP. Certificate
  settings make no difference.
fix:
  - do: >-
      Use the service's TLS port, or turn TLS on there; if it is meant to be plain, write `http://`.
  - do: 'Write a proxy''s address with `http://`:'
    code: 'https_proxy: http://PROXY:3128'
causes:
  - when: {value: {url: '^https://(?P<site>(?:[\w-]+\.)*(?:github(?:usercontent)?\.com|google(?:apis)?\.com|docker\.com|hashicorp\.com|microsoft\.com|k8s\.io))/'}}
    confidence: medium
    title: A proxy or filter answered in plain text
    cause: '%{site} does speak TLS, so the plain-text answer came from something on the way. Most often `https_proxy` starts with `https://` though the proxy speaks HTTP; otherwise a firewall sent its block page.'
    fix:
      - do: 'Write the proxy''s address with `http://`. With no proxy, have the site allowed in the firewall:'
        code: 'https_proxy: http://PROXY:3128'
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/module_utils/urls.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "dest": "/tmp/app.tgz", "elapsed": 0, "msg": "Request failed: <urlopen error [SSL: WRONG_VERSION_NUMBER] wrong version number (_ssl.c:992)>", "url": "https://127.0.0.1:8080/app.tgz"}
  - recorded: curl 7.88.1
    log: |
      curl: (35) OpenSSL/3.0.22: error:0A00010B:SSL routines::wrong version number
  - source: Python 3.11, its ssl and urllib modules, in the message of ansible-core 2.20.3, modules/get_url.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Request failed: <urlopen error [SSL: WRONG_VERSION_NUMBER] wrong version number (_ssl.c:992)>", "url": "https://github.com/example/app/archive/v1.zip", "dest": "/tmp/app.zip"}
near_misses:
  - like: tls-handshake-failed
proof:
  setup: |
    start-http
  broken:
    playbook: |
      - hosts: localhost
        gather_facts: false
        tasks:
          - ansible.builtin.uri:
              url: https://127.0.0.1:8080/
  fixed:
    playbook: |
      - hosts: localhost
        gather_facts: false
        tasks:
          - ansible.builtin.uri:
              url: http://127.0.0.1:8080/
proof_runs:
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that
      the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [ansible.builtin.uri] *****************************************************
      fatal: [localhost]: FAILED! => {"changed": false, "elapsed": 0, "msg": "Status code was -1 and not [200]: Request failed: <urlopen error [SSL: WRONG_VERSION_NUMBER] wrong version number (_ssl.c:992)>", "redirected": false, "status": -1, "url": "https://127.0.0.1:8080/"}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
  - recorded: ansible-core 2.20.3
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [ansible.builtin.uri] *****************************************************
      [ERROR]: Task failed: Module failed: Status code was -1 and not [200]: Request failed: <urlopen error [SSL: WRONG_VERSION_NUMBER] wrong version number (_ssl.c:1082)>
      Origin: /home/ci/project/site.yml:4:7

      2   gather_facts: false
      3   tasks:
      4     - ansible.builtin.uri:
              ^ column 7

      fatal: [localhost]: FAILED! => {"changed": false, "elapsed": 0, "msg": "Status code was -1 and not [200]: Request failed: <urlopen error [SSL: WRONG_VERSION_NUMBER] wrong version number (_ssl.c:1082)>", "redirected": false, "status": -1, "url": "https://127.0.0.1:8080/"}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
